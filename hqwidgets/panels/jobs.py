"""Long work about a contest, cut into slices that are counted out and never timed.

A job is a frozen value that holds its question and its answer so far. Each `advanced` does one
slice, on a worker of its own, so the page stays free and the reader can stop at any point.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from hqwidgets.panels.estimating import SLICE, Sampling
from hqwidgets.resolver import InputError
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.odds.contests import COUNT, Contest
from hqwidgets.ui.charts import bins, round_step

GRID = 7
FIGHTS_TO_A_TRY = 2_000
MILLION = 10**6


def share(chance: float) -> int:
    """A chance in millionths, which keeps 0 and 1 for certainties and is the same on any Python."""
    return (
        round(chance * MILLION)
        if chance in (0, 1)
        else max(1, min(MILLION - 1, round(chance * MILLION)))
    )


def as_chance(millionths: int) -> Fraction:
    """The reverse."""
    return Fraction(millionths, MILLION)


class Job(ABC):
    """Subclasses are frozen dataclasses."""

    @property
    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """So much done, of so much."""

    @property
    def is_done(self) -> bool:
        """Whether there is nothing left to do."""
        return self.progress[0] >= self.progress[1]

    @abstractmethod
    def advanced(self, contest: Contest) -> Self:
        """The job after one more slice."""


@dataclass(frozen=True)
class Spread:
    """A distribution in brief: its mean in millionths, and its chances in `bins`, from `starts`."""

    mean: int
    starts: tuple[int, ...]
    chances: tuple[int, ...]

    @classmethod
    def of(cls, odds: Distribution | None) -> "Spread | None":
        """If there is one."""
        if odds is None:
            return None
        spans = bins(odds)
        chances = (round(odds.between(span[0], span[-1]) * MILLION) for span in spans)
        return cls(
            round(odds.mean * MILLION), (*(s[0] for s in spans), spans[-1].stop), tuple(chances)
        )


@dataclass(frozen=True)
class Exact(Job):
    """The odds of a duel: first wins, second wins, both fall, stalemate. Or why there are none."""

    chances: tuple[int, ...] = ()
    rounds: Spread | None = None
    left: tuple[Spread | None, ...] = ()
    refused: str = ""

    @property
    def progress(self) -> tuple[int, int]:
        """It is one slice."""
        return int(bool(self.chances or self.refused)), 1

    def advanced(self, contest: Contest) -> Self:
        """Work it out."""
        try:
            odds = contest.exact()
        except InputError as error:
            return replace(self, refused=error.code)
        left = Spread.of(odds.first_left), Spread.of(odds.second_left)
        return replace(self, chances=_ends(odds), rounds=Spread.of(odds.rounds), left=left)


def _ends(odds: FightOdds) -> tuple[int, ...]:
    ends = odds.first_wins, odds.second_wins, odds.both_fall, odds.stalemate
    is_certain = sum(map(bool, ends)) == 1
    return tuple(MILLION if end and is_certain else min(MILLION - 1, share(end)) for end in ends)


def _chance_with(contest: Contest, changes: dict[str, int]) -> int | None:
    """The first's chance with other scores, unless that fight is out of bounds or too long."""
    try:
        for score, value in changes.items():
            contest = contest.with_score(score, value)
        return share(contest.chances()[0])
    except InputError:
        return None


