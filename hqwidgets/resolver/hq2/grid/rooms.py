"""Which squares are joined to which. A set of squares is an `Area`, so a flood is a few shifts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice, product
from math import ceil, floor

from hqwidgets.resolver import limits
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.squares import Square, Wall

# Square (x, y) is bit y * ROW + x. A row is longer than any board's, so none runs into the next.
Area = int
ROW = 8 * (limits.BOARD_SIDE // 8 + 1)
# A wall is tried a hair to each side, so that one through a centre bars the steps on both.
NUDGE = 4.321e-7


def area_of(squares: Iterable[Square]) -> Area:
    """The squares as an area."""
    bits = bytearray(ROW * limits.BOARD_SIDE // 8)
    for x, y in squares:
        bits[(y * ROW + x) >> 3] |= 1 << (x & 7)
    return int.from_bytes(bits, "little")


def has(area: Area, square: Square) -> bool:
    """Whether a square of the board is in it."""
    return bool(area >> (square[1] * ROW + square[0]) & 1)


def rows_of(area: Area) -> list[int]:
    """Each row's bits, down to the last that has any."""
    return [area >> start & (1 << ROW) - 1 for start in range(0, area.bit_length(), ROW)]


def box(xs: range, ys: range) -> Area:
    """Those columns of those rows."""
    return sum((1 << xs.stop) - (1 << xs.start) << y * ROW for y in ys)


def bounds(area: Area) -> tuple[range, range]:
    """The columns and the rows that it spans."""
    if not area:
        return range(0), range(0)
    top, columns = ((area & -area).bit_length() - 1) // ROW, 0
    rows = rows_of(area >> top * ROW)
    for row in rows:
        columns |= row
    left = (columns & -columns).bit_length() - 1
    return range(left, columns.bit_length()), range(top, top + len(rows))


class Plan:
    """A board's `floor`, and the squares from which no wall bars a step east, or one south."""

    def __init__(self, board: Board, doors: Iterable[Wall]) -> None:
        width, height = board.width, board.height
        east, south = _barred(board.walls, width, height)
        by_doors = _bars(doors, width, height)
        self.whole = box(range(width), range(height))
        self.floor = self.whole & ~area_of(board.solid)
        self._east = self.whole & ~(east | by_doors[0])
        self._south = self.whole & ~(south | by_doors[1])

    @classmethod
    def of_rooms(cls, board: Board) -> "Plan":
        """With every door shut."""
        return cls(board, (door.span for door in board.doors))

    @classmethod
    def of_ways(cls, board: Board) -> "Plan":
        """With the doors as they stand."""
        return cls(board, (door.span for door in board.doors if door.window or not door.open))

    def widened(self, area: Area) -> Area:
        """With whatever is one step away, be it floor or rock."""
        across = (area & self._east) << 1 | area >> 1 & self._east
        down = (area & self._south) << ROW | area >> ROW & self._south
        return (area | across | down) & self.whole

    def flooded(self, area: Area, most: int = limits.BOARD_SIDE**2) -> Area:
        """With all the floor that is joined to it, or as much as `most` steps reach."""
        for _ in range(most):
            if area == (area := area | self.widened(area) & self.floor):
                break
        return area


def _bars(walls: Iterable[Wall], width: int, height: int) -> tuple[Area, Area]:
    east: set[int] = set()
    south: set[int] = set()
    for ((ax, ay), (bx, by)), nudge in product(walls, (-NUDGE, NUDGE)):
        if ay != by:
            east.update(_crossed(((ax + nudge, ay), (bx + nudge, by)), width, height))
        if ax != bx:
            south.update(_crossed(((ay + nudge, ax), (by + nudge, bx)), height, width))
    return area_of((at % ROW, at // ROW) for at in east), area_of(divmod(at, ROW) for at in south)


_barred = lru_cache(maxsize=2)(_bars)


def _crossed(wall: Wall, width: int, height: int) -> Iterator[int]:
    """The bits of the squares whose step east it meets, which are evenly spaced."""
    (ax, ay), (bx, by) = wall
    slope = (bx - ax) / (by - ay)
    across = ax + (0.5 - ay) * slope - 0.5  # in the top row
    first, stop = max(0, ceil(min(ay, by) - 0.5)), min(height, floor(max(ay, by) + 0.5))
    if slope:
        enters, leaves = sorted((-across / slope, (width - across) / slope))
        first, stop = max(first, ceil(enters)), min(stop, ceil(leaves))
    rows = max(0, stop - first) if slope or 0 <= across < width else 0
    return map(int, islice(count(across + first * (ROW + slope), ROW + slope), rows))
