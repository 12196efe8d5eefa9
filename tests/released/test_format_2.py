"""Format 2's file and browser records open whole."""

import json

import pytest

import hqwidgets
from tests.released import documents, internals, release_1

FOLDER = release_1.FOLDER.with_name("format-2")
FILE = (FOLDER / "night.json").read_text(encoding="utf-8")
RECORDS = json.loads((FOLDER / "night-records.json").read_text(encoding="utf-8"))


def changed(text):
    return documents.differences(documents.body(FILE), documents.body(text))


def test_the_records_give_the_file():
    assert changed(internals.download(internals.fight_page("hq2", dict(RECORDS)))) == []


def test_the_file_keeps_every_value_on_the_site_however_often_it_is_loaded():
    reader = internals.example_page("HouseRulesEditor", {})
    for _ in range(2):
        reader.upload("Open a saved file", FILE).press("Load it")
        assert changed(internals.download(reader)) == []


def test_the_file_keeps_every_value_in_a_notebook(tmp_path):
    widget = hqwidgets.Encounter()
    widget.load(FOLDER / "night.json")
    widget.save(tmp_path / "again.json")
    assert changed((tmp_path / "again.json").read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("game", release_1.GAMES)
def test_a_parked_fight_is_undone_and_a_deleted_one_comes_back(game):
    reader = internals.fight_page(game, dict(RECORDS))
    assert reader.control("Name").value == "Half done"
    reader.press("Cancel").press("Yes, go ahead").menu("Fights").press(
        "Undo deleting “Doomed”"
    ).press("Open Doomed")
    assert internals.trait(reader, "name") == "Doomed"
    reader.menu("Fights").press("Open Crypt")
    assert internals.trait(reader, "fight").fighters[0].note == "Ñam"
    assert internals.trait(reader.press("Undo"), "fight").fighters[0].note == ""
