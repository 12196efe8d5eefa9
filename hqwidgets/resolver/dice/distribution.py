"""Probability distributions over whole numbers."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, compress
from math import gcd, lcm
from operator import mul

from hqwidgets.resolver import shown
from hqwidgets.resolver.dice.polynomials import multiply
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.shown import Chance, Exact

# A sum of two distributions is exact while its weights fit in EXACT_BITS all told. Past that,
# each side is first rounded to KEPT_BITS, which moves no chance by as much as 1e-18.
EXACT_BITS = 1_000_000
KEPT_BITS = 80
LONG_BITS = 500


class Distribution(Mapping[int, Fraction]):
    """A read-only mapping from each possible outcome, in order, to its probability.

    Impossible outcomes are absent: ask with `.get(outcome, 0)` or `.between(outcome, outcome)`.
    """

    def __init__(self, weights: Mapping[int, int]) -> None:
        """`weights` are whole numbers in proportion to the chances."""
        self._weights = {outcome: weight for outcome, weight in sorted(weights.items()) if weight}
        self._total = sum(self._weights.values())
        if isinstance(self._total, float):
            raise InputError("weights", "weights", "whole numbers, as in {0: 2, 1: 1}")

    @classmethod
    def in_a_row(cls, lowest: int, weights: Sequence[int]) -> "Distribution":
        """The same from the weights of `lowest` and each outcome after it, which is quicker."""
        made = cls.__new__(cls)
        made._weights = dict(compress(enumerate(weights, lowest), weights))
        made._total = sum(weights)
        return made

    def __getitem__(self, outcome: int) -> Fraction:
        return Chance(self._weights[outcome], self._total)

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return f"<Distribution from {min(self)} to {max(self)}, mean {self.mean:.2f}>"

    def _repr_html_(self) -> str | None:
        return shown.draw(self)

    @cached_property
    def mean(self) -> Fraction:
        """The expected outcome."""
        weighted = sum(map(mul, self._weights, self._weights.values()))
        return Exact(weighted, self._total)

    @cached_property
    def stride(self) -> int:
        """The largest step that reaches every outcome from the lowest; 0 if there is only one."""
        return gcd(*(outcome - self._outcomes[0] for outcome in self))

    def at_least(self, outcome: int) -> Fraction:
        """The chance of `outcome` or more."""
        return Chance(self._total - self._weight_under(outcome), self._total)

    def between(self, low: int, high: int) -> Fraction:
        """The chance of an outcome from `low` to `high`, both included."""
        weight = self._weight_under(high + 1) - self._weight_under(low)
        return Chance(max(0, weight), self._total)

    def quantile(self, share: Fraction) -> int:
        """The lowest outcome that, with those below it, has a chance of at least `share`."""
        reached = bisect_left(self._running_weights, share * self._total, lo=1)
        return self._outcomes[reached - 1]

    def scaled(self, bits: int) -> dict[int, int]:
        """Each chance as a whole number of 2^-bits, rounded down."""
        return {outcome: (w << bits) // self._total for outcome, w in self._weights.items()}

    def map(self, change: Callable[[int], int]) -> "Distribution":
        """The distribution of `change(outcome)`."""
        weights: defaultdict[int, int] = defaultdict(int)
        for outcome, weight in self._weights.items():
            weights[change(outcome)] += weight
        return Distribution(weights)

    def plus(self, other: "Distribution") -> "Distribution":
        """The distribution of this outcome plus an independent one."""
        stride = gcd(self.stride, other.stride) or 1
        sides = [self._row(stride), other._row(stride)]
        if sum(map(len, sides)) * (self._total * other._total).bit_length() > EXACT_BITS:
            sides = [_rounded(side) for side in sides]
        start = self._outcomes[0] + other._outcomes[0]
        return Distribution({start + at * stride: w for at, w in enumerate(multiply(*sides))})

    def repeated(self, times: int) -> "Distribution":
        """The distribution of the sum of `times` independent outcomes."""
        if times <= 1:
            return self if times else Distribution({0: 1})
        half = self.repeated(times // 2)
        return half.plus(half).plus(self) if times % 2 else half.plus(half)

    def given(self, condition: Callable[[int], bool]) -> "Distribution":
        """The distribution among the outcomes that meet `condition`. At least one must."""
        return Distribution({x: weight for x, weight in self._weights.items() if condition(x)})

    def shortened(self) -> "Distribution":
        """Itself, or a rounded copy if its weights are too long to multiply many times over."""
        if self._total.bit_length() <= LONG_BITS:
            return self
        return Distribution(dict(zip(self, _rounded(list(self._weights.values())), strict=True)))

    @staticmethod
    def mixture(cases: Iterable[tuple[Fraction, "Distribution"]]) -> "Distribution":
        """The outcome of one of several cases, each picked in proportion to its chance."""
        scaled = [(chance / case._total, case) for chance, case in cases]
        common = lcm(*(scale.denominator for scale, _ in scaled))
        weights: defaultdict[int, int] = defaultdict(int)
        for scale, case in scaled:
            factor = int(scale * common)
            for outcome, weight in case._weights.items():
                weights[outcome] += factor * weight
        return Distribution(weights)

    @cached_property
    def _outcomes(self) -> list[int]:
        return list(self._weights)

    @cached_property
    def _running_weights(self) -> list[int]:
        return [0, *accumulate(self._weights.values())]

    def _weight_under(self, outcome: int) -> int:
        return self._running_weights[bisect_left(self._outcomes, outcome)]

    def _row(self, stride: int) -> list[int]:
        outcomes = range(self._outcomes[0], self._outcomes[-1] + 1, stride)
        return [self._weights.get(outcome, 0) for outcome in outcomes]


def _rounded(weights: list[int]) -> list[int]:
    """Shorter weights, rounded up so that whatever was possible stays possible."""
    excess = max(0, sum(weights).bit_length() - KEPT_BITS)
    return [-(-weight >> excess) for weight in weights]
