"""A result as a comparison sees it: a few measures, and a distribution to draw."""

from collections.abc import Mapping
from dataclasses import dataclass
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

_CHANCES = ("harm", "kill", "wins", "losses")
# These are shown, and more of them is not better.
_UNRANKED = ("losses", "rounds")


@dataclass(frozen=True)
class Result:
    """The first of the `measures` decides, and the later ones break a tie.

    With `fights`, they are estimates from so many.
    """

    kind: Kind
    measures: Mapping[str, Fraction]
    odds: Distribution | None
    fights: int = 0

    @classmethod
    def of_fight(
        cls, won: int, lost: int, of: int, rounds: Distribution | None, *, is_estimate: bool
    ) -> "Result":
        """So many `won` and `lost` by the first side, out `of` so many."""
        measures = {"wins": Fraction(won, of), "losses": Fraction(lost, of)}
        length = {"rounds": rounds.mean} if rounds else {}
        return cls("fight", measures | length, rounds, of * is_estimate)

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

    def said(self, t: Translator, measure: str) -> str:
        """One of its measures."""
        if (value := self.measures.get(measure)) is None:
            return "–"
        return self.chance(t, value) if measure in _CHANCES else _amount(t, measure, value)


# Results by name, in the order of their lines.
Named = Mapping[str, Result]


def least_gap(measure: str) -> Fraction:
    """The smallest difference that shows in the digits that a measure is written with."""
    return Fraction(1, 2000 if measure in _CHANCES else 200)


def gap(t: Translator, measure: str, ahead: Result, behind: Result) -> str:
    """The difference between two results. Chances differ by percentage points."""
    more = ahead.measures[measure] - behind.measures[measure]
    if measure not in _CHANCES:
        return _amount(t, measure, more)
    if ahead.fights or behind.fights:
        return t("compare.about-points", n=max(1, round(100 * more)))
    return t("compare.points", n=Fraction(100 * more))


def _amount(t: Translator, measure: str, value: Fraction) -> str:
    if measure == "defence":
        return t("compare.score.dice", n=int(value))
    return t.decimal(value, 1 if measure == "rounds" else 2)
