"""Plans that follow the fight, and the chance that one kills."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.errors import ForbiddenError
from hqwidgets.resolver.postquimeria import tactics
from hqwidgets.resolver.postquimeria.moves import Aim, Join, Leave, Resolve, Reveal, Wound
from hqwidgets.resolver.postquimeria.prospects import prospect
from hqwidgets.resolver.postquimeria.throws import Throw

ORC = pq.Fighter(5, 5, name="Orc", side="monsters")
RAT = replace(ORC, name="Rat", place=1)
LISTED = pq.Rules(turn_order="listed")


def ana(*deeds, **more):
    return pq.Fighter(5, 5, name="Ana", plan=pq.Plan(*deeds, target="Orc"), **more)


def plan(fight, who="Ana"):
    found = fight.position.fighter(who).plan
    return [*found.deeds, found.target]


@pytest.mark.parametrize(
    ("deeds", "was", "place", "after"),
    [
        (["attack"], 0, 1, ["close", "attack"]),
        (["attack"], 0, 2, ["close", "close"]),
        (["unarmed"], 0, 1, ["close", "unarmed"]),
        (["close", "close"], 2, 1, ["close", "attack"]),
        (["close", "close"], 2, 5, ["close", "close"]),
        (["close", "attack"], 1, 0, ["close", "attack"]),
        (["cover", "power"], 0, 3, ["cover", "power"]),
        (["attack"], 2, 2, ["attack"]),  # she waits for the charge, and nothing has moved
    ],
)
def test_a_new_place_mends_only_the_plans_that_it_spoils(deeds, was, place, after):
    fight = pq.Fight([ana(*deeds), replace(ORC, place=was)])
    moved = fight.play(Join(replace(ORC, name="Boss", place=place), 1, "Orc"))
    assert plan(moved) == [*after, "Boss"]


@pytest.mark.parametrize(
    "move", [Aim("Ana", "Rat"), Leave("Orc"), Join(replace(ORC, dead=True), 1, "Orc")]
)
def test_a_new_target_brings_new_deeds_and_keeps_the_forcing(move):
    forcing = replace(ana(), plan=pq.Plan("attack", target="Orc", force=14))
    after = pq.Fight([forcing, ORC, RAT]).play(move)
    assert after.fighters[0].plan == pq.Plan("close", "attack", "Rat", force=14)


def test_whoever_has_yet_to_act_turns_from_the_fallen_to_the_nearest():
    killer = pq.Fighter(40, 5, name="Bo")
    fight = pq.Fight([killer, ana("attack"), ORC, RAT], LISTED).play(Reveal())
    assert plan(fight.play(Resolve(), SeededDice(1))) == ["close", "attack", "Rat"]


def test_a_monster_that_is_knocked_down_before_its_go_stands_up_first():
    fight = pq.Fight([ana("unarmed"), ORC], LISTED).play(Reveal())
    fight = fight.play(Resolve((Throw(1, "Ana", "action", (15, 15, 15)),)))
    played = tactics.play_monsters(fight, SeededDice(1))
    assert [each.kind for each in played.steps[:3]] == ["changes-plan", "does", "attacks"]


def test_the_monsters_stop_at_a_plan_that_needs_a_ruling():
    greedy = replace(RAT, plan=pq.Plan("attack", "power", "Ana"))
    fight = pq.Fight([replace(ORC, attack=-20), greedy, ana("cover")], LISTED)
    fight = tactics.play_monsters(fight.play(Reveal(), overrule=True), SeededDice(1))
    assert fight.position.up_next(LISTED) == ["Rat"]
    with pytest.raises(ForbiddenError):
        tactics.play_monsters(fight, SeededDice(1))
    ruled = tactics.play_monsters(fight, SeededDice(1), overrule=True)
    assert ruled.position.up_next(LISTED) == ["Ana"]


def test_the_gms_wounds_count_at_once_before_the_reveal_and_from_the_next_turn_after_it():
    fight = pq.Fight([ana("attack"), ORC]).play(Wound(("Orc",), 2))
    fight = fight.play(Reveal()).play(Wound(("Orc",), 5))
    assert prospect(fight.position, fight.fighters[0], fight.rules).wounds == 2


@pytest.mark.parametrize("conditions", [(), ("reeling",)])
@pytest.mark.parametrize(
    ("options", "kept"),
    [({}, 1), ({"advantage": True}, 2), ({"disadvantage": True}, 0), ({"force": 15}, 1)],
)
def test_the_chance_of_a_kill_is_what_playing_every_roll_gives(options, kept, conditions):
    attacker = ana(conditions=conditions, unarmed=8)
    attacker = replace(attacker, plan=pq.Plan("unarmed", target="Orc", **options))
    orc = replace(ORC, wounds=3, plan=pq.Plan("cover"))
    fight = pq.Fight([attacker, orc]).play(Reveal())

    def kills(face):
        throws = Throw(1, "Ana", "action", (face,) * 3), Throw(1, "Ana", "resistance", (20,) * 3)
        return fight.play(Resolve(throws)).fighters[1].dead

    deadly = set(filter(kills, range(1, 21)))
    ways = sum(sorted(dice)[kept] in deadly for dice in product(range(1, 21), repeat=3))
    resists = Fraction(1, 2) if conditions else 1
    assert prospect(fight.position, attacker, fight.rules).kills == Fraction(ways, 8000) * resists
