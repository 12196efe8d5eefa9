"""Long work about a contest, cut into slices that are counted out and never timed.

A job is a frozen value that holds its question and its answer so far. Each `advanced` does one
slice, on a worker of its own, so the page stays free and the reader can stop at any point.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self, get_args

from hqwidgets.resolver import InputError
from hqwidgets.resolver.dice import Distribution, SeededDice
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.odds.contests import Contest
from hqwidgets.resolver.odds.simulation import Winner
from hqwidgets.ui.charts import bins, round_step

GRID = 7
MOST_FIGHTS = 10_000
TURNS_TO_A_SLICE = 300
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
        return share(contest.chance())
    except InputError:
        return None


def axis(contest: Contest, score: str) -> tuple[int, ...]:
    """Values round the present one, in steps of at most a tenth of it."""
    low, high, _ = contest.scores[score.partition(".")[2]]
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
class Fair(Job):
    """The value of one score that comes nearest to a `wanted` percentage for the first.

    `tried` is each value so far, with its chance. Steps double until they pass the wanted chance,
    and then the gap is halved, which takes it that more of a good thing never does harm.
    """

    score: str
    wanted: int
    tried: tuple[tuple[int, int | None], ...] = ()
    finished: bool = False

    @property
    def progress(self) -> tuple[int, int]:
        """There is no telling how many tries it will take."""
        return len(self.tried), len(self.tried) + (0 if self.finished else 4)

    @property
    def best(self) -> tuple[int, int] | None:
        """The nearest so far. Of equals it is the one nearest to the present value."""
        goal = self.wanted * MILLION // 100
        known = [(value, chance) for value, chance in self.tried if chance is not None]
        return min(
            known, key=lambda e: (abs(e[1] - goal), abs(e[0] - self.tried[0][0])), default=None
        )

    def advanced(self, contest: Contest) -> Self:
        """A few more tries."""
        job = self
        for _ in range(GRID if contest.is_quick else 1):
            value = job._next(contest)
            if value is None:
                return replace(job, finished=True)
            job = replace(
                job, tried=(*job.tried, (value, _chance_with(contest, {job.score: value})))
            )
        return job

    def _next(self, contest: Contest) -> int | None:
        if not self.tried:
            return contest.value(self.score)
        (start, opening), goal = self.tried[0], self.wanted * MILLION // 100
        if opening is None:
            return None
        side, name = self.score.split(".")
        low, high, is_good = contest.scores[name]
        way = 1 if (opening < goal) == (is_good == (side == "first")) else -1
        short = [v for v, c in self.tried if c is not None and (c < goal) == (opening < goal)]
        near = max(short, key=lambda value: way * value)
        far = min(
            (v for v, _ in self.tried if way * v > way * near), key=lambda v: way * v, default=None
        )
        if far is None:
            value = max(low, min(high, near + way * max(1, abs(near - start))))
            return None if value == near else value
        return (near + far) // 2 if abs(far - near) > 1 else None


@dataclass(frozen=True)
class Estimate(Job):
    """Simulated fights: how many the first won, the second, neither, and how many never ended."""

    seed: int
    counts: tuple[int, int, int, int] = (0, 0, 0, 0)
    rounds: int = 0

    @property
    def progress(self) -> tuple[int, int]:
        """In fights."""
        return sum(self.counts), MOST_FIGHTS

    def advanced(self, contest: Contest) -> Self:
        """A few more fights. Each has its own seed, so slices make no difference to the result."""
        counts, rounds, turns = (
            dict(zip(get_args(Winner), self.counts, strict=True)),
            self.rounds,
            0,
        )
        position = contest.position()
        while turns < TURNS_TO_A_SLICE and (number := sum(counts.values())) < MOST_FIGHTS:
            played = contest.play(position, SeededDice(self.seed + number))
            counts[played.winner] += 1
            rounds, turns = rounds + played.rounds, turns + played.turns + 1
        first, second, neither, unfinished = counts.values()
        return replace(self, counts=(first, second, neither, unfinished), rounds=rounds)
