"""The engine, as a notebook plays it."""

import random
from dataclasses import replace

import pytest

from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.postquimeria.fighters import DEEDS, NO_PLAN
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, WEAPONS
from hqwidgets.resolver.postquimeria.throws import Throw

PURPOSES = ("action", "second-action", "agility", "resistance")


def fighter(name, *plan, **more):
    return pq.Fighter(0, 0, name=name, side=name, plan=pq.Plan(*plan), **more)


def after_a_turn(fighters, **faces):
    """Every roll of a fighter's shows that face three times."""
    throws = tuple(Throw(1, who, why, (n,) * 3) for who, n in faces.items() for why in PURPOSES)
    return pq.Fight(fighters).play(pq.moves.Reveal()).play(pq.moves.Resolve(throws))


def crowd(chance):
    names = "abcdef"[: chance.randint(3, 6)]

    def plan():
        deeds = chance.choices([*DEEDS, *["attack", "close"] * 6, "withdraw", "withdraw"], k=2)
        return chance.choice([NO_PLAN, *[pq.Plan(*deeds, chance.choice(names))] * 3])

    return [
        pq.Fighter(
            chance.randint(3, 9),
            3,
            chance.choice(WEAPONS),
            chance.randint(0, 2),
            name=name,
            side=("heroes", "monsters", "beasts")[at % 3],
            place=chance.choice([0, 0, 1, 1, 2, 3]),
            conditions=[each for each in CONDITIONS if chance.random() < 0.15],
            plan=plan(),
        )
        for at, name in enumerate(names)
    ]


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_the_list_never_changes_a_simultaneous_turn(seed):
    chance, dice = random.Random(seed), SeededDice(seed)

    def outcome(fighters, throws, has_race):
        fight = pq.Fight(fighters).play(pq.moves.Reveal(), overrule=True)
        fight = fight.play(pq.moves.Race("a", "b", throws)) if has_race else fight
        while fight.turn == 1:
            fight = fight.play(pq.moves.Resolve(throws), overrule=True)
        return {each.name: each for each in fight.fighters}

    for _ in range(30):
        listed, has_race = crowd(chance), chance.random() < 0.3
        throws = tuple(Throw(1, f.name, why).made(dice) for f in listed for why in PURPOSES)
        expected = outcome(listed, throws, has_race)
        for order in (listed[::-1], chance.sample(listed, len(listed))):
            assert outcome(order, throws, has_race) == expected


def test_two_who_pass_resistance_and_both_land_edged_19_both_owe_a_new_check():
    pair = [fighter(name, conditions=["reeling"]) for name in "ab"]
    after = after_a_turn(pair, a=19, b=19)
    assert [(each.wounds, each.conditions) for each in after.fighters] == [(3, ("reeling",))] * 2


@pytest.mark.parametrize(
    ("place", "deeds", "lands"),
    [
        (0, ["attack", "nothing"], True),  # where the target began
        (-1, ["close", "attack"], True),
        (2, ["attack", "nothing"], True),  # where its approach ends
        (3, ["close", "attack"], True),
        (-2, ["close", "attack"], False),
    ],
)
def test_closing_on_somebody_else_is_no_dodge(place, deeds, lands):
    runner, far = fighter("b", "close", "close", "c"), fighter("c", "cover", place=9)
    after = after_a_turn([runner, fighter("a", *deeds, "b", place=place), far], a=20)
    assert after.fighters[0].dead == lands


@pytest.mark.parametrize(
    ("gap", "deed", "left"), [(1, "close", 0), (3, "close", 0), (0, "withdraw", 4)]
)
def test_two_who_close_meet_and_two_who_withdraw_part(gap, deed, left):
    pair = [fighter("a", deed, deed, "b"), fighter("b", deed, deed, "a", place=gap)]
    first, second = after_a_turn(pair).fighters
    assert first.distance_to(second) == left


def test_whoever_stands_up_and_is_knocked_down_again_cannot_withdraw():
    down = fighter("b", "stand", "withdraw", "a", conditions=["knocked-down"])
    _, after = after_a_turn([fighter("a", weapon="unarmed"), down], a=15).fighters
    assert (after.place, after.conditions) == (0, ("knocked-down",))


@pytest.mark.parametrize(("reply", "winner"), [(10, "a"), (20, None)])
def test_the_winner_is_the_side_that_is_left_unless_both_fall(reply, winner):
    after = after_a_turn([fighter("a"), fighter("b")], a=20, b=reply)
    assert (after.is_over, after.winner, after.moves()) == (True, winner, [])


@pytest.mark.parametrize("order", ["simultaneous", "listed"])
@pytest.mark.parametrize("seed", range(6))
def test_the_first_move_ends_a_fight_and_every_listed_move_can_be_played(seed, order):
    fighters = [replace(each, plan=NO_PLAN) for each in crowd(random.Random(seed))]
    fight, dice = pq.Fight(fighters, pq.Rules(turn_order=order)), SeededDice(seed)
    while not fight.is_over and fight.turn < 50:
        assert fight.winner is None
        fight, *_ = [fight.play(move, dice) for move in fight.moves()]
    assert fight.is_over
