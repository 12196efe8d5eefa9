"""Exact odds of counting successes in pools of dice."""

from fractions import Fraction
from typing import NamedTuple

from hqwidgets.resolver.dice.distribution import Distribution


class Pool(NamedTuple):
    """Some dice that each succeed with the same chance."""

    dice: int
    chance: Fraction

    @property
    def weights(self) -> tuple[int, int]:
        """The odds of one die, as ways to fail and ways to succeed."""
        succeed, ways = self.chance.as_integer_ratio()
        return ways - succeed, succeed


NO_DICE = Pool(0, Fraction(1, 2))


def difference(
    first: Pool, second: Pool, worth: int = 1, *, plus: int = 0, floor: int | None = None
) -> Distribution:
    """The first pool's successes, each counting `worth`, minus the second's, `plus` a number.

    Whatever is below the `floor` counts as the floor. From the highest outcome down, the weights
    are the coefficients of P = (a + b x^worth)^n (c + d x)^m. Equating coefficients in P'/P gives
    each from three earlier ones, so the time is linear in the number of outcomes.
    """
    (b, a), (c, d) = first.weights, second.weights
    n, m = first.dice, second.dice
    if a == 0:  # a first pool that cannot succeed adds nothing
        a, n = 1, 0
    if c == 0:  # and a second that cannot fail only shifts the result
        c, m, plus = 1, 0, plus - m
    span = n * worth
    highest = plus + span
    lowest = plus - m if floor is None else max(floor, plus - m)

    # The recurrence's three factors and its divisor each change by a constant at every step.
    ad, bc, bd, ac = a * d, b * c, b * d, a * c
    one, two, three = ad * m, bc * (span + worth - 1), bd * (span + m + worth)
    last, back, further = a**n * c**m, -worth, -worth - 1
    weights = [0] * worth + [last]  # the zeros stand for the powers below x^0
    for divisor in range(ac, ac * (highest - lowest), ac):
        last = (one * last + two * weights[back] + three * weights[further]) // divisor
        weights.append(last)
        one, two, three = one - ad, two - bc, three - bd
    above = weights[worth:][: max(0, highest - lowest)]
    return Distribution.in_a_row(lowest, [(a + b) ** n * (c + d) ** m - sum(above), *above[::-1]])


def successes(pool: Pool) -> Distribution:
    """The number of successes in one pool."""
    return difference(pool, NO_DICE)
