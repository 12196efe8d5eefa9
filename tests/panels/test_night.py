"""Fights that were prepared beforehand: whose sheets they open with, and when players see them."""

from dataclasses import replace

import pytest

from hqwidgets.panels.players.screens import Hq2Screen, PostQuimeriaScreen
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.storage import envelope
from hqwidgets.ui.blocks import Answer, Button, Group, Link, Note, Over, walk
from hqwidgets.ui.drawings import Map
from hqwidgets.ui.table import Seat
from tests.fights import hq2_sample, pq_sample
from tests.panels.test_fight_list import create, download, go_to, join, load, options
from tests.reader import Reader

SHOW, HIDE = "Hidden from players · Show", "Shown to players · Hide"
CATCH_UP, OUTDATED = "Update the sheets", "outdated sheet"


class Hq2:
    table, screen, name, enemy = staticmethod(hq2_sample), Hq2Screen, "hq2", "Orc"
    ana, bo = (hq2.Character(name, 30, 24, 60, in_roster=True) for name in ("Ana", "Bo"))
    hurt, dead = replace(ana, body=14), replace(bo, body=0)


class PostQuimeria:
    table, screen = staticmethod(pq_sample), PostQuimeriaScreen
    name, enemy = "postquimeria", "Brute"
    ana, bo = (pq.Fighter(5, 5, name=name, in_roster=True) for name in ("Ana", "Bo"))
    hurt, dead = replace(ana, wounds=2), replace(bo, dead=True)


both_games = pytest.mark.parametrize("game", [Hq2, PostQuimeria])


def prepared(game, *names):
    gm = game.table({f"roster/{game.name}": envelope.dumped((game.ana, game.bo))})
    for name in names:
        create(gm, name, "With the party").menu("Add fighters").press(f"Add {game.enemy} × 3")
    return gm.press("Close")


def move(gm):
    [main] = [each for each in gm.all(Button) if each.main]
    return gm.press(main.label)


def mauled(game, gm):
    return join(join(gm, game.hurt, "Ana"), game.dead, "Bo")


def heroes(gm):
    return [each.between_fights() for each in gm.panel.fight.fighters if each.side == "heroes"]


def on_tv(game, gm):
    return {each.name: each.value for each in Reader(game.screen(), shelf=gm.shelf).all(Seat)}


def stages(gm):
    return {
        each.name: each.line for each in walk([gm.menu("Fights").one(Over)]) if type(each) is Seat
    }


@both_games
def test_a_tap_opens_a_prepared_fight_with_the_party_as_it_stands(game):
    gm = go_to(mauled(game, prepared(game, "Second", "First")), "Second")
    assert (heroes(gm), OUTDATED in gm.text) == ([game.hurt], False)
    assert on_tv(game, move(gm)).keys() == {"Ana", *(f"{game.enemy} {n}" for n in (1, 2, 3))}
    assert gm.panel.roster.party == (game.hurt, game.dead)


@both_games
def test_a_begun_fight_says_who_has_changed_and_catches_up_in_a_tap(game):
    gm = move(go_to(prepared(game, "Second", "First"), "Second"))
    gm = go_to(mauled(game, go_to(gm, "First")), "Second")
    assert "outdated sheets for Ana and Bo" in game.table(gm.saved).text
    assert len(heroes(gm)) == 2
    assert (heroes(gm.press(CATCH_UP)), OUTDATED in gm.text) == ([game.hurt], False)


@both_games
def test_a_begun_fight_may_go_on_as_it_was_until_it_is_left(game):
    gm = move(go_to(prepared(game, "Second", "First"), "Second"))
    gm = go_to(mauled(game, go_to(gm, "First")), "Second")
    before = gm.panel.position, gm.panel.roster.party
    gm.press("Go on as it was")
    assert (gm.panel.position, gm.panel.roster.party) == before
    assert OUTDATED not in move(gm).text + game.table(gm.saved).text
    assert OUTDATED in go_to(go_to(gm, "First"), "Second").text


@both_games
def test_opening_adds_no_entry_if_nothing_changed_and_leaves_the_sample_its_heroes(game):
    gm = create(prepared(game, "Crypt"), "Sample")
    assert go_to(gm, "Crypt").panel.log.length == 1
    assert go_to(gm, "Sample").panel.log.length == 0


@both_games
def test_the_tv_waits_for_the_first_move_or_for_the_gms_word(game):
    gm = prepared(game, "Ambush")
    assert "setting the scene" in str(Reader(game.screen(), shelf=gm.shelf).answer["view"])
    assert len(on_tv(game, gm.press(SHOW))) == 5
    assert on_tv(game, move(gm.press(HIDE))) == {}
    assert len(on_tv(game, game.table(gm.shelf).press(SHOW))) == 5
    gm = prepared(game, "Ambush")
    assert len(on_tv(game, move(gm))) == 5
    assert gm.button(HIDE)


@both_games
def test_deleting_the_open_fight_never_shows_the_next(game):
    gm = go_to(prepared(game, "Ambush", "Crypt"), "Ambush").press(SHOW)
    options(go_to(gm, "Crypt").press(SHOW), "Crypt").press("Delete")
    assert (gm.panel.name, on_tv(game, gm)) == ("Ambush", {})


