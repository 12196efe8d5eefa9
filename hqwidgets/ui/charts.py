"""Lays out charts that fit a phone: distributions as bars, and series as lines."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count
from math import gcd
from typing import Literal, get_args

from hqwidgets.locales import Translator
from hqwidgets.resolver.dice import Distribution
from hqwidgets.ui.blocks import Tone
from hqwidgets.ui.drawings import Bar, BarChart, Line, LineChart, Meter, Pin, Place

ChartMode = Literal["exactly", "at-least"]
CHART_MODES: tuple[ChartMode, ...] = get_args(ChartMode)

MOST_BARS = 48
MOST_TICKS = 7
ALWAYS_WHOLE = 16  # so few outcomes are all drawn, however unlikely
UNSEEN_TAIL = Fraction(1, 2000)
FULL_HEIGHT = 1000


def round_step(span: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that crosses `span` in at most `most` steps."""
    steps: Iterator[int] = (base * 10**power for power in count() for base in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def bins(odds: Distribution, include: int | None = None) -> list[range]:
    """Equal spans of outcomes, a bar to each. Tails too thin to see are left off."""
    low, high = min(odds), max(odds)
    stride = odds.stride or 1
    if high - low >= ALWAYS_WHOLE * stride:
        low, high = odds.quantile(UNSEEN_TAIL), odds.quantile(1 - UNSEEN_TAIL)
    if include is not None:
        stride = gcd(stride, include - low)
        low, high = min(low, include), max(high, include)
    width = stride * round_step((high - low) // stride + 1, MOST_BARS)
    start = max(min(odds), low - low % width + low % stride) if width > stride else low
    return [range(at, at + width, stride) for at in range(min(start, low), high + 1, width)]


def odds_chart(
    t: Translator,
    title: str,
    odds: Distribution,
    *,
    reading: Callable[[range], str],
    mark: Callable[[range], str],
    mode: ChartMode = "exactly",
    outcome: int | None = None,
) -> BarChart:
    """A bar chart with `outcome` pointed out. `reading` and `mark` describe and colour a bar."""
    spans = bins(odds, outcome)
    chances = [
        odds.at_least(span[0]) if mode == "at-least" else odds.between(span[0], span[-1])
        for span in spans
    ]
    top = max(chances)
    every = round_step(len(spans), MOST_TICKS)
    bars = [
        Bar(
            height=-(-chance * FULL_HEIGHT // top),
            reading=reading(span),
            tick=t.number(span[0]) if span[0] // (span.stop - span.start) % every == 0 else "",
            mark=mark(span),
        )
        for span, chance in zip(spans, chances, strict=True)
    ]
    pointer = next((at for at, span in enumerate(spans) if outcome in span), None)
    return BarChart(title, t.percent(top), t("chart.hint"), bars, pointer)


def fixed_chart(
    t: Translator,
    title: str,
    odds: Distribution,
    outcomes: range,
    *,
    mark: Callable[[int], str],
    outcome: int | None = None,
) -> BarChart:
    """A bar for each of `outcomes`, possible or not, so that the odds can be seen to slide."""
    top, every = max(odds.values()), round_step(len(outcomes), MOST_TICKS)
    bars = [
        Bar(
            height=-(-odds.between(each, each) * FULL_HEIGHT // top),
            reading=t(
                "chart.bar", outcome=each, chance=odds.between(each, each), more=odds.at_least(each)
            ),
            tick=t.number(each) if each % every == 0 else "",
            mark=mark(each),
        )
        for each in outcomes
    ]
    pointer = None if outcome is None else outcomes.index(outcome)
    return BarChart(title, t.percent(top), t("chart.hint"), bars, pointer)


def span_label(t: Translator, span: range) -> str:
    """A span as "7", or as "5-9" with a proper dash."""
    return t("chart.span", low=span[0], high=span[-1]) if len(span) > 1 else t.number(span[0])


def thousandths(part: int, whole: int) -> int:
    """A share of a chart or a meter."""
    return part * FULL_HEIGHT // max(1, whole)


def line_chart(
    t: Translator,
    titles: tuple[str, str],
    series: Mapping[str, Sequence[tuple[int, int]]],
    readings: Mapping[int, str],
    pointer: int | None = None,
    *,
    pins: Sequence[tuple[int, int, str]] = (),
) -> LineChart:
    """A line for each mark in `series`. The x axis spans `readings`, and the y axis starts at 0."""
    left, right = min(readings), max(readings)
    highest = max(1, *(y for points in series.values() for _, y in points))
    x_step, y_step = round_step(right - left, MOST_TICKS), round_step(highest, MOST_TICKS - 2)
    top = highest + highest // 20  # a little headroom

    def across(x: int) -> int:
        return thousandths(x - left, right - left)

    stops = sorted(readings)
    return LineChart(
        *titles,
        t("chart.line-hint"),
        [Place(across(x), t.number(x)) for x in range(left + -left % x_step, right + 1, x_step)],
        [Place(thousandths(y, top), t.number(y)) for y in range(0, top + 1, y_step)],
        [
            Line(mark, " ".join(f"{across(x)},{thousandths(y, top)}" for x, y in points))
            for mark, points in series.items()
        ],
        [Place(across(x), readings[x]) for x in stops],
        next((at for at, x in enumerate(stops) if x == pointer), None),
        [Pin(across(x), thousandths(y, top), sign) for x, y, sign in pins],
    )


def meter(t: Translator, label: str, part: int, whole: int, tone: Tone = "plain") -> Meter:
    """A bar that reads "3 of 10"."""
    return Meter(label, t("timer.of", part=part, whole=whole), thousandths(part, whole), tone)
