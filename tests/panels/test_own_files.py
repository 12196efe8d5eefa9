from unittest.mock import ANY

import pytest

from hqwidgets.panels.fight.save_file import read_save
from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.runtime import links
from hqwidgets.storage import saves
from hqwidgets.ui.blocks import Table
from hqwidgets.ui.drawings import Map
from tests.fights import hq2_sample, pq_sample
from tests.maps import QUEST, crypt
from tests.reader import Reader

RESULTS = "Results, such as 14, 1-5 or 20+"


def editor(shelf=None):
    return Reader(HouseRulesEditor(topic="tables"), shelf=shelf)


def test_a_date_and_a_gap_are_mended_and_then_the_odds_follow_the_table():
    reader = editor().upload(
        "Open a table", "Roll,Wounds,Effect\n10-Jan,0,Miss\n16+,2,Ow", "filo.csv"
    )
    assert reader.button("Keep this table").disabled
    reader.press("Fix row 2").write(RESULTS, "1-10").press("Add a row for 11–15")
    assert list(reader.saved) == [saves.TABLE_DRAFT]
    reader.type("Wounds", 1).write("What happens", "A nick").press("Keep this table")
    rows = Reader(TableAttack(attack=0, defence=0), shelf=reader.saved).one(Table).rows
    # The middle die is 1 to 10 in 4,000 rolls of 8,000, and 16 or more in 1,250.
    assert [row.cells[1:] for row in rows] == [
        ["Miss", "50.0%"],
        ["A nick", "34.4%"],
        ["Ow", "15.6%"],
    ]


def test_a_refused_file_leaves_the_tables_and_a_second_one_asks_before_it_replaces():
    reader = editor().upload("Open a table", "1+,0,a", "edged.csv").press("Keep this table")
    saved = reader.saved
    assert "This is a PDF" in reader.upload("Open a table", "%PDF").text
    reader.upload("Open a table", "1+,0,b", "edged.csv").press("Keep this table")
    assert reader.saved == {**saved, saves.TABLE_DRAFT: ANY}
    assert [table.row(1).text for table in reader.press("Yes, go ahead").panel.tables] == ["b"]


def test_an_enemy_reads_the_latest_edit_of_its_secret_table():
    shelf = editor().upload("Open a table", "1+,0,Old", "Leech.csv").press("Keep this table").saved
    pq_sample(shelf).press("More about Hound").press("Edit Hound").choose(
        "Table for attacks", "Leech"
    ).press("Save")
    editor(shelf).press("Edit: Leech").choose("Change a row", "Row 1: 1").write(
        "What happens", "Slurp"
    ).press("Keep this table")
    reader = pq_sample(shelf).press("Reveal the plans").press("Resolve it all at once")
    assert "Slurp" in reader.press("Read the blows").text


def test_a_quest_brings_its_monsters_and_the_heroes_start_at_the_stairs():
    reader = hq2_sample().menu("The board").upload("Open a map", QUEST)
    assert "became a marker" in reader.text
    tokens = {each.name: (each.x, each.y) for each in hq2_sample(reader.saved).one(Map).tokens}
    assert tokens == {"Barbarian": (1, 1), "Monk": (1, 2), "Orc 1": (2, 5), "Orc 2": (3, 5)}
    assert not reader.send(call="show", args={"players": True}, seed=1).one(Map).markers


def test_a_picture_is_saved_once_travels_in_the_file_and_stays_out_of_links():
    reader = hq2_sample().menu("The board").upload("Open a map", crypt())
    [key] = [each for each in reader.saved if each.startswith("picture/")]
    assert (
        key not in reader.press("Close").send(call="turn", args={"by": 1}, seed=1).answer["writes"]
    )
    assert not links.unpacked(reader.menu("Copy link").answer["link"]).picture
    assert "the map's picture" in reader.session.notice
    file = reader.menu("Backup").press("Download the file").answer["download"]["text"]
    assert (
        hq2_sample().menu("Backup").upload("Open a saved file", file).press("Load it").saved[key]
        == reader.saved[key]
    )
    assert (
        key
        not in reader.menu("The board")
        .press("An empty board")
        .menu("The log")
        .press("Clear the log")
        .press("Yes, go ahead")
        .saved
    )


def test_the_facing_board_opens_a_map_and_keeps_its_own_when_one_is_refused():
    reader = Reader(FacingBoard()).upload("Open a map", crypt())
    board = reader.panel.board
    assert (board.width, len(board.figures), reader.saved) == (8, 2, {})
    assert reader.upload("Open a map", crypt()[:99]).panel.board == board
    assert reader.press("Undo").panel.board.width == 9


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-8-sig"])
def test_a_saved_game_opens_in_whatever_encoding_an_editor_left_it(encoding):
    rules = HouseRules(postquimeria=pq.Rules(own_tables=[pq.Table([pq.Row(1, 1, 0, "Riñón")])]))
    data = saves.written(saves.Save(house_rules=rules)).encode(encoding)
    assert read_save(data).house_rules == rules
