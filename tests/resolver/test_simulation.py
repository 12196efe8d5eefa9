"""The simulators, against the engines and the exact odds."""

from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest

from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.hq2 import simulation, wounds
from hqwidgets.resolver.hq2.criticals import CRITICAL_EFFECTS
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, WEAPONS
from tests.resolver import oracles

PLAYED = 150
# Each case makes a dozen comparisons, so chance alone reaches this in one case in ten thousand.
NOISE = 4.5


def some(chance, odds, *options):
    return [each for each in options if chance.random() < odds]


def hq2_case(chance):
    def effect():
        numbers = {"drain": (-3, 5), "attack": (-5, 5), "defence": (-5, 5), "attacks": (-1, 1)}
        fields = {name: chance.randint(*numbers[name]) for name in some(chance, 0.4, *numbers)}
        turns, stuns = chance.choice([None, 1, 2, 3]), chance.random() < 0.2
        return hq2.Effect(chance.choice("xyz"), turns=turns or stuns + 1, stuns=stuns, **fields)

    def maybe():
        return effect() if chance.random() < 0.4 else None

    def character(name, side):
        return hq2.Character(
            name,
            chance.randint(12, 20),
            chance.randint(4, 12),
            chance.randint(12, 28),
            side,
            weapons=[
                hq2.Weapon(
                    0, chance.choice([1, 1, 2]), piercing=chance.choice([0, 4]), inflicts=maybe()
                )
            ],
            doublings=chance.choice([0, 0, 0, 1]),
            also_blocks=some(chance, 0.1, "skull"),
            minor=chance.random() < 0.5,
            wounds=some(chance, 0.15, "light", hq2.Wound("grave", bandaged=True)),
            effects=filter(None, [maybe()]),
        )

    rows = [hq2.Row(run, chance.choice(CRITICAL_EFFECTS), inflicts=maybe()) for run in (3, 4, 6)]
    rules = hq2.Rules(
        criticals=chance.random() < 0.85,
        critical_rows=rows,
        fumble_rows=[hq2.Row(2, "slip"), hq2.Row(3, "self-cut", inflicts=maybe())],
        heavy_damage=chance.choice(["double", "extra-skulls"]),
        fainting_until=chance.choice(["healed", "bandaged"]),
    )
    sides = [[character(name, side) for name in names] for side, names in sides_of(chance)]
    tactics = [
        hq2.Tactic(chance.choice(simulation.TARGETS), chance.choice(simulation.BANDAGINGS))
        for _ in sides
    ]
    return hq2, *sides, rules, tactics


def pq_case(chance):
    def effect():
        numbers = {
            name: chance.randint(-2, 3) for name in some(chance, 0.4, "attack", "defence", "wounds")
        }
        flags = dict.fromkeys(some(chance, 0.25, "advantage", "disadvantage", "stuns"), True)
        return pq.Effect(chance.choice("xyz"), turns=chance.choice([1, 2, 3]), **numbers, **flags)

    def row(low, high):
        return pq.Row(
            low,
            high,
            chance.randint(1, 3),
            self_wounds=chance.choice([0, 0, 1]),
            conditions=some(chance, 0.25, *CONDITIONS),
            inflicts=chance.choice([None, effect()]),
        )

    def fighter(name, side):
        table = pq.Table([pq.Row(0, 10), row(11, 13), row(14, 16), row(17, 19)])
        return pq.Fighter(
            chance.randint(5, 8),
            chance.randint(2, 4),
            chance.choice(WEAPONS),
            chance.randint(0, 2),
            name=name,
            side=side,
            resistance=chance.randint(-2, 2),
            shots=chance.choice([None, 1, 2]),
            drawn=chance.random() < 0.7,
            table=chance.choice([None, table, table]),
            conditions=some(chance, 0.15, *CONDITIONS),
            effects=some(chance, 0.4, effect()),
        )

    rules = pq.Rules(
        turn_order=chance.choice(["simultaneous", "listed"]),
        tables=chance.choice(["starter", "starter", "table-free"]),
    )
    sides = [[fighter(name, side) for name in names] for side, names in sides_of(chance)]
    ways = "steady", "weakest", "deadliest", "paired"
    tactics = [pq.Tactic(chance.choice(ways), chance.choice([None, None, 14, 17])) for _ in sides]
    return pq, *sides, rules, tactics


def sides_of(chance):
    return ("heroes", "BA"), ("monsters", "DCE"[: chance.choice([2, 2, 3])])


