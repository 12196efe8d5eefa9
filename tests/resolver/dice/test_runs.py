"""Runs, against every order of the dice and against a die-by-die count."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from hqwidgets.resolver.dice.pools import Pool
from hqwidgets.resolver.dice.runs import chance_of_run, orders_without_run


@pytest.mark.parametrize("dice", range(10))
def test_orders_without_a_run_match_every_order(dice):
    orders = ["".join(each) for each in product("x-", repeat=dice)]
    for length in range(1, dice + 2):
        counts = Counter(each.count("x") for each in orders if "x" * length not in each)
        assert orders_without_run(dice, length) == tuple(counts[n] for n in range(dice + 1))


@pytest.mark.parametrize("seed", range(10))
def test_the_chance_of_a_run_matches_a_count_die_by_die(seed):
    random = Random(seed)
    dice, length, sides = random.randint(50, 300), random.randint(1, 30), random.randint(1, 5)
    by_current_run = [1] + [0] * (length - 1)
    for _ in range(dice):
        longer = (sides * ways for ways in by_current_run[:-1])
        by_current_run = [(6 - sides) * sum(by_current_run), *longer]
    expected = 1 - Fraction(sum(by_current_run), 6**dice)
    assert chance_of_run(Pool(dice, Fraction(sides, 6)), length) == expected
