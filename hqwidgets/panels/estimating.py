"""An estimate that grows slice by slice, and the words and blocks for one."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from typing import Self

from hqwidgets.locales import Translator
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.estimates import Arena, Estimate, interval
from hqwidgets.ui.blocks import Answer, Note, Table, TableRow
from hqwidgets.ui.charts import thousandths

MOST_FIGHTS = 10_000
# In blows. The first slice is small enough for a tap, and the rest take about a quarter of a second
# each in a browser. Fights so long that the slices run out are left with a wider interval.
FIRST_SLICE, SLICE, MOST_SLICES = 3_500, 300_000, 40


@dataclass(frozen=True)
class Sampling:
    """What has been `found` in so many `slices`, on the way to `most` fights.

    It holds no question: whoever keeps it starts a new one when the fight changes.
    """

    seed: int = 0
    most: int = MOST_FIGHTS
    slices: int = 0
    found: Estimate | None = None

    def __post_init__(self) -> None:
        whole("most", self.most, 1, limits.FIGHTS)
        whole("seed", self.seed, 0, 2**32)
        whole("slices", self.slices, 0, MOST_SLICES)
        if self.found and (min(self.found.endings) < 0 or not self.found.fights):
            raise InputError("damaged", "found", "some fights", {"where": "found"})

    @property
    def progress(self) -> tuple[int, int]:
        """So much done, of so much."""
        fights = self.found.fights if self.found else 0
        return max(fights, self.most * self.slices // MOST_SLICES), self.most

    @property
    def is_done(self) -> bool:
        """Whether there is nothing left to do."""
        return self.progress[0] >= self.most

    def grown(self, arena: Arena, work: int | None = None) -> Self:
        """After one more slice, of so much `work` if the usual will not do."""
        if self.is_done:
            return self
        left = self.most - (self.found.fights if self.found else 0)
        work = work or (SLICE if self.slices else FIRST_SLICE)
        more = arena.estimate(left, self.seed * MOST_SLICES + self.slices, work=work)
        found = self.found.plus(more) if self.found else more
        return replace(self, slices=self.slices + 1, found=found)


def bounds(count: int, fights: int) -> tuple[int, int]:
    """The 95% interval in whole percentages, rounded outwards."""
    low, high = interval(count, fights)
    return floor(100 * low), min(100, ceil(100 * high))


def rough(t: Translator, count: int, fights: int, most: int = 100) -> str:
    """A whole percentage. Near either end it is the bound that so many fights can vouch for."""
    percent, (low, high) = min(most, _percent(count, fights)), bounds(count, fights)
    return t("number.percent", digits={0: f"<{high}", 100: f">{low}"}.get(percent, percent))


def _percent(count: int, fights: int) -> int:
    return (200 * count + fights) // (2 * fights)


def answer(t: Translator, found: Estimate, first: str, second: str) -> Answer:
    """The first side's chance with its interval, the other endings, and how long it takes."""
    fights, (won, lost, neither, unfinished) = found.fights, found.endings
    low, high = bounds(won, fights)
    parts, left = (
        [t("estimating.interval", low=low, high=high, n=fights)],
        100 - _percent(won, fights),
    )
    for key, count in (("second", lost), ("neither", neither), ("unfinished", unfinished)):
        if count or key == "second":
            share = rough(t, count, fights, left)  # so that rounding never takes the sum past 100
            parts.append(
                t(f"estimating.{key}", who=second, share=share, rounds=limits.SIMULATED_ROUNDS)
            )
            left = max(0, left - _percent(count, fights))
    if rounds := found.rounds:
        parts.append(t("estimating.rounds", rounds=Fraction(rounds.mean)))
    return Answer(rough(t, won, fights), t("estimating.first", who=first), " ".join(parts))


def deaths(t: Translator, found: Estimate, game: str, names: list[str] | None = None) -> Table:
    """A row for each fighter, or each of those named: what a survivor has left, and who dies."""
    rows = [
        TableRow(
            [
                name,
                t.decimal(Fraction(left, lived), 1) if (lived := found.fights - falls) else "–",
                rough(t, falls, found.fights),
            ],
            bar=thousandths(falls, found.fights),
        )
        for name, falls, left in zip(found.names, found.falls, found.remains, strict=True)
        if names is None or name in names
    ]
    columns = [t("estimating.who"), t(f"estimating.left-{game}"), t("estimating.dies")]
    return Table(t("estimating.deaths"), columns, "lrr", rows)


def left_out(t: Translator, game: str) -> Note:
    """What the simulators leave out."""
    return Note(t(f"estimating.left-out-{game}"), tone="hint")
