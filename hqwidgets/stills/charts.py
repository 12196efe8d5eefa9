"""Charts, and the bars that show how much of something is left."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from hqwidgets.stills.marks import filled, stroked
from hqwidgets.stills.svg import EDGE, WELL, box, image, path, text
from hqwidgets.ui.charts import FULL_HEIGHT
from hqwidgets.ui.drawings import BarChart, Columns, LineChart, Slice, TurnTrack

SIZE = (400, 180)
LEFT, WIDTH = 48, 336
FOOT, HEIGHT = 140, 116
TICKS = FOOT + 16
AXIS_TITLE = FOOT + 34
TRACK = (240, 12)
SIGNS = {"tombstone": "†", "bandage": "+"}


def _up(thousandths: int) -> int:
    return round(thousandths * HEIGHT / FULL_HEIGHT)


def _across(thousandths: int) -> int:
    return LEFT + round(thousandths * WIDTH / FULL_HEIGHT)


def _areas(boxes: Iterable[tuple[str, str]]) -> Iterator[str]:
    """One path for all the boxes of each mark."""
    by_mark: dict[str, str] = defaultdict(str)
    for mark, each in boxes:
        by_mark[mark] += each
    return (path(d, **filled(mark)) for mark, d in by_mark.items())


def _level(y: int, words: str) -> str:
    return text(LEFT // 2, y + 4, words)


def bars(chart: BarChart) -> str:
    """Whatever is possible is at least a pixel high."""
    count = len(chart.bars)
    edges = [LEFT + at * WIDTH // count for at in range(count + 1)]
    boxes, ticks = [], []
    for at, (bar, (left, right)) in enumerate(zip(chart.bars, pairwise(edges), strict=True)):
        mark = "pointer" if at == chart.pointer else bar.mark
        height = max(_up(bar.height), min(bar.height, 1))
        boxes.append((mark, box(left, FOOT, max(1, right - left - 1), -height)))
        ticks.append(text((left + right) // 2, TICKS, bar.tick))
    rules = path(f"M{LEFT} {FOOT - HEIGHT}h{WIDTH}M{LEFT} {FOOT}h{WIDTH}", stroke=WELL)
    top = _level(FOOT - HEIGHT, chart.top)
    return image(chart.title, (SIZE[0], TICKS + 8), rules, top, *_areas(boxes), *ticks)


def lines(chart: LineChart) -> str:
    """Lines over two axes, with a rule at the point that the chart opens on."""
    levels = [(FOOT - _up(each.at), each.text) for each in chart.y_ticks]
    parts = [path("".join(f"M{LEFT} {y}h{WIDTH}" for y, _ in levels), stroke=WELL)]
    if chart.pointer is not None:
        x = _across(chart.stops[chart.pointer].at)
        parts.append(path(f"M{x} {FOOT}v-{HEIGHT}", stroke=EDGE))
    for line in chart.lines:
        parts.append(path(_through(line.points), **stroked(line.mark)))
    return image(
        f"{chart.y_title} / {chart.title}",
        SIZE,
        *parts,
        *(_level(*each) for each in levels),
        *(text(_across(each.at), TICKS, each.text) for each in chart.x_ticks),
        *(
            text(_across(pin.x), FOOT - _up(pin.y) - 4, SIGNS.get(pin.sign, ""), font_size=20)
            for pin in chart.pins
        ),
        text(4, 14, chart.y_title, text_anchor="start"),
        text(LEFT + WIDTH // 2, AXIS_TITLE, chart.title),
    )


def _through(points: str) -> str:
    """Each point as a step from the last, which is far shorter to write."""
    pairs = (map(int, each.split(",")) for each in points.split())
    pixels = dict.fromkeys((_across(x), FOOT - _up(y)) for x, y in pairs)
    steps = " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in pairwise([(0, 0), *pixels]))
    return steps and f"m{steps}".replace(" -", "-")


def columns(chart: Columns) -> str:
    """Stacks of slices, each under its value."""
    step = (SIZE[0] - 16) // max(1, len(chart.columns))
    boxes, labels = [], []
    for at, column in enumerate(chart.columns):
        left, below = 8 + at * step, 0
        for each in column.slices:
            height = _up(below + each.size) - _up(below)
            boxes.append((each.mark, box(left + 2, FOOT - _up(below), step - 4, -height)))
            below += each.size
        value = f"{SIGNS.get(column.sign, '')} {column.value}".strip()
        labels.append(text(left + step // 2, FOOT - _up(below) - 4, value))
        labels.append(text(left + step // 2, TICKS, column.tick))
    title = text(SIZE[0] // 2, AXIS_TITLE, chart.x_title)
    return image(chart.description, SIZE, *_areas(boxes), *labels, title)


def track(alt: str, slices: Sequence[Slice], notches: int = 1) -> str:
    """A bar that lies down: body points, a chance, or a whole cut into parts."""
    (width, height), boxes, before = TRACK, [], 0
    for each in slices:
        left, right = (at * width // FULL_HEIGHT for at in (before, before + each.size))
        boxes.append((each.mark, box(left, 0, right - left, height)))
        before += each.size
    ruled = "".join(f"M{at * width // notches} 0v{height}" for at in range(1, notches))
    return image(alt, TRACK, *_areas(boxes), path(ruled, stroke=EDGE), style=f"background:{WELL}")


def turns(block: TurnTrack) -> str:
    """A lane for each fighter, with its turns from left to right."""
    boxes = [
        (f"turn-{slot.mark}", box(8 + at * 36, 22 + slot.lane * 30, 30, 24))
        for at, slot in enumerate(block.slots)
    ]
    names = (text(8, y, n, text_anchor="start") for y, n in zip((15, 92), block.lanes, strict=True))
    size = (max(TRACK[0], 10 + 36 * len(boxes)), 100)
    return image(block.description, size, *_areas(boxes), *names)
