"""Walls sorted into nested bundles, so that a line meets few of them, however long they are."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from hqwidgets.resolver.hq2.grid.geometry import Point, Segment

LEAF = 12


class WallTree:
    """A bundle lies in a box, and in a band that runs along its middle wall.

    The band is what tells long slanting walls apart. A bundle is split only once a line enters it.
    """

    def __init__(self, walls: list[Segment]) -> None:
        self._walls = walls
        axs, ays, bxs, bys = columns = list(zip(*walls, strict=True)) or [(0,)] * 4
        lows, highs, middle = list(map(min, columns)), list(map(max, columns)), len(axs) // 2
        self._spreads = [high - low for low, high in zip(lows, highs, strict=True)]
        nx, ny, band = ays[middle] - bys[middle], bxs[middle] - axs[middle], None
        if nx and ny:
            across = [nx * x + ny * y for x, y in zip(axs + bxs, ays + bys, strict=True)]
            band = nx, ny, min(across), max(across)
        self._bounds = min(lows[::2]), min(lows[1::2]), max(highs[::2]), max(highs[1::2]), band

    @cached_property
    def _halves(self) -> tuple["WallTree", ...]:
        """Split by whichever of the walls' four coordinates varies most."""
        if len(self._walls) <= LEAF:
            return ()
        widest, middle = self._spreads.index(max(self._spreads)), len(self._walls) // 2
        ordered = sorted(self._walls, key=itemgetter(widest))
        self._cut = widest % 2, ordered[middle][widest]
        return WallTree(ordered[:middle]), WallTree(ordered[middle:])

    def near(self, start: Point, end: Point) -> Iterator[Segment]:
        """At least the walls that touch the line, ends included, roughly from `start` on."""
        (sx, sy), (ex, ey) = start, end
        west, east = (sx, ex) if sx < ex else (ex, sx)
        north, south = (sy, ey) if sy < ey else (ey, sy)
        dx, dy = ex - sx, ey - sy
        wide, tall, line = abs(dy), abs(dx), 2 * (dx * sy - dy * sx)
        waiting = [self]
        while waiting:
            bundle = waiting.pop()
            left, top, right, bottom, band = bundle._bounds
            if right < west or left > east or bottom < north or top > south:
                continue
            off_centre = dx * (top + bottom) - dy * (left + right) - line
            if abs(off_centre) > wide * (right - left) + tall * (bottom - top):
                continue  # the whole box is to one side
            if band:
                nx, ny, low, high = band
                first, last = nx * sx + ny * sy, nx * ex + ny * ey
                if first < low > last or first > high < last:
                    continue
            if halves := bundle._halves:
                axis, cut = bundle._cut
                waiting += halves if start[axis] >= cut else halves[::-1]
            else:
                yield from bundle._walls

    def within(self, corner: Point, opposite: Point) -> Iterator[Segment]:
        """At least the walls that touch the box from a top left to a bottom right corner."""
        left, top, right, bottom, band = self._bounds
        if right < corner[0] or left > opposite[0] or bottom < corner[1] or top > opposite[1]:
            return
        if band:
            nx, ny, low, high = band
            xs, ys = (nx * corner[0], nx * opposite[0]), (ny * corner[1], ny * opposite[1])
            if max(xs) + max(ys) < low or min(xs) + min(ys) > high:
                return
        for half in self._halves:
            yield from half.within(corner, opposite)
        if not self._halves:
            yield from self._walls
