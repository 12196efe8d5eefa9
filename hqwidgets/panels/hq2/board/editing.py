"""What each tool of the board's editor does."""

from dataclasses import replace
from itertools import count
from typing import Literal, get_args

from hqwidgets.resolver.hq2 import Board, Door, Figure
from hqwidgets.resolver.hq2.grid.figure import SAMPLE_SCORES
from hqwidgets.resolver.hq2.grid.squares import Facing, Square, Wall, side_of
from hqwidgets.resolver.hq2.grid.walls import covers, cut

Tool = Literal["play", "wall", "door", "secret", "solid", "obstacles", "dark", "heroes", "monsters"]
TOOLS: tuple[Tool, ...] = get_args(Tool)
EDGE_TOOLS = ("wall", "door", "secret")

# A stroke takes a side only where it runs close to the middle of it, and so spares the cross walls.
NEAR = 0.3


def nearest_side(x: float, y: float, *, strict: bool) -> Wall | None:
    """The side of a square that is closest to a point."""
    gaps: dict[Facing, float] = {
        "west": x % 1,
        "east": 1 - x % 1,
        "north": y % 1,
        "south": 1 - y % 1,
    }
    nearest, second, *_ = sorted(gaps, key=lambda facing: gaps[facing])
    if strict and not gaps[nearest] < NEAR < gaps[second]:
        return None
    return side_of((int(x), int(y)), nearest)


def has(board: Board, tool: Tool, square: Square, side: Wall) -> bool:
    """Whether what the tool makes is there already, in which case it takes it away."""
    if tool == "wall":
        return any(covers(wall, side) for wall in board.walls)
    if tool in ("door", "secret"):
        return any(each.span == side and each.secret == (tool == "secret") for each in board.doors)
    if tool in ("heroes", "monsters"):
        return any(figure.square == square for figure in board.figures)
    return square in getattr(board, tool)


def with_side(board: Board, tool: Tool, side: Wall, *, present: bool) -> Board:
    """A side holds a wall, a door or nothing."""
    walls = cut(board.walls, side)
    doors = [door for door in board.doors if door.span != side]
    if present and tool == "wall":
        walls.append(side)
    elif present:
        doors.append(Door(side, secret=tool == "secret"))
    return replace(board, walls=tuple(walls), doors=tuple(doors))


def with_square(board: Board, tool: Tool, square: Square, *, present: bool) -> Board:
    """Make a square solid, obstructed or dark, or no longer so."""
    squares = getattr(board, tool)
    return replace(board, **{tool: squares | {square} if present else squares - {square}})


def with_figure(board: Board, side: str, kind: str, square: Square) -> Board:
    """Add a figure with sample scores, named `kind` and a number."""
    taken = {figure.name for figure in board.figures}
    name = next(name for number in count(1) if (name := f"{kind} {number}") not in taken)
    scores = replace(SAMPLE_SCORES, shield="white" if side == "heroes" else "black")
    return board.with_figures([*board.figures, Figure(name, square, "north", side, fighter=scores)])


def without_figure(board: Board, square: Square) -> Board:
    """Remove whoever stands there, from the board and from everyone's memory."""
    return board.without({figure.name for figure in board.figures if figure.square == square})


def resized(board: Board, width: int, height: int) -> Board:
    """Terrain past the new edges is dropped, as is any picture. A figure there is refused."""

    def inside(squares: frozenset[Square]) -> frozenset[Square]:
        return frozenset((x, y) for x, y in squares if x < width and y < height)

    solid, obstacles, dark = inside(board.solid), inside(board.obstacles), inside(board.dark)
    markers = tuple(each for each in board.markers if inside(frozenset([each.square])))
    picture = board.picture if (width, height) == (board.width, board.height) else ""
    return replace(
        board,
        width=width,
        height=height,
        solid=solid,
        obstacles=obstacles,
        dark=dark,
        markers=markers,
        picture=picture,
    )
