from dataclasses import replace

import pytest

from hqwidgets.resolver import ForbiddenError
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.postquimeria import duel, scene, turns
from hqwidgets.resolver.postquimeria.fighters import Plan
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.throws import MissingThrowError, Throw

# Turn, who, total, and both wound counts, as printed. The last blow kills.
DUEL = """
1 J 18 1 0, 2 J 6 1 0, 3 S 12 1 1, 3 J 2 1 2, 4 S 11 1 2, 4 J 15 2 2, 5 S 7 2 2, 5 J 5 2 2,
5 S 14 2 3, 5 J 6 2 3, 6 S 11 2 3, 6 J 10 2 3, 7 S 19 2 6, 7 J 14 2 6, 7 J 17 3 6, 8 J 13 4 6,
9 J 9 4 6, 9 S 20 4 6
"""


def fighter(name, *deeds, target="", **more):
    return pq.Fighter(
        0, 0, name=name, side=name, plan=Plan(*deeds or ["attack"], target=target), **more
    )


def pair(first=None, second=None):
    return scene.Scene((first or fighter("a", target="b"), second or fighter("b", target="a")))


def played(start, rules=BOOK_RULES, **faces):
    """The scene after the whole turn. Each roll shows one face three times."""
    throws = [
        Throw(start.turn, key[0], key[2:] or "action", (face,) * 3) for key, face in faces.items()
    ]
    if "a_agility" in faces:
        *_, last = turns.race(start, "a", "b", throws)
        start = last.scene
    while names := start.up_next(rules):
        *_, last = turns.play(start, names, throws, rules)
        start = last.scene
    return start


def dead(after):
    return "".join(each.name for each in after.fighters if each.dead)


def test_all_18_rolls_of_the_duel():
    story = duel.replay()
    told = [
        [
            beat.throw.turn,
            beat.throw.who[0],
            beat.roll.total,
            *(f.wounds for f in beat.scene.fighters),
        ]
        for beat in story.beats
    ]
    assert [list(map(str, row)) for row in told] == [row.split() for row in DUEL.split(",")]
    assert (dead(story.beats[-1].scene), story.wants) == ("Julton", None)
    assert "half-blind" in story.beats[-1].scene.fighter("Strausser").conditions


def test_pq_edged_eleven_read_strictly_kills_julton_on_turn_7():
    last = duel.replay(rules=pq.Rules(edged_eleven="always-wounds")).beats[-1].scene
    assert (dead(last), last.turn) == ("Julton", 7)


@pytest.mark.parametrize("seed", range(25))
def test_the_duel_ends_in_one_death_whatever_the_dice(seed):
    dice = SeededDice(seed)
    throws = [
        throw.made(dice) if seed >> at % 5 & 1 else throw for at, throw in enumerate(duel.PRINTED)
    ]
    while wanted := (story := duel.replay(throws)).wants:
        throws.append(wanted.made(dice))
    assert dead(story.beats[-1].scene) in ("Strausser", "Julton")


@pytest.mark.parametrize(("order", "fallen"), [("simultaneous", "ab"), ("listed", "b")])
def test_pq_simultaneous_turns_let_two_fighters_kill_each_other(order, fallen):
    assert dead(played(pair(), pq.Rules(turn_order=order), a=20, b=20)) == fallen


@pytest.mark.parametrize(("order", "fallen"), [("simultaneous", ""), ("listed", "b")])
def test_pq_wounds_count_as_they_stood_at_the_start_of_a_simultaneous_turn(order, fallen):
    three = scene.Scene((fighter("a", target="b"), fighter("c", target="b"), fighter("b", "cover")))
    assert dead(played(three, pq.Rules(turn_order=order), a=12, c=19)) == fallen


@pytest.mark.parametrize(("rival", "fallen"), [(9, "b"), (10, "ab"), (11, "a")])
def test_pq_opposed_rolls_let_the_winner_strike_first(rival, fallen):
    assert dead(played(pair(), a=20, b=20, a_agility=10, b_agility=rival)) == fallen