@both_games
def test_the_list_tells_each_stage_even_after_a_trip_through_a_file(game):
    gm = move(go_to(prepared(game, "Ready", "Begun", "Done", "Open"), "Begun"))
    go_to(gm, "Done")
    for each in gm.panel.fight.fighters[2:]:
        join(gm, replace(each, **{"body": 0} if game is Hq2 else {"dead": True}), each.name)
    expected = {"Open": "on the table · not played yet", "Done": "finished"}
    expected |= {"Begun": "under way", "Ready": "not played yet"}
    assert stages(go_to(gm, "Open")) == expected
    assert stages(load(game.table(), download(gm))) == expected


@both_games
def test_all_who_join_are_announced(game):
    gm = prepared(game, "Crypt").press(SHOW)
    names = f"{game.enemy} 1, {game.enemy} 2 and {game.enemy} 3 join the fight."
    assert names in Reader(game.screen(), shelf=gm.shelf).text


def test_all_who_are_woken_are_named():
    gm = prepared(Hq2, "Crypt")
    rousing = {"kind": "Rouse", "move": {"names": ["Orc 1", "Orc 3"]}}
    assert "Orc 1 and Orc 3 stir" in move(gm.send(call="play", args=rousing, seed=1)).text


@both_games
def test_what_is_typed_is_added_even_by_a_button_that_was_drawn_earlier(game):
    gm = prepared(game, "Crypt").menu("Add fighters")
    gm.send(set="roster.query", value="2 ")
    gm.send(set="roster.query", value=f"2 {game.enemy}s")
    gm.send(call="roster.summon_typed", args={"lang": "en"}, seed=1)
    assert [each.name for each in gm.panel.fight.fighters[5:]] == [
        f"{game.enemy} {n}" for n in (4, 5)
    ]


@both_games
def test_a_sheet_that_outlasts_a_reload_leads_back_to_its_drawer(game):
    gm = prepared(game, "Crypt").menu("The party").press("Add a hero")
    assert game.table(gm.saved).press("Save").one(Over).title == "The party"


@both_games
def test_the_bar_leads_to_the_players_screen(game):
    [bar] = [each for each in game.table().all(Group) if each.layout == "table-bar"]
    assert [each.label for each in walk([bar]) if isinstance(each, Link)] == ["Players' screen"]


def test_the_tv_tells_every_blow_and_then_wounds_by_hand_on_their_own_line():
    gm = prepared(PostQuimeria, "Crypt")
    while not any(each.kind == "attacks" for each in gm.panel.told.steps):
        move(gm)
    struck = [each.numbers for each in gm.panel.told.steps if each.kind == "attacks"]
    tv = Reader(PostQuimeriaScreen(), shelf=gm.shelf)
    cards = [each for each in tv.all(Group) if each.layout == "card"]
    assert len(cards) == len(struck) > 2
    for card, blow in zip(cards, struck, strict=True):
        assert card.blocks[0].text.startswith("“")
        assert blow["who"] in card.blocks[0].lead.removesuffix(blow["whom"])
    who = gm.panel.fight.living[0].name
    gm.send(call="play", args={"kind": "Wound", "move": {"who": [who], "wounds": 1}}, seed=1)
    assert [each for each in tv.recall().all(Group) if each.layout == "card"] == cards
    assert tv.one(Note).text.startswith(f"{who} takes 1 wound")


def test_the_tv_keeps_damage_by_hand_out_of_the_last_blows_line():
    gm = move(prepared(Hq2, "Crypt"))
    tv = Reader(Hq2Screen(), shelf=gm.shelf)
    blow = tv.all(Answer)[-1]
    gm.send(call="play", args={"kind": "Hurt", "move": {"who": "Ana", "points": 4}}, seed=1)
    assert (tv.recall().all(Answer)[-1], "60 to 56" in tv.one(Note).text) == (blow, True)


def test_the_tv_hatches_no_blind_spots():
    marks = {each.mark for each in Reader(Hq2Screen()).wait().one(Map).layers}
    assert ("seen" in marks, "blind" in marks) == (True, False)


@both_games
def test_with_no_party_a_new_fight_asks_for_its_heroes(game):
    gm = game.table().menu("Fights").press("With a new party")
    assert gm.panel.fight.fighters == ()
    gm.write("Name", "Ana").press("Save and add another").write("Name", "Bo").press("Save")
    assert [each.name for each in gm.panel.roster.party] == ["Ana", "Bo"]
    assert (len(heroes(gm)), gm.one(Over).title) == (2, "Add fighters")
    assert gm.menu("Fights").button("With the party")


@pytest.mark.parametrize(("game", "word"), [(Hq2, "BM"), (PostQuimeria, "director")])
def test_the_tv_calls_the_gm_what_the_game_does(game, word):
    tv = Reader(game.screen(lang="es"), "es", prepared(game, "Crypt").shelf)
    assert f"El {word} está preparando" in tv.text
    assert f"ventana del {word}" in tv.view["caption"]


def test_once_the_figures_are_placed_the_board_offers_to_show_the_players():
    gm = prepared(Hq2, "Crypt").menu("The board").press("An empty board").press("Done placing")
    [board] = [each for each in gm.all(Group) if each.layout == "board"]
    assert gm.button(SHOW) in walk([board])
    assert "presses “Show”" in Reader(Hq2Screen(), shelf=gm.shelf).text
    assert gm.press(SHOW).button("Moved 0 · Set a limit")
    assert "Ana" in on_tv(Hq2, gm)
