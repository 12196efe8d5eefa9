"""A result as a comparison sees it: a few measures, and a distribution to draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.resolver import limits
from hqwidgets.resolver.dice import Distribution

Kind = Literal["amount", "damage", "attack", "fight"]

MOST_RESULTS = 4
# The outcome of an attack that kills, which is past any number of wounds.
KILLED = limits.SCORE + 1

CHANCES = ("harm", "kill", "wins", "losses")
# These are shown, and more of them is not better.
_UNRANKED = ("losses", "deaths", "rounds")


@dataclass(frozen=True)
class Result:
    """The first of the `measures` decides, and the later ones break a tie.

    With `fights`, they are estimates from so many. `falls` is each fighter's chance of dying, and
    the first side is the first `party` of them, if that is known.
    """

    kind: Kind
    measures: Mapping[str, Fraction]
    odds: Distribution | None
    fights: int = 0
    falls: tuple[tuple[str, Fraction], ...] = ()
    party: int = 0

    @classmethod
    def of_fight(
        cls, won: int, lost: int, of: int, rounds: Distribution | None, *, is_estimate: bool
    ) -> "Result":
        """So many `won` and `lost` by the first side, out `of` so many."""
        measures = {"wins": Fraction(won, of), "losses": Fraction(lost, of)}
        length = {"rounds": rounds.mean} if rounds else {}
        return cls("fight", measures | length, rounds, of * is_estimate)

    def with_deaths(
        self, names: Sequence[str], falls: Sequence[int], of: int, party: int
    ) -> "Result":
        """A fight in which each of those named `falls` so many times, out `of` so many."""
        each = tuple((name, Fraction(n, of)) for name, n in zip(names, falls, strict=True))
        deaths = {"deaths": Fraction(sum(falls[:party]), of)} if party else {}
        return replace(self, measures={**self.measures, **deaths}, falls=each, party=party)

    @property
    def ranked(self) -> list[str]:
        """The measures that say which is better."""
        return [each for each in self.measures if each not in _UNRANKED]

    @property
    def wins(self) -> int:
        """How many of an estimate's fights were won."""
        return int(self.measures["wins"] * self.fights)

    def chance(self, t: Translator, chance: Fraction) -> str:
        """One of its chances, with no more digits than it can vouch for."""
        if self.fights:
            return estimating.rough(t, round(chance * self.fights), self.fights)
        return t.percent(chance)


# Results by name, in the order of their lines.
Named = Mapping[str, Result]


def least_gap(measure: str) -> Fraction:
    """The smallest difference that shows in the digits that a measure is written with."""
    return Fraction(1, 2000 if measure in CHANCES else 200)
