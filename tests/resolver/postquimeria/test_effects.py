"""A GM's own effects, in fights that were worked out by hand."""

from dataclasses import replace

import pytest

from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria import Effect, moves
from hqwidgets.resolver.postquimeria.throws import Throw

LISTED = pq.Rules(turn_order="listed")
SIMULTANEOUS = pq.Rules()
VENOM = Effect("Venom", wounds=2, turns=2)


def table(inflicts=None):
    return pq.Table([pq.Row(0, 10, text="Miss"), pq.Row(11, 30, text="Hit", inflicts=inflicts)])


def fight(ana=(), rat=(), inflicts=None, rules=SIMULTANEOUS):
    one = pq.Fighter(2, 1, name="Ana", effects=ana, table=table(inflicts))
    two = pq.Fighter(0, 3, name="Rat", side="monsters", effects=rat, table=table())
    return pq.Fight([one, two], rules)


def turn(fight, ana=(1, 1, 1), rat=(1, 1, 1)):
    now, fight = fight.turn, fight.play(moves.Reveal())
    throws = Throw(now, "Ana", "action", ana), Throw(now, "Rat", "action", rat)
    while fight.turn == now:
        fight = fight.and_then(fight.play(moves.Resolve(throws)))
    return fight


def totals(fight):
    return {s.numbers["who"]: s.numbers["total"] for s in fight.steps if s.kind == "attack-total"}


def test_attack_and_defence_change_the_total():
    sharp, slow = Effect("Sharp", attack=3, defence=1), Effect("Slow", defence=-2)
    assert totals(turn(fight([sharp], [slow]), (5, 5, 5), (5, 5, 5))) == {"Ana": 9, "Rat": 3}


@pytest.mark.parametrize(
    ("fields", "kept"),
    [(["advantage"], 9), (["disadvantage"], 2), (["advantage", "disadvantage"], 5)],
)
def test_advantage_picks_the_die_of_an_attack_and_of_a_race(fields, kept):
    start = fight([Effect(name, **{name: True}) for name in fields])
    assert totals(turn(start, (2, 5, 9)))["Ana"] == kept + 2 - 3
    throws = Throw(1, "Ana", "agility", (2, 5, 9)), Throw(1, "Rat", "agility", (1, 1, 1))
    race = start.play(moves.Reveal()).play(moves.Race("Ana", "Rat", throws))
    assert next(s.numbers["total"] for s in race.steps if s.kind == "agility") == kept


def test_wounds_come_as_each_turn_ends_and_mending_stops_at_none():
    now, wounds = fight([VENOM, Effect("Mending", wounds=-1)]), []
    for _ in range(5):
        now = turn(now)
        wounds.append(now.fighters[0].wounds)
    assert wounds == [1, 2, 1, 0, 0]


def test_the_stunned_lose_the_action_but_still_move():
    start = fight([Effect("Dazed", stuns=True, turns=1)])
    start = start.play(moves.Declare("Ana", pq.Plan("attack", "withdraw", "Rat")))
    after = turn(start)
    assert (list(totals(after)), after.fighters[0].place) == (["Rat"], -1)
    assert "Ana" in totals(turn(after))


@pytest.mark.parametrize(
    ("rules", "wounds"), [(SIMULTANEOUS, [0, 2, 4, 4]), (LISTED, [2, 4, 4, 4])]
)
def test_a_rows_effect_starts_with_the_next_turn_in_simultaneous_play(rules, wounds):
    now = turn(fight(inflicts=VENOM, rules=rules), (13, 13, 13))
    seen = [now.fighters[1].wounds]
    for _ in range(3):
        now = turn(now)
        seen.append(now.fighters[1].wounds)
    assert seen == wounds


@pytest.mark.parametrize(
    ("rules", "strikes"), [(SIMULTANEOUS, [True, False]), (LISTED, [False, True])]
)
def test_a_stunning_blow_costs_exactly_one_action(rules, strikes):
    first = turn(fight(inflicts=Effect("Dazed", stuns=True, turns=1), rules=rules), (13, 13, 13))
    assert ["Rat" in totals(each) for each in (first, turn(first))] == strikes


def test_by_hand_it_waits_only_once_the_plans_are_revealed():
    assert turn(fight().play(moves.Afflict("Rat", VENOM))).fighters[1].wounds == 2
    late = fight().play(moves.Reveal()).play(moves.Afflict("Rat", VENOM))
    assert turn(late).fighters[1].effects == (VENOM,)
    assert turn(late.play(moves.Lift("Rat", "Venom"))).fighters[1].effects == ()


def test_exact_odds_count_what_is_steady_and_name_the_rest():
    ana, rat = pq.Fighter(2, 1), pq.Fighter(0, 3)
    odds = pq.fight_odds(replace(ana, effects=[Effect("Sharp", attack=3), VENOM]), rat)
    assert odds.first_wins == pq.fight_odds(replace(ana, attack=5), rat).first_wins
    assert odds.uncounted == ("Venom",)
    assert pq.fight_odds(replace(ana, table=table(VENOM)), rat).uncounted == ("Venom",)


def test_players_know_of_a_heros_effects_and_of_what_they_saw_land():
    curse, hide = Effect("Curse", attack=-1, secret=True), Effect("Hide", defence=1)
    known = turn(fight([curse], [hide], VENOM), (15, 15, 15)).for_players()
    assert [each.effects for each in known.fighters] == [
        (),
        (Effect("Venom", turns=2, secret=False),),
    ]
    assert {s.numbers["name"] for s in known.steps if "name" in s.numbers} == {"Venom"}
