"""The file that a reader downloads: when it was last made, and that it can always be opened."""

import re
from base64 import b64encode

import pytest

from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.storage import saves
from hqwidgets.ui.blocks import Fold
from tests import maps
from tests.reader import Reader


def titles(reader):
    return " ".join(fold.title for fold in reader.all(Fold))


def test_the_last_backup_shows_wherever_the_file_is_offered():
    editor = Reader(HouseRulesEditor())
    assert "no backup yet" in titles(editor)
    editor.press("Download the file")
    tables = (Reader(each(), shelf=editor.saved) for each in (Encounter, PostQuimeriaEncounter))
    for shown in (titles(editor), *(each.menu("Backup").text for each in tables)):
        assert re.search(r"[Ll]ast backup: \d\d? [A-Z][a-z]{2} \d{4}", shown)


def test_the_day_is_written_in_the_readers_language():
    shelf = {"backup": '{"format":"hqwidgets","version":1,"value":"2026-01-31"}'}
    assert "última copia: 31 ene 2026" in titles(Reader(HouseRulesEditor(), "es", shelf))


def with_two_maps(size, *, in_one_fight=True):
    reader = Reader(Encounter())
    for filling in (b"a", b"b"):
        picture = maps.png()[:-12] + filling * (size * 3 // 4) + maps.png()[-12:]
        reader.menu("The board")
        if in_one_fight:
            reader.toggle("Put the map under this fight, instead of starting a new one")
        reader.upload("Open a map", maps.crypt(image=b64encode(picture).decode()))
    return reader.menu("Backup").press("Download the file")


def reopened(reader):
    file = reader.answer["download"]["text"]
    return Reader(Encounter()).menu("Backup").upload("Open a saved file", file).press("Load it")


def backgrounds(reader):
    return [text for key, text in reader.saved.items() if key.startswith("picture/")]


@pytest.mark.slow
def test_a_fight_that_has_had_two_52_mb_maps_opens_whole():
    reader = with_two_maps(52_000_000)
    assert len(backgrounds(reader)) == 2
    assert sorted(backgrounds(reopened(reader))) == sorted(backgrounds(reader))


def test_fights_whose_maps_are_too_large_together_are_all_in_the_file(monkeypatch):
    monkeypatch.setattr(saves, "LARGEST", 150_000)
    reader = with_two_maps(100_000, in_one_fight=False)
    assert "leaves out the pictures of earlier maps." in reader.session.notice
    other = reopened(reader)
    assert backgrounds(other) == backgrounds(reader)[1:]
    ours, theirs = (each.menu("Fights").panel.fights.shown for each in (reader, other))
    assert theirs.total == ours.total > 1
    earlier = other.send(call="fights.open", args={"fight": theirs.rows[1].number}, seed=1)
    assert earlier.panel.position.board.walls == reader.panel.position.board.walls


def test_a_file_that_would_be_too_large_keeps_the_present_and_says_so(monkeypatch):
    monkeypatch.setattr(saves, "LARGEST", 150_000)
    reader = with_two_maps(100_000)
    assert "leaves out the pictures of earlier maps." in reader.session.notice
    assert backgrounds(reopened(reader)) == backgrounds(reader)[1:]

    monkeypatch.setattr(saves, "LARGEST", len(reader.answer["download"]["text"].encode()) - 1)
    assert "the older part of the log" in reader.press("Download the file").session.notice
    assert reopened(reader).panel.position == reader.panel.position
