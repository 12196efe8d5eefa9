import json

import pytest

from hqwidgets.locales import translator
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.scenes import scene
from hqwidgets.ui.drawings import Map
from tests.reader import Reader, call, headline


def open_scene(name):
    return Reader(FacingBoard(**scene(name, translator("en"))))


def layers(reader):
    return {layer.mark: layer.path for layer in reader.one(Map).layers}


def test_the_chain_of_halves_follows_facing_and_light():
    reader = open_scene("darkness")
    assert headline(reader) == "54A → 27A → 14A against 24D"
    assert headline(reader.press("Turn left")) == "54A → 27A against 24D"
    call(reader, "drag", name="Orc", x=4, y=1)
    assert headline(reader) == "54A against 24D"
    assert reader.press("Roll 54A against 24D").panel.roller.turn.blows


def test_the_very_wall_that_blocks_a_line_is_marked():
    reader = open_scene("corners")
    assert (headline(reader), layers(reader)["blocker"]) == ("The line is blocked", "M4 0L4 2")


def test_a_drag_counts_from_where_it_began_and_is_undone_at_once():
    reader = open_scene("steps")
    for y in (1, 0, 1):
        call(reader, "drag", name="Barbarian", x=2, y=y, gesture="g")
    assert "Movement spent: 1 of 4." in reader.text
    assert reader.press("Undo").panel.board == open_scene("steps").panel.board


def test_too_long_a_move_is_explained_and_then_allowed():
    reader = call(open_scene("steps"), "tap", x=7.5, y=0.5)
    assert "That costs 7 movement points, and the figure has 4 left." in reader.text
    assert reader.press("Allow it anyway").panel.figure.square == (7, 0)


def test_a_figures_own_view_holds_no_trace_of_the_unlocated():
    reader = open_scene("ambush").press("Turn left").press("Turn right")
    assert "Goblin" not in json.dumps(reader.session.view())
    assert "Goblin" in json.dumps(reader.choose("Show", "The BM's view").session.view())


def test_a_figures_own_view_cannot_be_probed_or_handed_to_an_enemy():
    reader = call(open_scene("missiles"), "tap", x=6.5, y=2.5)
    assert reader.panel.figure.square == (3, 2)
    assert "runs into something unseen" in reader.text
    assert call(reader, "tap", x=8.5, y=2.5).panel.selected == "Elf"


def test_a_shot_is_stopped_by_an_obstacle_that_the_archer_could_not_see():
    reader = open_scene("missiles")
    assert "obstacle" not in layers(reader)
    assert "something unseen stops it" in reader.press("Roll 30A against 0D").text


def test_a_retreat_draws_an_attack_that_can_be_rolled():
    reader = open_scene("retreat").press("Roll 54A against 24D").press("Next round")
    assert "Stepping away draws 1 attack." in reader.text
    call(reader, "key", arrow="west", shift=False)
    call(reader, "key", arrow="west", shift=False)
    assert reader.press("Roll 30A against 40D").panel.roller.attack == 30


@pytest.mark.parametrize(
    ("tool", "field"),
    [
        ("Wall", "walls"),
        ("Door", "doors"),
        ("Solid", "solid"),
        ("Dark", "dark"),
        ("Monster", "figures"),
    ],
)
def test_each_tool_adds_removes_and_undoes(tool, field):
    reader = Reader(FacingBoard()).press("Edit the board").choose("Add or remove", tool)
    before = len(getattr(reader.panel.board, field))
    for stroke, more in (("a", 1), ("b", 0)):
        call(reader, "paint", points=[[4.1, 1.5]], gesture=stroke, kind="Monster")
        assert len(getattr(reader.panel.board, field)) == before + more
    assert len(getattr(reader.press("Undo").panel.board, field)) == before + 1


def test_a_resize_that_would_drop_a_figure_is_refused():
    reader = Reader(FacingBoard()).press("Edit the board").type("Width", 4).press("Resize")
    assert "would be off the board" in reader.text
    assert reader.type("Width", 12).press("Resize").panel.board.width == 12
