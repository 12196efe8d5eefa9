"""Which result is better, by how much, and where that flips, in one sentence."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import hypot

from hqwidgets.locales import Translator
from hqwidgets.panels.compare.results import Named, Result, gap, least_gap
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.estimates import interval

MOST_SPANS = 3


@dataclass(frozen=True)
class Standing:
    """`rivals` are the others, nearest first. With some that are `level`, nobody really leads."""

    leader: str
    rivals: Sequence[str]
    measure: str
    level: Sequence[str] = ()


@dataclass(frozen=True)
class Lead:
    """The `spans` of the values from `low` to `high` at which a rival is ahead."""

    low: int
    high: int
    spans: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Sweep:
    """What comes of varying the opposing score, whose `unit` is a key under `compare.where`.

    There are no `leads` while they are being worked out.
    """

    unit: str
    leads: Mapping[str, Lead]


def standing(results: Named) -> Standing:
    """Each measure in turn is asked to part those that the ones before it left level."""
    measures, close = next(iter(results.values())).ranked, list(results)

    def ranking(names: Iterable[str], measure: str) -> list[str]:
        return sorted(names, key=lambda name: -results[name].measures[measure])

    everyone = ranking(results, measures[0])
    for measure in measures:
        leader, *others = ranking(close, measure)
        level = [each for each in others if not _is_ahead(results[leader], results[each], measure)]
        rivals = [*others, *(each for each in everyone if each not in close)]
        if not level:
            return Standing(leader, rivals, measure)
        close = [leader, *level]
    return Standing(leader, rivals, measures[0], level)


def _is_ahead(one: Result, other: Result, measure: str) -> bool:
    """Estimates must differ by more than Newcombe's 95% interval for their difference."""
    high, low = one.measures[measure], other.measures[measure]
    below = high - interval(one.wins, one.fights)[0] if one.fights else 0
    above = interval(other.wins, other.fights)[1] - low if other.fights else 0
    return high - low >= least_gap(measure) and high - low > hypot(below, above)


def lead(gaps: Mapping[int, Fraction], least: Fraction) -> Lead:
    """From how far a rival is ahead at each value. A lead that never reaches `least` is none."""
    values = sorted(gaps)
    runs = (list(run) for _, run in groupby(values, lambda value: gaps[value] > 0))
    spans = ((run[0], run[-1]) for run in runs if max(map(gaps.__getitem__, run)) >= least)
    return Lead(values[0], values[-1], tuple(spans))


def _crossing(leader: Distribution, rival: Distribution) -> Lead:
    """The curves only change just after an outcome. Where both are all but flat is left out."""
    steps = {each + after for each in (*leader, *rival) for after in (0, 1)}
    least, gaps = least_gap("harm"), {}
    for total in sorted(steps):
        ours, theirs = leader.at_least(total), rival.at_least(total)
        if max(ours, theirs) >= least and min(ours, theirs) <= 1 - least:
            gaps[total] = theirs - ours
    return lead(gaps, least) if gaps else Lead(0, 0, ())


def sentence(
    t: Translator, results: Named, sweep: Callable[[Standing], Sweep | None] = lambda _: None
) -> str:
    """`sweep` is for results that know their inputs."""
    stands = standing(results)
    leader, second = results[stands.leader], results[stands.rivals[0]]
    figures = {"a": leader.said(t, stands.measure), "b": second.said(t, stands.measure)}
    if stands.level:
        tied = [name for name in results if name in (stands.leader, *stands.level)]
        names = t.listed([t("compare.name", name=name) for name in tied])
        if any(results[name].fights for name in tied):
            said = t("compare.noise", names=names, **figures)
        else:
            said = t(f"compare.level.{stands.measure}", names=names, a=figures["a"])
    else:
        margin = t(
            f"compare.ahead.{stands.measure}", gap=gap(t, stands.measure, leader, second), **figures
        )
        key = "compare.best" if stands.rivals[1:] else "compare.better"
        said = t(key, who=stands.leader, other=stands.rivals[0], margin=margin)
    return f"{said}{_flip(t, results, stands, sweep(stands))}."


def _flip(t: Translator, results: Named, stands: Standing, swept: Sweep | None) -> str:
    leader = results[stands.leader]
    for name, found in swept.leads.items() if swept else ():
        if swept and found.spans:
            return t("compare.flips", who=name, where=_where(t, found, swept.unit))
    for name in stands.rivals:
        for measure in leader.ranked[1:]:
            is_moot = (
                measure == "wounds" and leader.measures["kill"] > results[name].measures["kill"]
            )
            if _is_ahead(results[name], leader, measure) and not is_moot:
                return t(f"compare.though.{measure}", who=name)
    if swept:
        is_whole = len(swept.leads) == len(stands.rivals) and stands.measure == leader.ranked[0]
        if stands.level or not is_whole:
            return ""
        low = max(each.low for each in swept.leads.values())
        high = min(each.high for each in swept.leads.values())
        return _span(t, "holds", swept.unit, low, high)
    return _curves(t, results, stands)


def _curves(t: Translator, results: Named, stands: Standing) -> str:
    leader = results[stands.leader]
    if leader.kind not in ("amount", "damage") or not leader.odds:
        return ""
    for name in stands.rivals:
        if (odds := results[name].odds) and (found := _crossing(leader.odds, odds)).spans:
            return t("compare.crosses", who=name, where=_where(t, found, "total"))
    return "" if stands.level else t("compare.never-crosses")


def _where(t: Translator, found: Lead, unit: str) -> str:
    if len(found.spans) > MOST_SPANS:
        return _span(t, "some", unit, found.spans[0][0], found.spans[-1][1])
    spans = []
    for low, high in found.spans:
        if high == found.high:
            spans.append(_span(t, "above", unit, low, high))
        elif low == found.low:
            spans.append(_span(t, "below", unit, low, high + 1))
        else:
            spans.append(_span(t, "at" if low == high else "between", unit, low, high))
    *others, last = spans
    return t("compare.or", others=", ".join(others), last=last) if others else last


def _span(t: Translator, how: str, unit: str, low: int, high: int) -> str:
    return t(f"compare.where.{unit}.{how}", low=low, high=high)