def axis(contest: Contest, score: str) -> tuple[int, ...]:
    """Values round the present one, in steps of at most a tenth of it."""
    low, high, _ = contest.range_of(score)
    now = contest.value(score)
    step = round_step(max(1, abs(now)), 25)
    below = max(min(GRID // 2, (now - low) // step), GRID - 1 - (high - now) // step)
    return tuple(now + step * (at - below) for at in range(GRID))


@dataclass(frozen=True)
class HeatMap(Job):
    """The first's chance for each pair of values of two scores, row by row."""

    across: str
    down: str
    cells: tuple[int | None, ...] = ()

    @property
    def progress(self) -> tuple[int, int]:
        """In cells."""
        return len(self.cells), GRID**2

    def advanced(self, contest: Contest) -> Self:
        """The rest of a row, or one cell where fights are long."""
        row, column = divmod(len(self.cells), GRID)
        y, xs = axis(contest, self.down)[row], axis(contest, self.across)[column:]
        more = [
            _chance_with(contest, {self.down: y, self.across: x})
            for x in xs[: GRID if contest.is_quick else 1]
        ]
        return replace(self, cells=(*self.cells, *more))


@dataclass(frozen=True)
class Try:
    """A value, and each side's wins with it: of so many `fights`, or with none exact millionths."""

    value: int
    first: int
    second: int
    fights: int

    @property
    def part(self) -> Fraction:
        """The first's part of the fights that somebody wins."""
        return Fraction(self.first, self.first + self.second or 1)


@dataclass(frozen=True)
class Fair(Job):
    """The value of one score at which the first comes nearest to a `wanted` part of the wins.

    `tried` is each value so far with the first's wins, and `against` has the rest of each `Try`.
    Release 1 stored none of that, so its results are found again. Steps double until they pass
    the wanted part, and then the gap is halved, which takes it that more of a good thing never
    does harm.
    """

    score: str
    wanted: int
    tried: tuple[tuple[int, int | None], ...] = ()
    finished: bool = False
    against: tuple[tuple[int, int], ...] = ()

    @property
    def progress(self) -> tuple[int, int]:
        """There is no telling how many tries it will take."""
        done = len(self.against)
        return done, done + (0 if self.finished and done == len(self.tried) else 4)

    @property
    def tries(self) -> list[Try]:
        """Those that could be worked out."""
        pairs = zip(self.tried, self.against, strict=False)
        return [Try(value, wins, *rest) for (value, wins), rest in pairs if wins is not None]

    @property
    def best(self) -> Try | None:
        """The nearest so far. Of equals it is the one nearest to the present value."""
        goal = Fraction(self.wanted, 100)
        return min(
            self.tries,
            key=lambda each: (abs(each.part - goal), abs(each.value - self.tried[0][0])),
            default=None,
        )

    def is_exact(self, contest: Contest) -> bool:
        """Whether every try has exact odds."""
        return contest.is_exact and not self.score.endswith(COUNT)

    def advanced(self, contest: Contest) -> Self:
        """A few more tries."""
        job = self if self.against else replace(self, tried=(), finished=False)
        for _ in range(GRID if self.is_exact(contest) and contest.is_quick else 1):
            if (value := job._next(contest)) is None:
                break
            first, *rest = job._wins(contest, value)
            job = replace(job, tried=(*job.tried, (value, first)), against=(*job.against, (*rest,)))  # type: ignore[arg-type]
        return replace(job, finished=job._next(contest) is None)

    def _wins(self, contest: Contest, value: int) -> tuple[int | None, int, int]:
        """The first's are `None` if that fight is out of bounds, or too long."""
        try:
            changed = contest.with_score(self.score, value)
            if self.is_exact(contest):
                first, second = map(share, changed.chances())
                return first, second, 0
        except InputError:
            return None, 0, 0
        found = changed.arena().estimate(FIGHTS_TO_A_TRY, 0, work=2 * SLICE)
        return *found.endings[:2], found.fights

    def _next(self, contest: Contest) -> int | None:
        if not self.tried:
            return contest.value(self.score)
        if self.tried[0][1] is None:
            return None
        opening, goal = self.tries[0], Fraction(self.wanted, 100)
        low, high, is_good = contest.range_of(self.score)
        way = 1 if (opening.part < goal) == is_good else -1
        short = [e.value for e in self.tries if (e.part < goal) == (opening.part < goal)]
        near = max(short, key=lambda value: way * value)
        far = min(
            (v for v, _ in self.tried if way * v > way * near), key=lambda v: way * v, default=None
        )
        if far is None:
            value = max(low, min(high, near + way * max(1, abs(near - opening.value))))
            return None if value == near else value
        return (near + far) // 2 if abs(far - near) > 1 else None


@dataclass(frozen=True)
class Simulation(Sampling, Job):
    """Simulated fights. Release 1 stored `counts` and `rounds`, whose fights are played again."""

    counts: tuple[int, int, int, int] = (0, 0, 0, 0)
    rounds: int = 0

    def advanced(self, contest: Contest) -> Self:
        """A few more fights."""
        return self.grown(contest.arena())
