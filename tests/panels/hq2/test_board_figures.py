import random

import pytest

from hqwidgets import FacingBoard
from hqwidgets.figures.board import FIGURES
from hqwidgets.locales import translator
from hqwidgets.panels.hq2.board import facing_board
from hqwidgets.panels.hq2.board.scenes import SCENES, scene
from hqwidgets.resolver.hq2 import Board
from hqwidgets.ui.blocks import Answer, Button, Legend
from hqwidgets.ui.drawings import Map
from tests.reader import Reader


def open_figure(topic):
    return Reader(facing_board.FacingBoard(**scene(topic, translator("en"))), figure=topic)


def tap(reader, x, y):
    return reader.send(call="tap", args={"x": x + 0.5, "y": y + 0.5}, seed=1)


def drag(reader, name, x, y):
    return reader.send(call="drag", args={"name": name, "x": x, "y": y}, seed=1)


def tags(reader):
    return {token.name: token.tag for token in reader.one(Map).tokens if token.tag}


def test_each_scene_is_a_topic_that_opens_on_it():
    assert list(FIGURES) == list(SCENES)
    assert FacingBoard(topic="retreat").board == FacingBoard(scene="retreat").board
    assert FacingBoard(scene="retreat").topic is None


def test_walking_past_an_ally_reaches_the_door():
    reader = tap(open_figure("doorway"), 3, 1).press("Open the door")
    assert reader.one(Answer).result == "3 movement points left"


def test_the_quarters_turn_with_the_figure():
    labels = open_figure("field").press("Turn").one(Map).labels
    assert set(labels) == {(6, 3, "front"), (4, 5, "flank"), (2, 3, "rear"), (4, 1, "flank")}


def test_an_enemy_wears_its_state_and_stays_located_once_seen():
    reader = open_figure("located")
    assert tags(reader) == {"Orc": "In sight", "Goblin": "Unlocated", "Troll": "Located"}
    assert tags(drag(drag(reader, "Goblin", 6, 5), "Goblin", 1, 5))["Goblin"] == "Located"


def test_sidling_up_to_the_corner_misses_the_goblin():
    reader = tap(open_figure("corridor"), 4, 1)
    assert tags(reader) == {"Goblin": "In sight"}
    assert tags(tap(reader.press("Undo").press("Turn"), 4, 1)) == {"Goblin": "Unlocated"}


def test_the_pools_stand_by_their_owners():
    reader = open_figure("darkness")
    assert tags(reader) == {"Barbarian": "14A", "Orc": "24D"}
    assert tags(reader.press("Turn"))["Barbarian"] == "27A"


def test_hiding_and_silence_each_take_the_trolls_defence():
    reader = open_figure("stealth")
    assert tags(reader)["Troll"] == "18D"
    assert tags(reader.press("Hide in Shadows"))["Troll"] == "0D"
    assert tags(tap(reader, 4, 2))["Troll"] == "18D"
    assert tags(reader.toggle("Move Silently"))["Troll"] == "0D"


def test_only_a_melee_that_has_lasted_makes_leaving_cost():
    assert tap(open_figure("retreat").press("Attack"), 1, 2).one(Answer).result == "Free to move"
    reader = open_figure("retreat").press("Attack").press("Next round")
    assert tags(reader) == {"Barbarian": "Locked"}
    assert tags(tap(reader, 1, 2)) == {"Orc": "30A", "Barbarian": "40D"}
    assert reader.press("Roll 30A against 40D").panel.roller.turn.blows


def test_the_bm_sees_what_stops_the_shot():
    reader = open_figure("missiles").press("Shoot")
    assert "something unseen stops it" in reader.text
    assert "An obstacle stands" in reader.toggle("Show what the BM sees").text


@pytest.mark.parametrize("topic", FIGURES)
def test_a_figure_draws_whatever_the_tool_leaves(topic):
    assert Reader(facing_board.FacingBoard(board=Board(3, 3)), figure=topic).one(Map).tokens == []
    chance, tool = random.Random(topic), open_figure("stealth").open_tool()
    tool.choose("Shade the board by", "Damage")
    for _ in range(4):
        tap(tool, chance.randrange(8), chance.randrange(5))
        tool.press(
            chance.choice(
                [each for each in tool.all(Button) if each.action[0] != "$" and not each.disabled]
            ).label
        )
        figure = Reader(tool.panel, "es", figure=topic)
        assert len(figure.one(Map).tokens) == 2
        assert not figure.all(Legend)


def test_a_step_off_the_edge_is_refused_without_coordinates():
    reader = open_figure("missiles").send(
        call="key", args={"arrow": "west", "shift": False}, seed=1
    )
    assert "The board ends there." in reader.text
    assert reader.one(Map).spoken == "Elf is at (0, 2), facing east."
    assert "(0, " not in reader.open_tool().text
