"""The players' own window follows the saved fight, and can do nothing else."""

import json
from dataclasses import replace

import pytest

from hqwidgets import Encounter as Widget
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.players.screens import Hq2Screen, PostQuimeriaScreen
from hqwidgets.resolver import hq2
from hqwidgets.resolver.hq2 import moves
from hqwidgets.resolver.hq2.die import Tally
from hqwidgets.storage.codec import encode
from hqwidgets.ui.blocks import Button, Control, Link
from hqwidgets.ui.drawings import DiceTray, Map
from hqwidgets.ui.table import Seat
from tests.fights import hq2_sample, pq_sample
from tests.reader import Reader

ELF, ORC = hq2.Character("Elf", 30, 24, 60), hq2.Character("Orc", 9, 3, 987, "monsters")


def play(reader, move):
    args = {"kind": type(move).__name__, "move": encode(move), "overrule": True}
    return reader.send(call="play", args=args, seed=1)


def duel(shelf):
    return Reader(Encounter(position=hq2.Fight([ELF, ORC]).position), shelf=shelf)


@pytest.mark.parametrize(
    ("table", "page"), [(hq2_sample, "players-hq2"), (pq_sample, "players-pq")]
)
def test_the_menu_links_to_the_screen_and_says_where_it_runs(table, page):
    link = table().press("More").one(Link)
    assert (link.label, link.page) == ("Players' screen", page)
    assert "on this device, in this browser" in link.hint


def test_a_notebook_offers_only_the_view_in_place():
    widget = Widget()
    widget._on_message(None, {"call": "screen.open", "args": {"drawer": "menu"}, "seed": 1}, None)
    menu = json.dumps(widget._frame)
    assert ("Player view" in menu, "Players' screen" in menu) == (True, False)


def test_it_shows_the_sample_before_anything_is_saved():
    screen = Reader(Hq2Screen(lang="es"), "es")
    assert [each.name for each in screen.all(Seat)] == ["Bárbaro", "Monje", "Orco", "Trol"]
    assert screen.one(Map).fixed


@pytest.mark.parametrize("kind", [Hq2Screen, PostQuimeriaScreen])
def test_it_has_no_control_or_link_and_saves_nothing(kind):
    shelf = {}
    play(hq2_sample(shelf), moves.Strike("Barbarian", "Orc"))
    before = dict(shelf)
    screen = Reader(kind(), shelf=shelf)
    assert screen.all(Seat)
    assert screen.all((Button, Control, Link)) == []
    assert "citation" not in json.dumps(screen.view)
    assert screen.saved == {key: text for key, text in before.items() if key[0] != "~"}
    shown = screen.panel
    assert screen.send(call="known.show", args={"players": False}, seed=1).panel == shown


def test_it_follows_blows_and_undo_and_gives_an_enemy_no_numbers():
    shelf = {}
    gm, screen = duel(shelf), Reader(Hq2Screen(), shelf=shelf)
    play(gm, moves.Counted(moves.Strike("Orc", "Elf"), ((Tally(5), Tally(2)),)))
    elf, orc = screen.recall().all(Seat)
    assert (elf.value, elf.fill, orc.value, orc.fill) == ("57/60", 950, "", None)
    assert "987" not in json.dumps([screen.answer["state"], screen.view])
    gm.press("Undo").press("Hidden from players · Show")
    assert screen.recall().one(Seat).value == "60/60"


def test_the_dice_outlast_the_next_tap_but_not_many():
    shelf = {}
    gm = play(play(duel(shelf), moves.Strike("Elf", "Orc")), moves.EndTurn())
    screen = Reader(Hq2Screen(), shelf=shelf)
    assert len(screen.one(DiceTray).faces) == 30
    for _ in range(3):
        play(gm, moves.Hurt("Elf", 1))
    assert screen.recall().all(DiceTray) == []


def test_it_follows_a_change_of_fight():
    gm = play(duel({}), moves.Strike("Elf", "Orc"))
    screen = Reader(Hq2Screen(), shelf=gm.shelf)
    assert "Elf deals" in screen.text
    gm.menu("Fights").press("The sample fight").press("Hidden from players · Show")
    assert ("Elf" in screen.recall().text, "Troll" in screen.text) == (False, True)


def test_it_says_when_there_is_no_fight():
    gm = play(play(duel({}), moves.Leave("Orc")), moves.Leave("Elf")).press(
        "Hidden from players · Show"
    )
    assert "No fight yet" in Reader(Hq2Screen(), shelf=gm.shelf).text


def test_an_unreadable_fight_shows_nothing_until_it_is_mended():
    gm = play(duel({}), moves.Join(replace(ELF, name="Monk"))).press("Hidden from players · Show")
    screen = Reader(Hq2Screen(), shelf=dict.fromkeys(gm.saved, "{"))
    assert "cannot be read" in screen.text
    assert screen.all((Button, Seat)) == []
    screen.shelf |= gm.saved
    assert "Monk" in screen.recall().text
