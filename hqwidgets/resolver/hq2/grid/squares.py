"""Squares and the four facings. (0, 0) is the top left, and north is toward y = 0."""

from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from hqwidgets.resolver.checks import plain, whole
from hqwidgets.resolver.errors import InputError

Square = tuple[int, int]
Corner = tuple[float, float]
Wall = tuple[Corner, Corner]

Facing = Literal["north", "east", "south", "west"]
FACINGS: tuple[Facing, ...] = get_args(Facing)
AHEAD: dict[Facing, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def square_on(field: str, square: object, width: int, height: int) -> Square:
    """A square of a board of that size."""
    try:
        if isinstance(square := plain(square), Sequence):
            x, y = square
            return whole(field, x, 0, width - 1), whole(field, y, 0, height - 1)
    except ValueError:
        pass
    accepts = f"a square on the board, from (0, 0) to ({width - 1}, {height - 1})"
    raise InputError("off-board", field, accepts, {"x": width - 1, "y": height - 1})


def is_behind(observer: Square, facing: Facing, square: Square) -> bool:
    """The observer's own row is flank, and every square strictly behind that row is rear."""
    dx, dy = AHEAD[facing]
    return (square[0] - observer[0]) * dx + (square[1] - observer[1]) * dy < 0


def facing_toward(observer: Square, square: Square) -> Facing:
    """The facing that looks most directly at a square."""
    x, y = square[0] - observer[0], square[1] - observer[1]
    return max(FACINGS, key=lambda facing: AHEAD[facing][0] * x + AHEAD[facing][1] * y)


def quarter_turns(start: Facing, end: Facing) -> int:
    """0, 1 or 2."""
    clockwise = (FACINGS.index(end) - FACINGS.index(start)) % len(FACINGS)
    return min(clockwise, len(FACINGS) - clockwise)


def steps_between(first: Square, second: Square) -> int:
    """The orthogonal steps from one to the other, on an empty board."""
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def outward_from(centre: Square, width: int, height: int) -> Iterator[Square]:
    """A board's squares by their steps from `centre`, and then by column and row."""
    cx, cy = centre
    for steps in range(max(cx, width) + max(cy, height) + 1):
        for x in range(max(0, cx - steps), min(width, cx + steps + 1)):
            rest = steps - abs(x - cx)
            yield from ((x, y) for y in sorted({cy - rest, cy + rest}) if 0 <= y < height)


def are_neighbours(first: Square, second: Square) -> bool:
    """Whether they share a side or a corner."""
    return max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1


def side_of(square: Square, facing: Facing) -> Wall:
    """One side of a square, from its upper or left end."""
    x, y = square[0] + (facing == "east"), square[1] + (facing == "south")
    return ((x, y), (x, y + 1)) if facing in ("east", "west") else ((x, y), (x + 1, y))


def sides(square: Square) -> list[Wall]:
    """The four walls of a solid square."""
    x, y = square
    nw, ne, sw, se = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
    return [(nw, ne), (ne, se), (sw, se), (nw, sw)]
