"""Walls that run along the grid from corner to corner, as one bit for each side of a square."""

from collections import defaultdict
from collections.abc import Iterable

from hqwidgets.resolver import limits
from hqwidgets.resolver.hq2.grid.geometry import Segment
from hqwidgets.resolver.hq2.grid.squares import Square


class Fences:
    """A step along a row or column crosses a fence or misses it: it never meets one's end.

    Each wall runs from its lesser end, at `unit` to a square. Those that are no fence are `others`.
    """

    def __init__(self, walls: Iterable[Segment], unit: int) -> None:
        self._upright: dict[int, int] = defaultdict(int)
        self._level: dict[int, int] = defaultdict(int)
        self.others: list[Segment] = []
        for wall in walls:
            ax, ay, bx, by = wall
            if (ax != bx and ay != by) or ax % unit or ay % unit or bx % unit or by % unit:
                self.others.append(wall)
            elif ax == bx:
                self._upright[ax // unit] |= _bits_below(by // unit) - _bits_below(ay // unit)
            else:
                self._level[ay // unit] |= _bits_below(bx // unit) - _bits_below(ax // unit)

    def part(self, start: Square, end: Square) -> bool:
        """Whether two neighbouring squares of the board share a side that is fenced."""
        x, y = max(end, start)
        if start[1] == end[1]:
            return bool(self._upright[x] >> y & 1)
        return start[0] == end[0] and bool(self._level[y] >> x & 1)


def _bits_below(count: int) -> int:
    return (1 << min(count, limits.BOARD_SIDE)) - 1 if count > 0 else 0
