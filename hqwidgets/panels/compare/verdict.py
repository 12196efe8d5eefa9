"""Which result is better, by how much, and where that flips, in one sentence."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import ceil, floor

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.compare import figures
from hqwidgets.panels.compare.results import Named, Result, least_gap
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.estimates import interval

MOST_SPANS = 3
# An estimate from fewer fights is called too small, and no verdict rests on fewer wins or losses.
FEW_FIGHTS, HANDFUL = 100, 5


@dataclass(frozen=True)
class Standing:
    """`rivals` are the others, nearest first. With some that are `level`, nobody really leads.

    With `is_tie_break`, the leader heads the `measure` only among those that it was level with.
    """

    leader: str
    rivals: Sequence[str]
    measure: str
    level: Sequence[str] = ()
    is_tie_break: bool = False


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
            if all(_is_ahead(results[leader], results[each], measure) for each in rivals):
                return Standing(leader, ranking(rivals, measure), measure)
            return Standing(leader, rivals, measure, is_tie_break=True)
        close = [leader, *level]
    return Standing(leader, rivals, measures[0], level)


def _is_ahead(one: Result, other: Result, measure: str) -> bool:
    """With an estimate, the intervals that the table shows must not so much as touch."""
    high, low = one.measures[measure], other.measures[measure]
    if one.fights or other.fights:
        least = estimating.bounds(one.wins, one.fights)[0] if one.fights else floor(100 * high)
        most = estimating.bounds(other.wins, other.fights)[1] if other.fights else ceil(100 * low)
        is_thin = (one.fights and one.wins < HANDFUL) or (
            other.fights and other.fights - other.wins < HANDFUL
        )
        return least > most and not is_thin
    return high - low >= least_gap(measure) and figures.shows(measure, one, other)


def _toll(result: Result) -> tuple[float, float]:
    """The first side's mean deaths lie between the sums of its fighters' bounds."""
    fights, falls = result.fights, [chance for _, chance in result.falls[: result.party]]
    each = [interval(int(n * fights), fights) if fights else (float(n), float(n)) for n in falls]
    return sum(low for low, _ in each), sum(high for _, high in each)


def _fewer_deaths(t: Translator, tied: Named) -> str:
    """The safest of those that are level on wins, against the next that is clearly worse."""
    known = (name for name, each in tied.items() if each.party and not 0 < each.fights < FEW_FIGHTS)
    names = sorted(known, key=lambda name: tied[name].measures["deaths"])
    for name in names[1:]:
        safest, other = tied[names[0]], tied[name]
        is_clear = _toll(other)[0] - _toll(safest)[1] >= least_gap("deaths")
        if is_clear and figures.shows("deaths", other, safest):
            both = figures.quoted(t, "deaths", other, safest)
            return t("compare.fewer-deaths", who=names[0], other=name, **both)
    return ""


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
    if stands.level:
        said = _level(t, results, stands)
    else:
        both = figures.quoted(t, stands.measure, results[stands.leader], results[stands.rivals[0]])
        margin = t(f"compare.ahead.{stands.measure}", **both)
        key = "better" if not stands.rivals[1:] else "tie-break" if stands.is_tie_break else "best"
        said = t(f"compare.{key}", who=stands.leader, other=stands.rivals[0], margin=margin)
    return f"{said}{_flip(t, results, stands, sweep(stands))}."


def _level(t: Translator, results: Named, stands: Standing) -> str:
    tied = {name: results[name] for name in (stands.leader, *stands.level)}
    leader, second, *_ = tied.values()
    deaths = _fewer_deaths(t, tied)
    fewest = min((each.fights for each in tied.values() if each.fights), default=0)
    order = tied if fewest else [name for name in results if name in tied]
    names = t.listed([t("compare.name", name=name) for name in order])
    if not fewest:
        figure = figures.said(t, leader, stands.measure)
        return t(f"compare.level.{stands.measure}", names=names, a=figure) + deaths
    both = figures.quoted(t, stands.measure, leader, second)
    if fewest < FEW_FIGHTS:
        return t("compare.few", names=names, n=fewest, **both) + deaths
    return t("compare.noise", names=names, **both) + (deaths or t("compare.cannot-say"))


def _flip(t: Translator, results: Named, stands: Standing, swept: Sweep | None) -> str:
    leader = results[stands.leader]
    for name, found in swept.leads.items() if swept else ():
        if swept and found.spans:
            return t("compare.flips", who=name, where=_where(t, found, swept.unit))
    for measure in leader.ranked[1:]:
        for name in sorted(stands.rivals, key=lambda name: -results[name].measures[measure]):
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
