"""A board's walls, scaled to whole numbers and indexed for questions about squares."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from numbers import Real
from typing import Any

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import plain
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.grid.fences import Fences
from hqwidgets.resolver.hq2.grid.geometry import (
    Point,
    Segment,
    blockers,
    hides,
    in_clear_line,
    lies_on,
    nearest_blocker,
)
from hqwidgets.resolver.hq2.grid.squares import Corner, Square, Wall, sides
from hqwidgets.resolver.hq2.grid.wall_tree import WallTree

# A fractional end is read as a decimal of at most this many places, so 0.1 is exactly a tenth.
PLACES = 9
# The walls that may stop a step are looked up for this many squares of a row or column at once.
STRETCH = 16
# A stretch with this many walls near it is no help, and each of its steps is looked up alone.
CROWDED = 150
LIKELY = 6


def checked_wall(field: str, wall: Any) -> Wall:
    """Two points, which may be fractional and may lie off the board."""
    match wall if type(wall) is tuple else plain(wall):
        case [[ax, ay], [bx, by]] if all(map(_is_coordinate, (ax, ay, bx, by))):
            return (_rounded(ax), _rounded(ay)), (_rounded(bx), _rounded(by))
    accepts = f"two (x, y) points, each number within {limits.COORDINATE} of 0"
    raise InputError("wall", field, accepts, {"high": limits.COORDINATE})


def _is_coordinate(value: Any) -> bool:
    is_number = isinstance(value, (int, float, Real))
    return is_number and -limits.COORDINATE <= value <= limits.COORDINATE


def _rounded(value: float) -> float:
    return round(float(value), PLACES) if value % 1 else int(value)


@lru_cache(maxsize=2)
def joined(walls: tuple[Wall, ...]) -> tuple[Wall, ...]:
    """The walls in order, with those that continue one another along the grid made one."""
    starts: dict[tuple[Corner, bool], Corner] = {}
    others = []
    for start, end in sorted((min(wall), max(wall)) for wall in walls):
        upright = start[0] == end[0]
        if (upright or start[1] == end[1]) and (end, upright) not in starts:
            starts[end, upright] = starts.pop((start, upright), start)
        else:
            others.append((start, end))
    return tuple(sorted([*others, *((start, end) for (end, _), start in starts.items())]))


def covers(wall: Wall, side: Wall) -> bool:
    """Whether a wall runs along some of one side of a square."""
    start, end = sorted(wall)
    fixed = 0 if side[0][0] == side[1][0] else 1
    return start[fixed] == end[fixed] == side[0][fixed] and start < side[1] and side[0] < end


def cut(walls: Iterable[Wall], side: Wall) -> list[Wall]:
    """What is left of the walls when one side of a square is cut out of them."""
    left = []
    for wall in walls:
        parts = ((min(wall), side[0]), (side[1], max(wall)))
        left += [(a, b) for a, b in parts if a < b] if covers(wall, side) else [wall]
    return left


class Walls:
    """Answers for lines between the centres of squares. `solid` squares count as four walls."""

    def __init__(self, walls: Sequence[Wall]) -> None:
        on_grid = all(type(a) is type(b) is type(c) is type(d) is int for (a, b), (c, d) in walls)
        self._unit = 2 if on_grid else 10**PLACES
        self._walls = {_scaled(wall, self._unit): wall for wall in walls if wall[0] != wall[1]}
        self._stretches: dict[tuple[Square, Square], list[Segment] | None] = {}
        self._likely: dict[Point, deque[Segment]] = defaultdict(lambda: deque(maxlen=LIKELY))
        # Everyone looks at everyone after each move, and nearly all those lines are as they were.
        self._known = lru_cache(maxsize=limits.FIGURES**2)(self._line_clear)

    @cached_property
    def _tree(self) -> WallTree:
        return WallTree(list(self._walls))

    @cached_property
    def _fences(self) -> Fences:
        return Fences(self._walls, self._unit)

    @cached_property
    def _unfenced(self) -> WallTree:
        others = self._fences.others
        return self._tree if len(others) == len(self._walls) else WallTree(others)

    def line_clear(self, start: Square, end: Square) -> bool:
        """Whether nothing blocks the line."""
        return self._known(start, end) if start < end else self._known(end, start)

    def _line_clear(self, start: Square, end: Square) -> bool:
        return not self._blocker(self._centre(start), self._centre(end))

    def _blocker(self, start: Point, end: Point) -> tuple[Segment, ...]:
        """The walls that stopped the last lines from `start` are likely to stop this one too."""
        likely = self._likely[start]
        if found := next(blockers(start, end, likely), ()):
            return found
        found = next(blockers(start, end, self._tree.near(start, end)), ())
        likely.extendleft(found)
        return found

    def clear_along(self, eye: Square, path: "Trail") -> Iterator[int]:
        """The positions on a path that have a clear line to `eye`, in order."""
        origin, waiting = self._centre(eye), [path]
        blocker: tuple[Segment, ...] = ()
        while waiting:
            part = waiting.pop()
            corners = [self._centre(corner) for corner in part.corners]
            if blocker and hides(blocker[0], origin, corners):
                continue
            if part.halves:
                waiting += part.halves[::-1]
            elif not (blocker := self._blocker(origin, corners[0])):
                yield part.start

    def first_block(
        self, start: Square, end: Square, solid: Iterable[Square] = ()
    ) -> tuple[Wall, ...]:
        """The nearest wall that the line crosses, or the two that pinch it; nothing if clear."""
        (sx, sy), dx, dy = start, end[0] - start[0], end[1] - start[1]
        reach = abs(dx) + abs(dy)
        touched = ((x, y) for x, y in solid if 2 * abs(dx * (y - sy) - dy * (x - sx)) <= reach)
        walls, line = self._with(touched), (self._centre(start), self._centre(end))
        return tuple(walls[segment] for segment in nearest_blocker(*line, walls))

    def in_clear_line(
        self, eye: Square, xs: range, ys: range, solid: Iterable[Square] = ()
    ) -> set[Square]:
        """The squares in those columns and rows that have a clear line to `eye`."""
        (ex, ey), unit, walls = eye, self._unit, self._with(solid)
        across = range((xs.start - ex) * unit, (xs.stop - ex) * unit, unit)
        down = range((ys.start - ey) * unit, (ys.stop - ey) * unit, unit)
        tree = self._tree if walls is self._walls else WallTree(list(walls))
        clear = in_clear_line(across, down, walls, self._centre(eye), _clear_of(tree))
        return {(ex + x // unit, ey + y // unit) for x, y in clear}

    def around(self, xs: range, ys: range) -> list[Segment]:
        """At least the walls that touch those columns and rows."""
        unit = self._unit
        box = (xs.start * unit, ys.start * unit), (xs.stop * unit, ys.stop * unit)
        return list(self._tree.within(*box))

    def lit_from(self, light: Corner, xs: range, ys: range) -> set[Square]:
        """The squares in those columns and rows, round a point, with a clear line to it."""
        unit = 10**PLACES
        segments = [_scaled(self._walls[each], unit) for each in self.around(xs, ys)]
        ex, ey = (round(number * unit) for number in light)
        across = range(xs.start * unit + unit // 2 - ex, xs.stop * unit - ex, unit)
        down = range(ys.start * unit + unit // 2 - ey, ys.stop * unit - ey, unit)
        clear = in_clear_line(across, down, segments, (ex, ey), _clear_of(WallTree(segments)))
        return {((ex + x) // unit, (ey + y) // unit) for x, y in clear}

    def step_clear(self, start: Square, end: Square) -> bool:
        """Whether a figure can step to a neighbouring square. Nobody stands astride a wall."""
        if self._fences.part(start, end):
            return False
        near = self._across_stretch(start, end)
        if near == []:
            return True
        line = (sx, sy), (ex, ey) = self._centre(start), self._centre(end)
        if near is None:
            return _clear_of(self._tree)(*line) and not _astride(line[1], self._tree.near(*line))
        left, right = (sx, ex) if sx < ex else (ex, sx)
        top, bottom = (sy, ey) if sy < ey else (ey, sy)
        near = [
            w
            for w in near
            if not (w[0] > right or w[2] < left or w[1] < top > w[3] or w[1] > bottom < w[3])
        ]
        return not (near and (any(blockers(*line, near)) or _astride(line[1], near)))

    def _across_stretch(self, start: Square, end: Square) -> list[Segment] | None:
        """The walls, fences apart, that meet a step's stretch of a row or column, if few do."""
        x, y = min(end, start)
        if start[1] == end[1]:
            ends = (x - x % STRETCH, y), (x - x % STRETCH + STRETCH, y)
        elif start[0] == end[0]:
            ends = (x, y - y % STRETCH), (x, y - y % STRETCH + STRETCH)
        else:
            return None
        if ends not in self._stretches:
            (sx, sy), (ex, ey) = line = self._centre(ends[0]), self._centre(ends[1])
            dx, dy = ex - sx, ey - sy
            near = list(islice(self._unfenced.near(*line), CROWDED))
            self._stretches[ends] = (
                None
                if len(near) == CROWDED
                else [
                    (ax, ay, bx, by)
                    for ax, ay, bx, by in near
                    if (dx * (ay - sy) - dy * (ax - sx)) * (dx * (by - sy) - dy * (bx - sx)) <= 0
                ]
            )
        return self._stretches[ends]

    def _with(self, solid: Iterable[Square]) -> dict[Segment, Wall]:
        extra = {_scaled(wall, self._unit): wall for square in solid for wall in sides(square)}
        return self._walls | extra if extra else self._walls

    def _centre(self, square: Square) -> Point:
        return square[0] * self._unit + self._unit // 2, square[1] * self._unit + self._unit // 2


