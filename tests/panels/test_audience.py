"""Who is looking belongs to the window, and the players' window is sent no secret."""

import json
from dataclasses import replace

from hqwidgets import Encounter as Widget
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.odds.games import FightOdds
from hqwidgets.resolver import hq2
from hqwidgets.resolver.hq2 import moves
from tests.fights import hq2_sample
from tests.panels.test_players_screen import play
from tests.reader import Reader, on_the_wire

ELF, ORC = hq2.Character("Elf", 30, 24, 60), hq2.Character("Orc", 9, 0, 1, "monsters")
SHADOW = hq2.Character("Shadow", 9, 9, 9, "monsters", hidden=True)


def test_a_second_tab_stays_turned_to_the_players_and_follows_the_fight():
    shelf = {}
    gm = hq2_sample(shelf).menu("Player view")
    players = hq2_sample(shelf).menu("Player view")
    play(gm.press("Back to the game master's view"), moves.Strike("Barbarian", "Orc"))
    assert "Barbarian deals" in players.recall().text
    assert "Goblin" in gm.recall().text
    assert "Goblin" not in on_the_wire(players.press("Show the log"))
    assert "Goblin" in hq2_sample(shelf).text


def test_a_reloaded_tab_is_turned_to_the_players_again_and_can_go_back():
    reader = hq2_sample(hq2_sample().press("Next turn").saved).send(players=True)
    assert "Goblin" not in on_the_wire(reader)
    assert "Goblin" in reader.press("Back to the game master's view").press("Undo").text


def test_an_enemy_that_was_never_found_is_not_named_after_it_is_gone():
    reader = Reader(Encounter(position=hq2.Fight([ELF, ORC]).position))
    for move in (moves.Join(replace(SHADOW, hidden=False)), moves.Join(SHADOW, 2, "Shadow")):
        play(reader, move)
    assert "Shadow" in reader.text
    play(reader, moves.Leave("Shadow"))
    play(reader, moves.Join(replace(ELF, name="Monk")))
    reader.menu("Player view").press("Show the log")
    for told in (on_the_wire(reader), reader.press("Log as Markdown").answer["download"]["text"]):
        assert ("Monk joins" in told, "Shadow" in told) == (True, False)


def test_the_players_link_does_not_end_a_fight_in_which_an_enemy_hides():
    def linked(*cast):
        reader = Reader(Encounter(position=hq2.Fight(cast).position)).menu("Player view")
        return hq2_sample().send(link=reader.press("Copy link").answer["link"]).text

    fallen = replace(ORC, body=0)
    assert "The fight is over" in linked(ELF, fallen)
    assert "The fight is over" not in linked(ELF, fallen, SHADOW)


def test_a_match_ups_sides_stay_out_of_the_players_view_and_come_back():
    reader = Reader(FightOdds(second=(replace(ORC, attack=1234, body=9),)))
    assert "1234" not in on_the_wire(reader.wait().press("Play this fight").menu("Player view"))
    reader.press("Back to the game master's view").press("Back to the odds")
    assert reader.panel.second[0].attack == 1234


def test_a_notebook_stores_no_secret_and_still_plays_the_whole_fight():
    fight = Widget(fighters=[ELF, replace(ORC, body=99), SHADOW], player_view=True)
    fight.play(fight.fight.moves()[0], seed=1)
    stored = json.dumps([fight._repr_mimebundle_()[0], fight.get_state()])
    assert ("Elf deals" in stored, "Shadow" in stored) == (True, False)
    assert [each.name for each in fight.fighters] == ["Elf", "Orc", "Shadow"]
    assert fight.fight.steps[0].kind == "opens-turn"
