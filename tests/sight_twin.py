"""Sight by brute force: every line against every wall, solving for where the two meet.

It shares no code with the resolver. Coordinates are doubled, so that centres are whole numbers.
"""

from fractions import Fraction
from itertools import product

AHEAD = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def segments(board):
    walls = [*board.walls, *(door.span for door in board.doors if not door.open)]
    for x, y in board.solid:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        walls += zip(corners, corners[1:] + corners[:1], strict=True)
    return [[_doubled(number) for corner in wall for number in corner] for wall in walls]


def _doubled(number):
    return 2 * number if isinstance(number, int) else 2 * Fraction(str(number))


def line_clear(walls, start, end):
    px, py, dx, dy = (
        2 * start[0] + 1,
        2 * start[1] + 1,
        2 * (end[0] - start[0]),
        2 * (end[1] - start[1]),
    )
    touched = set()
    for ax, ay, bx, by in walls:
        # start + t (end - start) = a + u (b - a), with t and u as numerators over `whole`.
        whole = dx * (by - ay) - dy * (bx - ax)
        t = (ax - px) * (by - ay) - (ay - py) * (bx - ax)
        u = (ax - px) * dy - (ay - py) * dx
        side = 1 if whole > 0 else -1
        whole, t, u = whole * side, t * side, u * side
        if 0 < t < whole and 0 < u < whole:
            return False
        if 0 < t < whole and u in (0, whole):
            touched.add((Fraction(t, whole), side if u == 0 else -side))
    return not any((at, -side) in touched for at, side in touched)


def is_astride(walls, square):
    x, y = 2 * square[0] + 1, 2 * square[1] + 1
    return any(
        (bx - ax) * (y - ay) == (by - ay) * (x - ax)
        and min(ax, bx) <= x <= max(ax, bx)
        and min(ay, by) <= y <= max(ay, by)
        for ax, ay, bx, by in walls
        if (ax, ay) != (bx, by)
    )


def sees(board, walls, eye, facing, square):
    dx, dy = AHEAD[facing]
    ahead = (square[0] - eye[0]) * dx + (square[1] - eye[1]) * dy >= 0
    return ahead and square not in board.dark and line_clear(walls, eye, square)


def visible(board, square, facing):
    walls, squares = segments(board), product(range(board.width), range(board.height))
    return {square} | {each for each in squares if sees(board, walls, square, facing, each)}