class Trail:
    """A path in halves and quarters, each in its box: one wall often hides a whole box."""

    def __init__(self, squares: Sequence[Square], start: int = 0) -> None:
        self._squares, self.start = squares, start
        xs, ys = zip(*squares, strict=True)
        self.corners = {(x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))}

    @cached_property
    def halves(self) -> tuple["Trail", ...]:
        """A single square has none."""
        squares, half = self._squares, len(self._squares) // 2
        if not half:
            return ()
        return Trail(squares[:half], self.start), Trail(squares[half:], self.start + half)


def _astride(point: Point, walls: Iterable[Segment]) -> bool:
    return any(lies_on(point, wall) for wall in walls)


def _clear_of(tree: WallTree) -> Callable[[Point, Point], bool]:
    return lambda start, end: not any(blockers(start, end, tree.near(start, end)))


def _scaled(wall: Wall, unit: int) -> Segment:
    """From its left end."""
    (ax, ay), (bx, by) = wall if wall[0] < wall[1] else wall[::-1]
    return round(ax * unit), round(ay * unit), round(bx * unit), round(by * unit)


@lru_cache(maxsize=4)
def indexed(walls: tuple[Wall, ...], solid: frozenset[Square]) -> Walls:
    """The index for a layout, shared by every board that has it."""
    return Walls([*walls, *(wall for square in sorted(solid) for wall in sides(square))])
