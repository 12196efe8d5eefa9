"""Draws several distributions as lines over one axis."""

from fractions import Fraction
from math import ceil, gcd, lcm

from hqwidgets.locales import Translator
from hqwidgets.panels.compare.results import KILLED, Named
from hqwidgets.resolver.dice import Distribution
from hqwidgets.ui import charts
from hqwidgets.ui.charts import ChartMode, round_step, span_label, thousandths
from hqwidgets.ui.drawings import Line, LineChart, Pin, Place

MOST_POINTS = 60
MOST_MARKERS = 6
MOST_LEVELS = 4


def mark(place: int) -> str:
    """The style of a result's line, and of its key: a colour, dashes and a shape."""
    return f"series-{place}"


def outcome_label(t: Translator, span: range, kind: str) -> str:
    """An attack's outcomes end with the kill."""
    return t("compare.killed") if kind == "attack" and KILLED in span else span_label(t, span)


def chart(t: Translator, results: Named, mode: ChartMode) -> LineChart | None:
    """Each stop reads out every line. There is no chart if there is nothing to draw."""
    drawn = {name: each.odds for name, each in results.items() if each.odds}
    if not drawn:
        return None
    kind = next(iter(results.values())).kind
    if kind == "attack":
        spans = [range(n, n + 1) for n in sorted({0, KILLED}.union(*drawn.values()))]
    else:
        spans = _spans(list(drawn.values()))
    chances = {
        name: [
            odds.at_least(s[0]) if mode == "at-least" else odds.between(s[0], s[-1]) for s in spans
        ]
        for name, odds in drawn.items()
    }
    highest = max(1, ceil(100 * max(map(max, chances.values()))))
    across = [thousandths(at, len(spans) - 1) for at in range(len(spans))]

    lines, markers = [], []
    for place, name in enumerate(results):
        points = [
            (x, round(chance * 100 * charts.FULL_HEIGHT / highest))
            for x, chance in zip(across, chances.get(name, ()), strict=False)
            if chance or mode == "at-least" or kind == "attack"
        ]
        lines.append(Line(mark(place), " ".join(f"{x},{y}" for x, y in points)))
        every = ceil(len(points) / MOST_MARKERS) or 1
        markers += [Pin(x, y, mark(place)) for x, y in points[place % every :: every]]

    def reading(at: int) -> str:
        span = spans[at][:1] if mode == "at-least" else spans[at]
        each = (f"{name} {results[name].chance(t, row[at])}" for name, row in chances.items())
        return t(f"compare.stop.{mode}", at=outcome_label(t, span, kind), chances=" · ".join(each))

    levels = range(0, highest + 1, round_step(highest, MOST_LEVELS + 1))
    return LineChart(
        t(f"compare.axis.{kind}"),
        t(f"compare.chance.{mode}"),
        t("chart.line-hint"),
        [Place(across[at], outcome_label(t, spans[at][:1], kind)) for at in _ticks(spans, kind)],
        [Place(thousandths(n, highest), t("number.percent", digits=n)) for n in levels],
        lines,
        [Place(x, reading(at)) for at, x in enumerate(across)],
        pins=markers,
    )


def _spans(drawn: list[Distribution]) -> list[range]:
    """Equal spans. Each holds as many of a line's outcomes as the next, or it would zigzag."""
    tail = charts.UNSEEN_TAIL
    ends = [
        (min(odds), max(odds))
        if max(odds) - min(odds) <= charts.ALWAYS_WHOLE
        else (odds.quantile(tail), odds.quantile(Fraction(1) - tail))
        for odds in drawn
    ]
    low, high = min(end for end, _ in ends), max(end for _, end in ends)
    stride = gcd(*(each.stride for each in drawn), *(end - low for end, _ in ends)) or 1
    if (high - low) // stride <= MOST_POINTS:
        return [range(at, at + 1) for at in range(low, high + 1, stride)]
    width, common = round_step(high - low, MOST_POINTS), lcm(*(each.stride or 1 for each in drawn))
    width += -width % common if common <= 2 * width else 0
    return [range(at, at + width) for at in range(low - low % width, high + 1, width)]


def _ticks(spans: list[range], kind: str) -> range:
    """Round numbers where there are any, and fewer of them the longer they are."""
    is_long = max(abs(spans[0][0]), abs(spans[-1][0])) >= charts.FULL_HEIGHT and kind != "attack"
    every = round_step(len(spans), MOST_LEVELS if is_long else charts.MOST_TICKS)
    if kind == "attack" or not spans[1:]:
        return range((len(spans) - 1) % every, len(spans), every)
    return range(-(spans[0][0] // (spans[1][0] - spans[0][0])) % every, len(spans), every)
