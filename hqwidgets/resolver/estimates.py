"""What many simulated fights come to, in either game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count, zip_longest
from math import sqrt
from random import Random
from typing import ClassVar, Self

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, whole
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.dice.sources import LARGEST_SEED
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.fights import F
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.shown import in_words

FIRST, SECOND, NEITHER, UNFINISHED = range(4)
Z_95 = 1.96

# One fight: how it ended, in which round, and what each fighter had left.
Played = tuple[int, int, list[int]]


def interval(wins: int, fights: int) -> tuple[float, float]:
    """Wilson's 95% interval for the chance behind so many wins."""
    centre = (wins + Z_95**2 / 2) / (fights + Z_95**2)
    spread = Z_95 * sqrt(wins * (fights - wins) / fights + Z_95**2 / 4) / (fights + Z_95**2)
    return max(0.0, centre - spread) if wins else 0.0, centre + spread if wins < fights else 1.0


@in_words
@dataclass(frozen=True)
class Estimate:
    """The shares of so many `fights`. A `stalemate` is one that still goes on after 200 rounds."""

    # The fights with each ending, and those that ended in each round. Then for each fighter, the
    # fights that they fell in, and the sum of what they had left after the others. The first side
    # is the first `party` of them, or 0 if it is mixed in with the rest.
    endings: tuple[int, int, int, int]
    lengths: tuple[int, ...]
    names: tuple[str, ...]
    falls: tuple[int, ...]
    remains: tuple[int, ...]
    party: int = 0

    @property
    def fights(self) -> int:
        """How many were played."""
        return sum(self.endings)

    @property
    def first_wins(self) -> float:
        """The share that the first side won."""
        return self.endings[FIRST] / self.fights

    @property
    def second_wins(self) -> float:
        """The share that the second side won."""
        return self.endings[SECOND] / self.fights

    @property
    def both_fall(self) -> float:
        """The share that left nobody alive."""
        return self.endings[NEITHER] / self.fights

    @property
    def stalemate(self) -> float:
        """The share that never ended."""
        return self.endings[UNFINISHED] / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        """Where the true chance of `first_wins` lies, 19 times in 20."""
        return interval(self.endings[FIRST], self.fights)

    @property
    def rounds(self) -> Distribution | None:
        """The length of a fight that ended, if any did."""
        return Distribution(dict(enumerate(self.lengths, 1))) or None

    @property
    def deaths(self) -> dict[str, float]:
        """Each fighter's chance of dying, by name."""
        return {name: n / self.fights for name, n in zip(self.names, self.falls, strict=True)}

    @property
    def left(self) -> dict[str, float]:
        """For each who ever survives, the mean body points then. In PostQuimeria, the wounds."""
        each = zip(self.names, self.falls, self.remains, strict=True)
        return {name: total / (self.fights - n) for name, n, total in each if n < self.fights}

    def plus(self, more: Self) -> Self:
        """With more fights between the same sides."""
        counts = ("endings", "lengths", "falls", "remains")
        pairs = {n: zip_longest(getattr(self, n), getattr(more, n), fillvalue=0) for n in counts}
        return evolved(self, **{name: tuple(map(sum, each)) for name, each in pairs.items()})


class Arena(ABC):
    """A fight that has been compiled, to be played many times. Fighters are known by number."""

    # What a dead fighter has left.
    dead: ClassVar[int]

    def __init__(self, names: Sequence[str], sides: Sequence[str]) -> None:
        self.names = tuple(names)
        camps = list(dict.fromkeys((PLAYERS, *sides)))
        self.camps = [camps.index(side) for side in sides]
        # The enemies of each camp, and each fighter's number in their own.
        self.foes = [[at for at, side in enumerate(sides) if side != camp] for camp in camps]
        self.numbers = [sides[:at].count(side) for at, side in enumerate(sides)]
        # About what a round costs to play, in blows.
        self.round_work = len(names)
        if len(set(sides)) <= 1:
            raise InputError("no-contest", "fighters", "at least one living fighter on each side")

    @abstractmethod
    def play(self, random: Callable[[], float]) -> Played:
        """One fight."""

    def bury(self, at: int, living: list[int], foes: list[list[int]]) -> int | None:
        """Take a fighter off the lists. Returns how the fight ends, if it now does."""
        living.remove(at)
        for camp in foes:
            if at in camp:
                camp.remove(at)
        if not living:
            return NEITHER
        camp_left = self.camps[living[0]]
        return None if foes[camp_left] else SECOND if camp_left else FIRST

    def estimate(self, fights: int, seed: int, *, work: int | None = None) -> Estimate:
        """Play so many fights, or fewer if they come to about so much `work`, in blows."""
        random = Random(whole("seed", seed, 0, LARGEST_SEED)).random
        played, rounds_left = [], work / self.round_work if work else float("inf")
        for _ in range(whole("fights", fights, 1, limits.FIGHTS)):
            played.append(fight := self.play(random))
            if (rounds_left := rounds_left - fight[1]) <= 0:
                break
        endings = Counter(ending for ending, _, _ in played)
        lengths = Counter(rounds for ending, rounds, _ in played if ending != UNFINISHED)
        each_one = list(zip(*(left for _, _, left in played), strict=True))
        falls = tuple(left.count(self.dead) for left in each_one)
        return Estimate(
            (endings[FIRST], endings[SECOND], endings[NEITHER], endings[UNFINISHED]),
            tuple(lengths[n] for n in range(1, max(lengths, default=0) + 1)),
            self.names,
            falls,
            tuple(sum(left) - n * self.dead for left, n in zip(each_one, falls, strict=True)),
            0 if any(self.camps[: (party := self.camps.count(0))]) else party,
        )


def lined_up(first: Sequence[F], second: Sequence[F]) -> list[F]:
    """Everyone, with the first side as the players'. The nameless and namesakes are numbered."""
    for field, party in (("first", first), ("second", second)):
        if not party or any(each.dead for each in party):
            raise InputError("no-contest", field, "at least one fighter, and none dead")
    uses = Counter(each.name for each in (*first, *second))
    taken, cast = set(uses), []
    for side, fighters in ((PLAYERS, first), ("monsters", second)):
        for each in fighters:
            name = each.name
            if not name or uses[name] > 1:
                numbered = (f"{name[: limits.NAME - 4]} {n}" if name else f"#{n}" for n in count(1))
                taken.add(name := next(free for free in numbered if free not in taken))
            cast.append(evolved(each, name=name, side=side))
    return cast