def test_pq_conditions_a_hold_stops_the_reply_and_costs_the_next_turn():
    held = played(pair(fighter("a", "unarmed", target="b")), a=17, b=20, a_agility=9, b_agility=1)
    freed = played(scene.end_turn(held), a=1, b=20)
    assert (dead(freed), freed.fighter("b").conditions) == ("", ())
    assert dead(played(scene.end_turn(freed), a=1, b=20)) == "a"


@pytest.mark.parametrize(("face", "place"), [(14, 0), (12, 2)])
def test_pq_conditions_edged_14_stops_a_withdrawal_for_that_turn(face, place):
    after = played(pair(second=fighter("b", "withdraw", "withdraw", target="a")), a=face)
    assert after.fighter("b").place == place
    assert scene.end_turn(after).fighter("b").conditions == ()


@pytest.mark.parametrize(("resistance", "fallen"), [(10, ""), (11, "a")])
def test_pq_conditions_edged_19_needs_resistance_to_act(resistance, fallen):
    struck = scene.end_turn(played(pair(), a=19, b=1))
    assert dead(played(struck, a=1, b=20, b_resistance=resistance)) == fallen


@pytest.mark.parametrize(
    ("wrong", "right", "state"),
    [
        (("attack", "skill"), ("attack", "jump"), {}),
        (("attack",), ("stand", "attack"), {"conditions": ["knocked-down"]}),
        (("attack", "draw"), ("draw", "attack"), {"drawn": False}),
        (("attack",), ("reload", "attack"), {"weapon": "ranged", "shots": 1, "fired": 1}),
    ],
)
def test_pq_moves_and_actions_are_budgeted_and_can_be_overruled(wrong, right, state):
    def revealed(deeds, **overrule):
        fight = pq.Fight.at(pair(fighter("a", *deeds, **state)), BOOK_RULES)
        return fight.play(pq.moves.Reveal(), **overrule).position.revealed

    with pytest.raises(ForbiddenError):
        revealed(wrong)
    assert revealed(wrong, overrule=True)
    assert revealed(right)


def test_pq_moves_and_actions_track_distance_and_shots():
    archer = fighter("b", target="a", weapon="ranged", shots=1, place=2)
    after = played(pair(fighter("a", "close", "attack", target="b"), archer), a=20, b=1)
    assert (dead(after), after.fighter("a").place, after.fighter("b").empty) == ("", 1, True)


def test_pq_changing_plans_may_cost_a_disadvantage():
    start = pair(second=fighter("b", "cover"))
    late = pq.moves.Declare("a", replace(start.fighter("a").plan, disadvantage=True))
    changed = pq.Fight.at(start, BOOK_RULES).play(pq.moves.Reveal()).play(late).position
    [blow] = [
        b.roll for b in turns.play(changed, ["a"], [Throw(1, "a", "action", (20, 20, 3))]) if b.roll
    ]
    assert blow.total == 3


def test_a_chase_from_melee_keeps_up():
    runner = pq.Fighter(0, 0, name="a", plan=Plan("withdraw", "withdraw", "b"))
    chaser = pq.Fighter(0, 0, name="b", side="monsters", plan=Plan("close", "close", "a"))
    *_, last = turns.play(scene.Scene((chaser, runner)), ["b", "a"], ())
    assert [each.place for each in last.scene.fighters] == [-2, -2]


@pytest.mark.parametrize("seed", range(5))
def test_a_turn_that_rolls_as_it_goes_is_the_one_that_asks_for_each_roll(seed):
    crowd = [
        pq.Fighter(9, 3, name=str(at), side="ab"[at % 2], conditions=("reeling",) * (at % 3 == 0))
        for at in range(8)
    ]
    start = scene.with_simple_plans(scene.Scene(tuple(crowd)))
    names, dice, throws, asked = start.up_next(), SeededDice(seed), [], None
    while asked is None:
        try:
            asked = list(turns.play(start, names, throws))
        except MissingThrowError as missing:
            throws.append(missing.wanted.made(dice))
    assert list(turns.play(start, names, (), dice=SeededDice(seed))) == asked


def test_a_plan_against_a_mistyped_name_is_refused():
    with pytest.raises(ValueError, match="target"):
        pq.Fight.at(pair(), BOOK_RULES).play(pq.moves.Declare("a", Plan("attack", target="B")))
