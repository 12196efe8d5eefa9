import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hqwidgets.resolver import hq2
from hqwidgets.resolver.hq2 import Attack, Defence, Rolls, Row, Rules
from hqwidgets.resolver.hq2.multiple_attacks import read_turn
from hqwidgets.resolver.hq2.odds import blow_odds, row_odds, turn_odds

CHANCE = {"skull": Fraction(3, 6), "white": Fraction(2, 6), "black": Fraction(1, 6)}
face = st.sampled_from(list(CHANCE))
attacks = st.builds(
    Attack,
    st.integers(0, 4),
    st.sets(face),
    st.integers(1, 3),
    st.integers(0, 2),
    st.integers(0, 2),
)
defences = st.builds(Defence, st.integers(0, 2), st.sampled_from(["white", "black"]), st.sets(face))
rows = st.builds(Row, st.integers(1, 5), st.sampled_from(["heavy-damage", "death", "light-wound"]))
house_rules = st.builds(
    Rules,
    criticals=st.booleans(),
    critical_face=face,
    heavy_damage=st.sampled_from(["extra-skulls", "double"]),
    critical_rows=st.lists(rows, min_size=1, max_size=4, unique_by=lambda row: row.run),
)


def every_roll(dice):
    for roll in product(CHANCE, repeat=dice):
        yield roll, prod(CHANCE[each] for each in roll)


def exact(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


@given(attacks, defences, house_rules, st.booleans(), st.integers(1, 12))
def test_hq2_damage_odds_match_resolving_every_roll(attack, defence, rules, minor, body):
    damage, kill = Counter(), 0
    for (first, p), (second, q) in product(every_roll(attack.dice), every_roll(defence.dice)):
        blow = hq2.read_blow(attack, defence, Rolls(first, second), rules=rules, minor=minor)
        damage[blow.damage] += p * q
        kill += p * q * (blow.body_left(body) == 0)
    odds = blow_odds(attack, defence, rules, minor)
    assert dict(odds.damage) == damage
    assert odds.kill(body) == kill


@pytest.mark.parametrize(("attack", "defence", "value"), [(54, 40, 1), (200, 150, 1), (30, 70, 3)])
@pytest.mark.parametrize(("shield", "sides"), [("white", 2), ("black", 1)])
def test_hq2_damage_odds_match_icepool(attack, defence, value, shield, sides):
    margin = attack @ icepool.Die([0, value]) - defence @ icepool.Die({1: sides, 0: 6 - sides})
    expected = exact(margin.map(lambda points: max(0, points)))
    assert dict(hq2.damage_odds(attack, defence, shield, skull_value=value)) == expected


def rolled_one_by_one(dice, sides):
    """icepool's (hits, current run, longest run), the run capped where the book's rows end."""

    def next_die(hits, run, longest, hit):
        run = min(run + 1, 11) if hit else 0
        return hits + hit, run, max(longest, run)

    die = icepool.Die({1: sides, 0: 6 - sides})
    return icepool.Die([(0, 0, 0)]).map(lambda state, hit: next_die(*state, hit), die, repeat=dice)


def test_hq2_criticals_in_the_damage_odds_match_icepool():
    points = rolled_one_by_one(24, 3).map(lambda hits, _, run: hits + 10 * (run == 5), star=True)
    expected = exact((points - 12 @ icepool.Die([0, 0, 1])).map(lambda margin: max(0, margin)))
    assert dict(hq2.damage_odds(24, 12, rules=Rules(criticals=True))) == expected


@pytest.mark.parametrize(("name", "sides"), [("skull", 3), ("white", 2), ("black", 1)])
def test_run_odds_match_icepool(name, sides):
    expected = exact(rolled_one_by_one(22, sides).marginals[2])
    assert dict(hq2.run_odds(22, name).map(lambda run: min(run, 11))) == expected


@given(st.integers(0, 6), face)
def test_run_odds_match_every_roll(dice, name):
    expected = Counter()
    for roll, chance in every_roll(dice):
        letters = "".join(each[0] for each in roll)
        expected[max(map(len, re.findall(f"{name[0]}*", letters)))] += chance
    assert dict(hq2.run_odds(dice, name)) == expected


@pytest.mark.parametrize(
    ("dice", "published"), [(20, [47.8, 12.2, 2.7, 0.59]), (54, [85.1, 33.7, 9.1, 2.2])]
)
def test_hq2_criticals_published_chances_of_runs(dice, published):
    odds = hq2.run_odds(dice=dice)
    assert [100 * odds.at_least(run) for run in (4, 6, 8, 10)] == pytest.approx(published, abs=0.05)


def test_each_row_gets_the_runs_that_no_higher_row_takes():
    chances = row_odds(3, "skull", [Row(3, "death"), Row(1, "off-balance")])
    assert list(chances.values()) == [Fraction(6, 8), Fraction(1, 8)]


def test_collingridges_two_dice_against_a_heros_two():
    odds = hq2.damage_odds(attack=2, defence=2, shield="white")
    assert (odds[1], odds[2]) == (Fraction(3, 9), Fraction(1, 9))


def test_collingridges_barbarian_kills_the_goblin_unhurt():
    kills = hq2.damage_odds(attack=3, defence=1, shield="black").at_least(1)
    unhurt = hq2.damage_odds(attack=2, defence=2, shield="white")[0]
    assert kills / (1 - (1 - kills) * unhurt) == Fraction(39, 43)


def test_the_largest_pools_are_exact():
    odds = hq2.damage_odds(2000, 2000)
    assert odds[2000] == Fraction(1, 2) ** 2000 * Fraction(2, 3) ** 2000


@pytest.mark.parametrize("bad", [-1, 2.5, 2001, "54", None, True, float("nan")])
def test_a_bad_pool_names_the_field_and_its_limits(bad):
    with pytest.raises(ValueError, match="attack: expected a whole number from 0 to 2000"):
        hq2.damage_odds(attack=bad, defence=1)
    with pytest.raises(ValueError, match="dice: expected a whole number from 0 to 2000"):
        hq2.run_odds(dice=bad)


def test_a_bad_shield_lists_the_good_ones():
    with pytest.raises(ValueError, match="shield: expected one of 'white', 'black'"):
        hq2.damage_odds(3, 2, shield="red")


@given(st.integers(0, 3), st.integers(1, 3), house_rules, st.integers(1, 7))
def test_hq2_multiple_attacks_odds_match_resolving_every_turn(dice, attacks, rules, body):
    attack, defence, kill = Attack(min(dice, 5 // attacks)), Defence(0), 0
    for turn in product(every_roll(attack.dice), repeat=attacks):
        rolls = [Rolls(roll, ()) for roll, _ in turn]
        left = read_turn(attack, defence, rolls, body=body, rules=rules, minor=True).body
        kill += prod(chance for _, chance in turn) * (left == 0)
    assert turn_odds(attack, defence, attacks, rules, minor=True).kill(body) == kill


def test_hq2_multiple_attacks_odds_match_icepool():
    blow = (27 @ icepool.Die([0, 1]) - 20 @ icepool.Die([0, 0, 1])).map(lambda n: max(0, n))
    assert dict(turn_odds(Attack(27), Defence(20), 6, Rules(), minor=False).damage) == exact(
        6 @ blow
    )
