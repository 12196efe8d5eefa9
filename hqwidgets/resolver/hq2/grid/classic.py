"""The classic HeroQuest board: 22 rooms, and corridor everywhere else."""

from functools import cache

from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.squares import AHEAD, side_of
from hqwidgets.resolver.hq2.grid.walls import joined

WIDTH, HEIGHT = 26, 19

# x, y, width, height. Square (17, 13) is in two rooms, and belongs to the later one.
ROOMS = (
    *((1, 1, 4, 3), (5, 1, 4, 3), (9, 1, 3, 5), (14, 1, 3, 5), (17, 1, 4, 4), (21, 1, 4, 4)),
    *((1, 4, 4, 5), (5, 4, 4, 5), (10, 7, 6, 5), (17, 5, 4, 4), (21, 5, 4, 4)),
    *((1, 10, 4, 4), (5, 10, 2, 3), (7, 10, 2, 3), (17, 10, 4, 4), (21, 10, 4, 4)),
    *((1, 14, 4, 4), (5, 13, 4, 5), (9, 13, 3, 5), (14, 13, 4, 5), (18, 14, 3, 4), (21, 14, 4, 4)),
)


@cache
def classic_board() -> Board:
    """The 26 x 19 board with its walls, and no doors yet."""
    room_of = {
        (x, y): room
        for room, (left, top, width, height) in enumerate(ROOMS)
        for x in range(left, left + width)
        for y in range(top, top + height)
    }
    edges = {
        side_of((x, y), facing)
        for (x, y), room in room_of.items()
        for facing, (dx, dy) in AHEAD.items()
        if room_of.get((x + dx, y + dy)) != room
    }
    return Board(WIDTH, HEIGHT, joined(tuple(edges)))
