"""Makes the doors of a drawn map open: each is there once, and has no wall under it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import atan2, cos, dist, pi, sin

from hqwidgets.files.maps.imported import Report
from hqwidgets.resolver.hq2 import Door
from hqwidgets.resolver.hq2.grid.squares import Corner, Wall

NEAR = 0.1  # in squares: a wall this close along a door is under it
HEADINGS = 36  # to a half turn
MOST_PAIRS = 100_000  # of a wall and a door that might lie on it


def once_each(doors: Iterable[Door], report: Report) -> list[Door]:
    """Portals in one place are one door, which is shut if any of them is."""
    kept: dict[frozenset[Corner], Door] = {}
    for door in doors:
        place = frozenset((round(x / NEAR), round(y / NEAR)) for x, y in door.span)
        report.counts["double-doors"] += place in kept
        if place not in kept or kept[place].open:
            kept[place] = door
    return list(kept.values())


def cleared(walls: list[Wall], doors: list[Door], report: Report) -> Iterator[Wall]:
    """The walls, less whatever part of them lies under a door."""
    index, pairs = _Doors(doors), 0
    for wall in walls:
        parts, near = [wall], index.along(wall) if pairs <= MOST_PAIRS else []
        for door in near:
            pairs += len(parts)
            if pairs <= MOST_PAIRS:
                parts = [left for part in parts for left in _cut(part, door)]
        report.counts["under-doors"] += parts != [wall]
        report.counts["unchecked-walls"] += pairs > MOST_PAIRS
        yield from parts


class _Doors:
    """Doors by their heading, and then by how far across that heading they lie."""

    def __init__(self, doors: list[Door]) -> None:
        found = defaultdict(list)
        for door in doors:
            (ax, ay), (bx, by) = door.span
            for turn in (-1, 0, 1):
                heading = (_heading(door.span) + turn) % HEADINGS
                found[heading].append((_across(((ax + bx) / 2, (ay + by) / 2), heading), door.span))
        self._offsets = {key: sorted(offset for offset, _ in each) for key, each in found.items()}
        self._spans = {key: [span for _, span in sorted(each)] for key, each in found.items()}

    def along(self, wall: Wall) -> list[Wall]:
        """At least the doors that lie on the wall."""
        heading = _heading(wall)
        if heading not in self._spans:
            return []
        low, high = sorted(_across(end, heading) for end in wall)
        offsets, slack = self._offsets[heading], 3 * NEAR
        first, stop = bisect_left(offsets, low - slack), bisect_right(offsets, high + slack)
        return self._spans[heading][first:stop]


def _heading(wall: Wall) -> int:
    (ax, ay), (bx, by) = wall
    return round(atan2(by - ay, bx - ax) / pi * HEADINGS) % HEADINGS


def _across(point: Corner, heading: int) -> float:
    angle = heading * pi / HEADINGS
    return point[1] * cos(angle) - point[0] * sin(angle)


def _cut(wall: Wall, door: Wall) -> list[Wall]:
    """What is left of a wall. Stubs join it to the door's ends, so that no light slips between."""
    (ax, ay), (bx, by), length = *door, dist(*door)
    dx, dy = (bx - ax) / length, (by - ay) / length
    (first, start), (last, end) = sorted(((x - ax) * dx + (y - ay) * dy, (x, y)) for x, y in wall)
    low, high = max(first, 0), min(last, length)
    is_within = (low, high) == (first, last)
    if high - low <= (0 if is_within else NEAR / 10):
        return [wall]

    def point(along: float) -> Corner:
        share = (along - first) / (last - first)
        x, y = (round(a + (b - a) * share, 9) for a, b in zip(start, end, strict=True))
        return x, y

    gap = point(low), point(high)
    if any(abs((y - ay) * dx - (x - ax) * dy) > NEAR for x, y in gap):
        return [wall]
    before = [(start, gap[0]), (gap[0], door[0])] * (first <= 0)
    after = [(door[1], gap[1]), (gap[1], end)] * (last >= length)
    return [(a, b) for a, b in before + after if a != b]
