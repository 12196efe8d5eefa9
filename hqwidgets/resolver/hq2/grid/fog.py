"""What the party has explored, and the board cut down to that. The book has no such rule.

Ours is that a hero explores whatever is lit and in a clear line, all round, and the squares next to
them even in the dark. A glimpse of a room shows all of it. Corridors and caves show bit by bit.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from math import ceil, dist, floor

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, settle, several
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.rooms import ROW, Area, Plan, area_of, bounds, box, has, rows_of
from hqwidgets.resolver.hq2.grid.squares import Corner, Square, Wall
from hqwidgets.resolver.hq2.grid.walls import Walls, indexed, joined

FARTHEST = 25  # squares: the length of the classic board's longest corridor
# A room is no more steps across than this, and fills this much of the box round it.
ROOM_STEPS, ROOM_FILLS = 24, 2 / 3
PATCH_STEPS = 4
# A long walk, or a huge party, looks round from only some of its squares.
MOST_LOOKS = 16
# A wall belongs to the squares this far to either side of it: just past the nearest centres.
BESIDE = 0.55


@dataclass(frozen=True)
class Fog:
    """What the party has `explored`, and what the BM has `revealed` besides.

    Each is a hexadecimal number for each row, so that a log holds only the rows that change.
    """

    explored: tuple[str, ...] = ()
    revealed: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in ("explored", "revealed"):
            rows = several(name, getattr(self, name), str, limits.BOARD_SIDE)
            if not all(re.fullmatch(f"[0-9a-f]{{1,{ROW // 4}}}", row) for row in rows):
                raise InputError("kind", name, "rows in hexadecimal", {"kind": "Fog"})
            settle(self, **{name: rows})

    @classmethod
    def of(cls, board: Board, explored: Area, revealed: Area = 0) -> "Fog":
        """From areas."""

        def written(area: Area) -> tuple[str, ...]:
            rows = [*rows_of(area), *[0] * board.height][: board.height]
            return tuple(f"{row:x}" for row in rows) if area else ()

        return evolved(cls(), explored=written(explored), revealed=written(revealed))

    @cached_property
    def areas(self) -> tuple[Area, Area]:
        """The explored and the revealed."""
        explored, revealed = (
            sum(int(row, 16) << y * ROW for y, row in enumerate(rows))
            for rows in (self.explored, self.revealed)
        )
        return explored, revealed

    @property
    def known(self) -> Area:
        """All that the players are shown."""
        return self.areas[0] | self.areas[1]

    def after_looking(self, board: Board, eyes: Sequence[Square]) -> "Fog":
        """With whatever can be seen from those squares."""
        explored, revealed = self.areas
        whole, seen = _whole(board.width, board.height), area_of(eyes)
        if not (eyes and whole & ~explored):
            return self
        if not (board.walls or board.doors or board.solid or board.dark):
            return Fog.of(board, whole, revealed)
        shut = (door.span for door in board.doors if door.secret or not door.open)
        index = indexed((*board.walls, *shut), board.solid)
        for eye in eyes[:: ceil(len(eyes) / MOST_LOOKS)]:
            seen |= _in_view(index, board.dark, eye, board.width, board.height)
        if not (news := seen & ~explored):
            return self
        plan = Plan.of_rooms(board)
        return Fog.of(board, explored | _with_rock(plan, _with_rooms(plan, news)), revealed)


@lru_cache(maxsize=2)
def _whole(width: int, height: int) -> Area:
    return box(range(width), range(height))


@lru_cache(maxsize=limits.FIGURES)
def _in_view(index: Walls, dark: frozenset[Square], eye: Square, width: int, height: int) -> Area:
    x, y = eye
    xs = range(max(0, x - FARTHEST), min(width, x + FARTHEST + 1))
    ys = range(max(0, y - FARTHEST), min(height, y + FARTHEST + 1))
    in_line = index.lit_from((x + 0.5, y + 0.5), xs, ys)
    return area_of([eye, *(at for at in in_line if at not in dark or dist(at, eye) < 2)])  # noqa: PLR2004


def _is_room(plan: Plan, area: Area) -> bool:
    if plan.flooded(area, 1) != area:
        return False
    xs, ys = bounds(area)
    return area.bit_count() >= ROOM_FILLS * len(xs) * len(ys)


def _with_rooms(plan: Plan, seen: Area) -> Area:
    waiting = seen = seen & plan.floor
    while waiting:
        around = plan.flooded(waiting & -waiting, ROOM_STEPS)
        seen |= around if _is_room(plan, around) else 0
        waiting &= ~around
    return seen


def _with_rock(plan: Plan, area: Area) -> Area:
    return area | plan.widened(area & plan.floor) & ~plan.floor


def room_at(board: Board, square: Square) -> Area:
    """The room that a square is in, or else a patch of the corridor or the cave."""
    plan, start = Plan.of_rooms(board), area_of([square])
    if not start & plan.floor:
        return start
    around = plan.flooded(start, ROOM_STEPS)
    return _with_rock(plan, around if _is_room(plan, around) else plan.flooded(start, PATCH_STEPS))


def cut_down(board: Board, known: Area) -> Board:
    """With no terrain but that of the `known` squares, and the walls and doors beside them."""
    if not _whole(board.width, board.height) & ~known:
        return board
    is_known = _probe(known)
    squares = {
        name: frozenset(at for at in getattr(board, name) if has(known, at))
        for name in ("solid", "obstacles", "dark")
    }
    doors = (door for door in board.doors if any(_parts_beside(door.span, is_known)))
    in_order = tuple(sorted(doors, key=lambda door: door.span))
    return evolved(board, walls=_walls_beside(board.walls, known), doors=in_order, **squares)


def _probe(area: Area) -> Callable[[float, float], bool]:
    rows = rows_of(area)
    return lambda x, y: x >= 0 and 0 <= y < len(rows) and bool(rows[int(y)] >> int(x) & 1)


@lru_cache(maxsize=2)
def _walls_beside(walls: tuple[Wall, ...], known: Area) -> tuple[Wall, ...]:
    (xs, ys), is_known = bounds(known), _probe(known)
    near = (
        ((ax, ay), (bx, by))
        for (ax, ay), (bx, by) in walls
        if not (ax < xs.start - 1 > bx or ax > xs.stop + 1 < bx)
        and not (ay < ys.start - 1 > by or ay > ys.stop + 1 < by)
    )
    return joined(tuple(part for wall in near for part in _parts_beside(wall, is_known)))


def _parts_beside(wall: Wall, is_known: Callable[[float, float], bool]) -> Iterator[Wall]:
    """The wall is cut at each line of the grid that runs across it."""
    if not (length := dist(*wall)):
        return
    axis = int(abs(wall[1][1] - wall[0][1]) > abs(wall[1][0] - wall[0][0]))
    start, end = sorted(wall, key=lambda point: point[axis])
    dx, dy = end[0] - start[0], end[1] - start[1]
    nx, ny = BESIDE * dy / length, -BESIDE * dx / length

    def point(line: int) -> Corner:
        across = start[1 - axis] + (line - start[axis]) * (dx / dy if axis else dy / dx)
        across = round(across, 6) if across % 1 else int(across)
        return (across, line) if axis else (line, across)

    def is_beside(part: Wall) -> bool:
        x, y = (part[0][0] + part[1][0]) / 2, (part[0][1] + part[1][1]) / 2
        return is_known(x + nx, y + ny) or is_known(x - nx, y - ny)

    lines = range(max(0, floor(start[axis]) + 1), min(limits.BOARD_SIDE + 1, ceil(end[axis])))
    for is_kept, run in groupby(pairwise([start, *map(point, lines), end]), is_beside):
        if is_kept:
            parts = list(run)
            yield parts[0][0], parts[-1][1]
