"""Estimates from the middle of a fight, against chances that were worked out by hand."""

from dataclasses import replace

import pytest

from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.odds import outlook

# Each blow of these kills half of the time.
ANA = hq2.Character("Ana", 1, 0, 1)
RAT = hq2.Character("Rat", 1, 0, 1, "monsters")


def wins(fight, move=None):
    return outlook.arena(fight, move=move).estimate(10_000, 1).first_wins


def near(chance):
    return pytest.approx(chance, abs=0.02)


def test_it_starts_from_whoever_is_up_and_what_they_have_spent():
    fight = hq2.Fight([ANA, RAT])
    assert wins(fight) == near(2 / 3)
    assert wins(fight.play(hq2.moves.EndTurn(), SeededDice(1))) == near(1 / 3)
    assert wins(hq2.Fight([replace(ANA, attacks_made=1), RAT])) == near(1 / 3)
    assert wins(hq2.Fight([ANA, replace(RAT, lost=1)])) == near(1 / 2 + 1 / 2 * 2 / 3)


def test_each_target_is_weighed_with_the_usual_tactic_afterwards():
    fight = hq2.Fight([ANA, RAT, replace(RAT, name="Moth", attack=0)])
    chances = {move.target: wins(fight, move) for move in outlook.choices(fight)}
    assert chances == {"Rat": near(2 / 3), "Moth": near(1 / 2 * 2 / 3)}


def test_a_bandage_is_weighed_against_a_blow():
    fight = hq2.Fight([replace(ANA, wounds=["light", "light"], body=10), replace(RAT, attack=0)])
    strike, bandage = outlook.choices(fight)
    # She dies as this turn ends. Bandaged, she has 5 points left, and strikes once all the same.
    assert (wins(fight, strike), wins(fight, bandage)) == (near(1 / 2), near(1 / 2))
    fight = hq2.Fight([replace(ANA, wounds=["light"], body=5), replace(RAT, attack=0)])
    assert [wins(fight, move) for move in outlook.choices(fight)] == [near(1 / 2), 1]


def test_a_forced_row_is_weighed_against_a_sure_kill():
    sure = pq.Table([pq.Row(0, 10), pq.Row(11, 19, wounds=1)])
    ana = pq.Fighter(30, 0, name="Ana", table=sure)
    rat = pq.Fighter(30, 0, name="Rat", side="monsters")
    fight = pq.Fight([ana, rat], pq.Rules(turn_order="listed"))
    chances = {move.plan.force: wins(fight, move) for move in outlook.choices(fight, "Ana")}
    assert chances == {None: 1, 11: 0}
