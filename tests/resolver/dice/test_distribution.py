from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hqwidgets.resolver.dice import Distribution

weights = st.dictionaries(st.integers(-9, 9), st.integers(1, 300), min_size=1, max_size=6)


def test_is_a_read_only_mapping_of_what_can_happen():
    odds = Distribution({2: 1, 0: 3, 1: 0})
    assert list(odds.items()) == [(0, Fraction(3, 4)), (2, Fraction(1, 4))]
    assert odds.mean == Fraction(1, 2)
    assert [odds.at_least(n) for n in (-5, 0, 1, 2, 3)] == [1, 1, 0.25, 0.25, 0]
    assert [odds.between(1, 1), odds.between(0, 2), odds.between(2, 0)] == [0, 1, 0]
    assert [odds.quantile(Fraction(n, 8)) for n in (0, 6, 7, 8)] == [0, 0, 2, 2]
    with pytest.raises(TypeError):
        odds[1] = 1


@given(weights, weights)
def test_a_sum_matches_adding_every_pair(left, right):
    pairs = Counter()
    for a, b in product(left, right):
        pairs[a + b] += Fraction(left[a] * right[b], sum(left.values()) * sum(right.values()))
    assert dict(Distribution(left).plus(Distribution(right))) == pairs


def test_a_huge_sum_is_rounded_within_1e_18_and_keeps_every_outcome():
    coins = Distribution({heads: comb(900, heads) for heads in range(901)})
    total = coins.plus(coins)
    errors = [abs(total[heads] - Fraction(comb(1800, heads), 2**1800)) for heads in range(1801)]
    assert 0 < sum(errors) < 1e-18


def test_a_mixture_weighs_its_cases():
    cases = [(Fraction(1, 6), Distribution({0: 1, 1: 1})), (Fraction(1, 3), Distribution({1: 7}))]
    assert dict(Distribution.mixture(cases)) == {0: Fraction(1, 6), 1: Fraction(5, 6)}
