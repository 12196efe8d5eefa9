"""A board's walls, scaled to whole numbers and indexed for questions about squares."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import floor
from typing import Any

from hqwidgets.resolver import limits
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.grid.geometry import (
    Point,
    Segment,
    blockers,
    how_far,
    in_clear_line,
    lies_on,
)
from hqwidgets.resolver.hq2.grid.squares import Corner, Square, Wall, sides

# A fractional end is read as a decimal of at most this many places, so 0.1 is exactly a tenth.
PLACES = 9


def checked_wall(field: str, wall: Any) -> Wall:
    """Two points, which may be fractional and may lie off the board."""
    match wall:
        case [[ax, ay], [bx, by]] if all(map(_is_coordinate, (ax, ay, bx, by))):
            return (_rounded(ax), _rounded(ay)), (_rounded(bx), _rounded(by))
    accepts = f"two (x, y) points, each number within {limits.COORDINATE} of 0"
    raise InputError("wall", field, accepts, {"high": limits.COORDINATE})


def _is_coordinate(value: Any) -> bool:
    is_number = isinstance(value, int | float | Fraction)
    return is_number and -limits.COORDINATE <= value <= limits.COORDINATE


def _rounded(value: float) -> float:
    return int(value) if value == int(value) else round(float(value), PLACES)


def joined(walls: Iterable[Wall]) -> tuple[Wall, ...]:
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

    def __init__(self, walls: Sequence[Wall], width: int, height: int) -> None:
        on_grid = all(isinstance(n, int) for wall in walls for corner in wall for n in corner)
        self._unit = 2 if on_grid else 10**PLACES
        self._size = width, height
        self._walls = {_scaled(wall, self._unit): wall for wall in walls if wall[0] != wall[1]}
        self._steps: dict[tuple[Square, Square], bool] = {}
        # A drag asks about the same few lines again and again.
        self.line_clear = lru_cache(maxsize=4096)(self._line_clear)

    def _line_clear(self, start: Square, end: Square) -> bool:
        return not any(blockers(self._centre(start), self._centre(end), self._walls))

    def first_block(
        self, start: Square, end: Square, solid: Iterable[Square] = ()
    ) -> tuple[Wall, ...]:
        """The nearest wall that the line crosses, or the two that pinch it; nothing if clear."""
        walls, line = self._with(solid), (self._centre(start), self._centre(end))
        nearest = min(blockers(*line, walls), key=lambda b: how_far(*line, b[0]), default=())
        return tuple(walls[segment] for segment in nearest)

    def in_clear_line(
        self, eye: Square, xs: range, ys: range, solid: Iterable[Square] = ()
    ) -> set[Square]:
        """The squares in those columns and rows that have a clear line to `eye`."""
        (ex, ey), unit = eye, self._unit
        across = range((xs.start - ex) * unit, (xs.stop - ex) * unit, unit)
        down = range((ys.start - ey) * unit, (ys.stop - ey) * unit, unit)
        clear = in_clear_line(across, down, self._with(solid), self._centre(eye))
        return {(ex + x // unit, ey + y // unit) for x, y in clear}

    def lit_from(self, light: Corner, xs: range, ys: range) -> set[Square]:
        """The squares in those columns and rows, round a point, with a clear line to it."""
        near = {
            self._walls[each] for x in xs for y in ys for each in self._by_square.get((x, y), ())
        }
        unit = 10**PLACES
        segments = [_scaled(wall, unit) for wall in near]
        ex, ey = (round(number * unit) for number in light)
        across = range(xs.start * unit + unit // 2 - ex, xs.stop * unit - ex, unit)
        down = range(ys.start * unit + unit // 2 - ey, ys.stop * unit - ey, unit)
        clear = in_clear_line(across, down, segments, (ex, ey))
        return {((ex + x) // unit, (ey + y) // unit) for x, y in clear}

    def step_clear(self, start: Square, end: Square) -> bool:
        """Whether a figure can step to a neighbouring square. Nobody stands astride a wall."""
        if (start, end) not in self._steps:
            near = {*self._by_square.get(start, ()), *self._by_square.get(end, ())}
            line = self._centre(start), self._centre(end)
            blocked = any(blockers(*line, near)) or any(lies_on(line[1], wall) for wall in near)
            self._steps[start, end] = not blocked
        return self._steps[start, end]

    @cached_property
    def _by_square(self) -> dict[Square, list[Segment]]:
        """For each square, at least the walls that touch it."""
        index = defaultdict(list)
        width, height = self._size
        for segment, wall in self._walls.items():
            (ax, ay), (bx, by) = sorted(wall, key=lambda corner: corner[1])
            for y in range(max(0, floor(ay) - 1), min(height, floor(by) + 1)):
                shares = (
                    [min(1, max(0, (edge - ay) / (by - ay))) for edge in (y, y + 1)]
                    if by > ay
                    else [0, 1]
                )
                left, right = sorted(ax + (bx - ax) * share for share in shares)
                for x in range(max(0, floor(left) - 1), min(width, floor(right) + 2)):
                    index[x, y].append(segment)
        return index

    def _with(self, solid: Iterable[Square]) -> dict[Segment, Wall]:
        extra = {_scaled(wall, self._unit): wall for square in solid for wall in sides(square)}
        return self._walls | extra if extra else self._walls

    def _centre(self, square: Square) -> Point:
        return square[0] * self._unit + self._unit // 2, square[1] * self._unit + self._unit // 2


def _scaled(wall: Wall, unit: int) -> Segment:
    ax, ay, bx, by = (round(number * unit) for corner in wall for number in corner)
    return ax, ay, bx, by


@lru_cache(maxsize=16)
def indexed(walls: tuple[Wall, ...], solid: frozenset[Square], width: int, height: int) -> Walls:
    """The index for a layout, shared by every board that has it."""
    return Walls(
        [*walls, *(wall for square in sorted(solid) for wall in sides(square))], width, height
    )
