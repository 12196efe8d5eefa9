"""Finds where one result overtakes another, by varying the score that both of them face."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from hqwidgets.panels.compare.verdict import Lead, lead
from hqwidgets.ui.charts import round_step

MOST_STEPS = 30


class Opposing(NamedTuple):
    """The score's `value` now, and the highest that is worth trying.

    `unit` is its strings' key under `compare.where`. `is_quick` is for some tens of tries.
    """

    unit: str
    value: int
    high: int
    is_quick: bool


def swept(gap: Callable[[int], Fraction | None], now: int, high: int, least: Fraction) -> Lead:
    """Try evenly spaced scores, and halve each step across which the lead changes hands.

    `gap` is how far the rival is ahead. The search stops short of any score that has none.
    """
    low = min(0, now)
    scores = sorted({*range(low, high, round_step(high - low, MOST_STEPS)), now, high})
    gaps: dict[int, Fraction] = {}
    for way in (scores[scores.index(now) :], scores[: scores.index(now)][::-1]):
        for score in way:
            if (found := gap(score)) is None:
                break
            gaps[score] = found
    steps = list(pairwise(sorted(gaps)))
    while steps:
        left, right = steps.pop()
        is_turn = right - left > 1 and (gaps[left] > 0) != (gaps[right] > 0)
        if is_turn and (found := gap(middle := (left + right) // 2)) is not None:
            gaps[middle] = found
            steps += [(left, middle), (middle, right)]
    return lead(gaps, least) if gaps else Lead(now, now, ())
