"""Results as they are written. Gaps and remainders come from the rounded figures, so they agree."""

from fractions import Fraction
from typing import NamedTuple

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.compare.results import CHANCES, Result


class Figure(NamedTuple):
    """A percentage to so many `places`. With a `sign`, < or >, it is a bound."""

    value: Fraction
    places: int
    sign: str = ""

    def said(self, t: Translator) -> str:
        """Certainties need no decimals."""
        is_whole = not self.places or self.value in (0, 100)
        digits = int(self.value) if is_whole else t.decimal(self.value, self.places)
        return t("number.percent", digits=f"{self.sign}{digits}")


def _rounded(value: Fraction, places: int) -> Fraction:
    return Fraction((2 * value * 10**places + 1) // 2, 10**places)


def _figure(result: Result, measure: str, places: int) -> Figure:
    chance, unit = result.measures[measure], Fraction(1, 10**places)
    value, low, high = _rounded(100 * chance, places), 100 - unit, unit
    if result.fights:
        low, high = map(Fraction, estimating.bounds(int(chance * result.fights), result.fights))
    elif chance in (0, 1):
        return Figure(value, places)
    if value > 100 - unit or (places and 100 * chance > low):
        return Figure(low, places, ">")
    return Figure(value, places) if value else Figure(high, places, "<")


def share(t: Translator, result: Result, measure: str, places: int) -> str:
    """The wins of a fight, or a share of the rest, which gives way if both were rounded up."""
    wins, own = _figure(result, "wins", places), _figure(result, measure, places)
    left = Figure(100 - wins.value, places, "<" if wins.sign else "")
    is_over = own.value >= left.value and "<" not in (wins.sign, own.sign)
    return (left if is_over and measure != "wins" and own.value else own).said(t)


def _pair(measure: str, one: Result, other: Result) -> tuple[Figure, Figure]:
    both = one.measures[measure], other.measures[measure]
    if measure not in CHANCES:
        return Figure(_rounded(both[0], 2), 2), Figure(_rounded(both[1], 2), 2)
    places = 0 if one.fights or other.fights else 2 if 100 * max(both) < 1 else 1
    return _figure(one, measure, places), _figure(other, measure, places)


def shows(measure: str, ahead: Result, behind: Result) -> bool:
    """Whether a lead is still there once both are rounded."""
    a, b = _pair(measure, ahead, behind)
    return a.value > b.value


def quoted(t: Translator, measure: str, ahead: Result, behind: Result) -> dict[str, str]:
    """Both figures at one precision, and their `gap`. Chances differ by percentage points."""
    a, b = _pair(measure, ahead, behind)
    more = a.value - b.value
    if measure not in CHANCES:
        values = {"a": a.value, "b": b.value, "gap": more}
        return {key: amount(t, measure, value) for key, value in values.items()}
    if a.places:
        gap = t("compare.points", n=t.decimal(more, a.places))
    else:
        gap = t("compare.whole-points", n=int(more))
    if a.sign or b.sign:
        gap = t("compare.over", gap=gap)
    elif not a.places:
        gap = t("compare.about", gap=gap)
    return {"a": a.said(t), "b": b.said(t), "gap": gap}


def said(t: Translator, result: Result, measure: str) -> str:
    """One measure on its own."""
    if (value := result.measures.get(measure)) is None:
        return "–"
    return result.chance(t, value) if measure in CHANCES else amount(t, measure, value)


def amount(t: Translator, measure: str, value: Fraction) -> str:
    """A measure that is not a chance."""
    if measure == "defence":
        return t("compare.score.dice", n=int(value))
    return t.decimal(value, 1 if measure == "rounds" else 2)
