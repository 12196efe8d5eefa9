"""Runs: unbroken stretches of one face, in the order rolled."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, pairwise
from math import comb, perm

from hqwidgets.resolver.dice.distribution import Distribution
from hqwidgets.resolver.dice.pools import Pool


def longest_run(faces: Sequence[object], face: object) -> range:
    """The positions of the longest run of `face`; the first such run if there is a tie."""
    longest, start = range(0), 0
    for shown, group in groupby(faces):
        run = range(start, start + len(list(group)))
        if shown == face and len(run) > len(longest):
            longest = run
        start = run.stop
    return longest


def longest_run_odds(pool: Pool) -> Distribution:
    """The length of the longest run of successes."""
    shorter = [_ways_without_run(pool, length) for length in range(pool.dice + 2)]
    return Distribution.in_a_row(0, [more - fewer for fewer, more in pairwise(shorter)])


@lru_cache(maxsize=128)
def chance_of_run(pool: Pool, length: int) -> Fraction:
    """The chance of `length` or more successes in a row."""
    return 1 - Fraction(_ways_without_run(pool, length), sum(pool.weights) ** pool.dice)


@lru_cache(maxsize=2)  # where one row of a table ends, the next begins
def orders_without_run(dice: int, length: int) -> tuple[int, ...]:
    """For 0, 1, 2... successes among `dice` dice, the orders with no `length` of them in a row.

    The failures leave gaps for the successes to fill. Inclusion-exclusion over the gaps that are
    overfull gives the sum of (-1)^j C(failures + 1, j) C(dice - j length, failures).
    With one more failure each term changes by a ratio of small numbers, which is cheap to apply.
    """
    orders = [0] * (dice + 1)
    for j in range((dice + 1) // (length + 1) + 1):
        rest, fewest = dice - j * length, max(0, j - 1)
        term = (-1) ** j * comb(rest, fewest)
        for failures in range(fewest, rest + 1):
            orders[dice - failures] += term
            term *= (failures + 2) * (rest - failures)
            term //= (failures + 2 - j) * (failures + 1)
    return tuple(orders)


def _ways_without_run(pool: Pool, length: int) -> int:
    """The weight of the rolls with no run of `length`, by inclusion-exclusion."""
    if length == 0:
        return 0
    fail, succeed = pool.weights
    run: int = succeed**length

    ways: int = (fail + succeed) ** (length + 1)

    def alternating_sum(dice: int) -> int:
        # Each of the j marked places is a failure followed by a whole run. Term j is
        # C(dice - j length, j) (-fail run)^j (fail + succeed)^(dice - j (length + 1)).
        total = term = (fail + succeed) ** dice if dice >= 0 else 0
        for j in range(dice // (length + 1)):
            term *= -fail * run * perm(dice - j * (length + 1), length + 1)
            term //= ways * (j + 1) * perm(dice - j * length, length)
            total += term
        return int(total)

    return alternating_sum(pool.dice) - run * alternating_sum(pool.dice - length)
