"""Each question is marked here a second time, by the rule as a player would apply it."""

from itertools import product
from math import ceil

import pytest

from hqwidgets.resolver import hq2 as rules
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.practice import hq2
from hqwidgets.resolver.practice import postquimeria as pq
from tests import sight_twin

DRAINS = {"light": 5, "serious": 15, "grave": 50}


def longest_run(q):
    letters = "".join("s" if face == "skull" else " " for face in q.faces)
    return max(map(len, letters.split(" ")))


def martial_attack(q):
    bonus = sum(q.weapons)
    return q.base * {"A": 1, "B": max(1, q.rank - bonus // 10), "C": q.rank}[q.style] + bonus


def unseen(q):
    return set(product(*map(range, hq2.ROOM))) - sight_twin.visible(q.board, q.hero, q.facing)


def forced_row(q):
    return q.force if q.total >= q.force else min(q.total, 10)


def first_blow(q):
    return (q.gap + q.down + q.stowed) // 2 + 1


BY_HAND = {
    hq2.CountDamage: lambda q: max(0, q.attack.count("skull") - q.defence.count(q.shield)),
    hq2.FindRun: longest_run,
    hq2.DeathTurn: lambda q: ceil(
        q.body / sum(DRAINS[w.severity] for w in q.wounds if not w.bandaged)
    ),
    hq2.DayOfRest: lambda q: min(q.total, q.current + 2 * ceil(q.total / 10)),
    hq2.UnseenSquares: unseen,
    hq2.HalvedDice: lambda q: ceil(q.dice / 2 ** (q.behind + q.dark)),
    hq2.MartialAttack: martial_attack,
    hq2.CountAttacks: lambda q: (1 + q.level // 4) * q.weapon_attacks,
    pq.KeptDie: lambda q: sorted(q.dice)[("lowest", "middle", "highest").index(q.keep)],
    pq.ReadRow: lambda q: max(1, min(20, sorted(q.dice)[1] + q.attack + q.wounds - q.defence)),
    pq.ForcedRow: forced_row,
    pq.BandWounds: lambda q: (q.result > 10) + (q.result > 15),
    pq.FirstBlow: first_blow,
}


@pytest.mark.parametrize("kind", BY_HAND)
def test_generated_questions_vary_and_are_marked_as_the_rule_says(kind):
    questions = {kind.generate(SeededDice(seed)) for seed in range(120)}
    assert len(questions) >= 12
    for question in questions:
        solution = question.solution()
        assert solution.answer == BY_HAND[kind](question), question
        assert solution.steps
        assert solution.mistake_behind(solution.answer) is None


@pytest.mark.parametrize(
    ("question", "reply", "mistake"),
    [
        (hq2.CountDamage(("skull",) * 5, ("white", "white", "black"), "black"), 3, "shield-colour"),
        (hq2.CountDamage(("skull",) * 5, ("white", "white", "black"), "black"), 9, None),
        (
            hq2.DeathTurn(40, (rules.Wound("light"), rules.Wound("serious", True))),
            2,
            "bandaged-drains",
        ),
        (hq2.MartialAttack(7, 6, "B", (20, 20)), 82, "whole-rank"),
        (pq.KeptDie((4, 17, 12), "middle"), 17, "highest-die"),
        (pq.ReadRow((4, 17, 9), 7, 5, 1, 3), 14, "own-wounds"),
        (pq.ReadRow((4, 17, 9), 7, 5, 1, 3), 20, "highest-die"),
    ],
)
def test_a_usual_mistake_is_named(question, reply, mistake):
    assert question.solution().mistake_behind(reply) == mistake
