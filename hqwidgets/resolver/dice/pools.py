"""Exact odds of counting successes in pools of dice."""

from dataclasses import dataclass
from fractions import Fraction

from hqwidgets.resolver.dice.distribution import Distribution


@dataclass(frozen=True)
class Pool:
    """Some dice that each succeed with the same chance."""

    dice: int
    chance: Fraction

    @property
    def weights(self) -> tuple[int, int]:
        """The odds of one die, as ways to fail and ways to succeed."""
        return self.chance.denominator - self.chance.numerator, self.chance.numerator


NO_DICE = Pool(0, Fraction(1, 2))


def difference(first: Pool, second: Pool, worth: int = 1) -> Distribution:
    """The first pool's successes, each counting `worth`, minus the second pool's.

    The weights are the coefficients of P = (a + b x^worth)^n (c + d x)^m. Equating coefficients
    in P'/P gives each from three earlier ones, so the time is linear in the number of outcomes.
    """
    (a, b), (d, c) = first.weights, second.weights
    n, m = first.dice, second.dice
    lowest = -m
    if a == 0:  # a pool that cannot fail, or cannot succeed, only shifts the result
        a, n, lowest = 1, 0, lowest + n * worth
    if c == 0:
        c, m, lowest = 1, 0, lowest + m

    span = n * worth
    weights = [0] * worth + [a**n * c**m]  # the zeros stand for the powers below x^0
    for k in range(span + m):
        back = k - worth
        total = (
            a * d * (m - k) * weights[-1]
            + b * c * (span - back - 1) * weights[-worth]
            + b * d * (span + m - back) * weights[-worth - 1]
        )
        weights.append(total // (a * c * (k + 1)))
    return Distribution(dict(enumerate(weights[worth:], lowest)))


def successes(pool: Pool) -> Distribution:
    """The number of successes in one pool."""
    return difference(pool, NO_DICE)