def disagreement(game, first, second, rules, tactics, *, played=PLAYED, engines_rules=None):
    """The widest gap between the simulator and the engine, in standard errors."""
    one, two = tactics
    odds = game.simulate(
        first, second, rules=rules, seed=1, fights=20 * played, first_tactic=one, second_tactic=two
    )
    play, left = (oracles.play_hq2, "body") if game is hq2 else (oracles.play_pq, "wounds")
    start = game.Fight([*first, *second], rules=engines_rules or rules)
    ends = [play(start, SeededDice(seed), tactics) for seed in range(played)]
    pairs = [
        (odds.first_wins, [end.winner == "heroes" for end, _ in ends]),
        (odds.second_wins, [end.winner == "monsters" for end, _ in ends]),
        (float(odds.rounds.mean), [rounds for end, rounds in ends if end.is_over]),
    ]
    for at, name in enumerate(odds.deaths):
        fates = [end.fighters[at] for end, _ in ends]
        pairs.append((odds.deaths[name], [each.dead for each in fates]))
        if len(alive := [getattr(each, left) for each in fates if not each.dead]) >= 30:
            pairs.append((odds.left[name], alive))
    return max(
        abs(ours - fmean(seen)) / sqrt((pstdev(seen) ** 2 + 4 / len(seen)) / len(seen))
        for ours, seen in pairs
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("case", [hq2_case, pq_case])
def test_it_agrees_with_the_engine_on_random_parties_rules_effects_and_tactics(case, seed):
    assert disagreement(*case(Random(seed))) < NOISE


KNIGHT = hq2.Character("Knight", 16, 9, 30)
OGRE = hq2.Character("Ogre", 16, 9, 40, "monsters")
BLEEDING = (
    hq2,
    [replace(KNIGHT, body=60, wounds=["light"])],
    [OGRE],
    hq2.Rules(),
    [hq2.Tactic()] * 2,
)


def test_the_comparison_notices_a_rule_that_only_one_of_them_has():
    fight = hq2, [KNIGHT], [OGRE], hq2.Rules(), [hq2.Tactic()] * 2
    assert disagreement(*fight, engines_rules=hq2.Rules(criticals=True)) > NOISE
    sides = [pq.Fighter(9, 2, name="A")], [pq.Fighter(9, 2, name="B", side="monsters")]
    listed = pq.Rules(turn_order="listed")
    assert disagreement(pq, *sides, pq.Rules(), [pq.Tactic()] * 2, engines_rules=listed) > NOISE


def test_a_number_changed_in_the_rules_reaches_the_simulator(monkeypatch):
    before = hq2.simulate(*BLEEDING[1:3], fights=2_000).first_wins
    monkeypatch.setitem(wounds.WOUND_KINDS, "light", wounds.WoundKind(1, 20, 2))
    simulation.arena.cache_clear()
    assert hq2.simulate(*BLEEDING[1:3], fights=2_000).first_wins > before + 0.2
    assert disagreement(*BLEEDING) < NOISE
    simulation.arena.cache_clear()


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [(hq2, KNIGHT, OGRE), (pq, pq.Fighter(5, 3), pq.Fighter(4, 3, wounds=1))],
)
def test_a_duel_comes_out_as_its_exact_odds(game, first, second):
    rules = {} if game is hq2 else {"rules": pq.Rules(tables="table-free")}
    exact, odds = game.fight_odds(first, second, **rules), game.simulate([first], [second], **rules)
    for name in ("first_wins", "second_wins", "both_fall"):
        assert getattr(odds, name) == pytest.approx(getattr(exact, name), abs=0.02)
    assert float(odds.rounds.mean) == pytest.approx(float(exact.rounds.mean), rel=0.02)
    assert next(iter(odds.left.values())) == pytest.approx(float(exact.first_left.mean), rel=0.06)


def test_a_seed_repeats_and_namesakes_are_numbered():
    odds = hq2.simulate([KNIGHT] * 2, [OGRE], fights=200, seed=7)
    assert odds == hq2.simulate([KNIGHT] * 2, [OGRE], fights=200, seed=7)
    assert odds != hq2.simulate([KNIGHT] * 2, [OGRE], fights=200, seed=8)
    assert list(odds.deaths) == ["Knight 1", "Knight 2", "Ogre"]
    assert (odds.plus(odds).fights, odds.party) == (400, 2)


def test_a_few_fights_that_all_end_alike_leave_a_wide_interval():
    odds = hq2.simulate([replace(KNIGHT, attack=0)], [OGRE], fights=23)
    assert (odds.first_wins, odds.interval) == (0, (0, pytest.approx(0.1431, abs=1e-4)))
    assert repr(odds).endswith("is likely between 0% and 14.3%.")


def test_a_fight_that_nobody_can_win_is_a_stalemate():
    odds = hq2.simulate([replace(KNIGHT, attack=0)], [replace(OGRE, attack=0)], fights=3)
    assert (odds.stalemate, odds.rounds, odds.left) == (1, None, {"Knight": 30, "Ogre": 40})


@pytest.mark.parametrize(
    ("field", "arguments"),
    [
        ("first", {"first": []}),
        ("second", {"second": [replace(OGRE, body=0)]}),
        ("fights", {"fights": 0}),
        ("seed", {"seed": -1}),
        ("rules", {"rules": pq.Rules()}),
        ("first_tactic", {"first_tactic": "weakest"}),
    ],
)
def test_bad_arguments_are_named(field, arguments):
    with pytest.raises(InputError) as refused:
        hq2.simulate(**{"first": [KNIGHT], "second": [OGRE], **arguments})
    assert refused.value.field == field
