"""The board: its walls, its light, its figures, and what can be seen from where."""

from collections.abc import Iterable
from copy import copy
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import product
from math import dist

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import (
    distinct_names,
    evolved,
    flag,
    one_of,
    settle,
    several,
    text,
    whole,
)
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.squares import FACINGS, Facing, Square, Wall, square_on
from hqwidgets.resolver.hq2.grid.walls import Walls, checked_wall, indexed, joined


@dataclass(frozen=True)
class Door:
    """A wall while it is shut. It goes in a gap: a wall drawn under it would still block.

    To the players, a `secret` door is wall until a hero finds it, opens it or sees it open.
    A `window` is open to sight, but not to movement until someone opens it like a door.
    """

    span: Wall
    open: bool = False
    secret: bool = False
    window: bool = False

    def __post_init__(self) -> None:
        settle(self, span=checked_wall("doors", self.span), open=flag("open", self.open))
        settle(self, secret=flag("secret", self.secret), window=flag("window", self.window))
        settle(self, open=self.open or self.window)

    @property
    def squares(self) -> list[Square]:
        """Those from which it can be reached, which may lie off the board."""
        (ax, ay), (bx, by) = self.span
        x, y = int((ax + bx) / 2), int((ay + by) / 2)
        return list(filter(self.is_beside, product(range(x - 1, x + 2), range(y - 1, y + 2))))

    def is_beside(self, square: Square) -> bool:
        """Whether a figure there can reach it."""
        (ax, ay), (bx, by) = self.span
        return dist(((ax + bx) / 2, (ay + by) / 2), (square[0] + 0.5, square[1] + 0.5)) < 1


@dataclass(frozen=True)
class Marker:
    """A label for the BM, such as a chest or a trap, perhaps with a `note`. No rule reads it."""

    square: Square
    label: str
    entrance: bool = False
    note: str = ""

    def __post_init__(self) -> None:
        square = square_on("markers", self.square, limits.BOARD_SIDE, limits.BOARD_SIDE)
        settle(self, square=square, label=text("label", self.label, limits.NAME))
        settle(self, entrance=flag("entrance", self.entrance))
        settle(self, note=text("note", self.note, limits.QUEST_TEXT))


@dataclass(frozen=True)
class Board:
    """Square (x, y) spans x..x+1 and y..y+1, and walls are segments between such points.

    `solid` squares block everything. `obstacles`, such as a stack of crates, block movement and
    missiles but not sight, as figures do. Squares are lit unless they are `dark`.
    `picture` names a background that is kept elsewhere. `notes` are a quest's text, for the BM.
    """

    width: int
    height: int
    walls: tuple[Wall, ...] = ()
    _: KW_ONLY
    doors: tuple[Door, ...] = ()
    solid: frozenset[Square] = frozenset()
    obstacles: frozenset[Square] = frozenset()
    dark: frozenset[Square] = frozenset()
    figures: tuple[Figure, ...] = ()
    markers: tuple[Marker, ...] = ()
    picture: str = ""
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        walls = several("walls", self.walls, object, limits.WALLS)
        settle(
            self,
            width=whole("width", self.width, 1, limits.BOARD_SIDE),
            height=whole("height", self.height, 1, limits.BOARD_SIDE),
            walls=tuple(checked_wall("walls", wall) for wall in walls),
            doors=several("doors", self.doors, Door, limits.WALLS - len(walls)),
            markers=several("markers", self.markers, Marker, limits.MARKERS),
            picture=text("picture", self.picture, limits.NAME),
            notes=tuple(
                text("notes", each, limits.QUEST_TEXT)
                for each in several("notes", self.notes, object, limits.MARKERS)
            ),
        )
        for name in ("solid", "obstacles", "dark"):
            squares = several(name, getattr(self, name), object, limits.BOARD_SIDE**2)
            settle(self, **{name: frozenset(self.square(name, each) for each in squares)})
        self._place(self.figures)

    def line_clear(self, start: Square, end: Square) -> bool:
        """Whether no wall, shut door or solid square blocks the line from centre to centre."""
        return self.index.line_clear(self.square("start", start), self.square("end", end))

    def visible(self, square: Square, facing: Facing) -> set[Square]:
        """What a figure there sees: its own square, and lit ones to its front and flanks."""
        x, y = square = self.square("square", square)
        facing = one_of("facing", facing, FACINGS)
        xs = range(x if facing == "east" else 0, x + 1 if facing == "west" else self.width)
        ys = range(y if facing == "south" else 0, y + 1 if facing == "north" else self.height)
        return (self.index.in_clear_line(square, xs, ys) - self.dark) | {square}

    def in_line_with(self, square: Square, solid: Iterable[Square] = ()) -> set[Square]:
        """Every square with a clear line to this one, all round, if `solid` ones block too."""
        return self.index.in_clear_line(square, range(self.width), range(self.height), solid)

    def figure(self, name: str) -> Figure:
        """The figure with that name."""
        names = [figure.name for figure in self.figures]
        return self.figures[names.index(one_of("figure", name, names))]

    def is_free(self, square: Square) -> bool:
        """Whether a figure could be put there."""
        taken = square in self.solid or square in self.obstacles
        return not taken and all(figure.square != square for figure in self.figures)

    def check_free(self, field: str, square: Square, name: str) -> None:
        """Refuse to put a figure on a square that is taken. Not even the BM can stack them."""
        if not self.is_free(square):
            accepts = f"a free square, and {square} is taken"
            raise InputError("square-taken", field, accepts, {"name": name})

    def enemies(self, figure: Figure) -> list[Figure]:
        """The figures on other sides."""
        return [other for other in self.figures if other.side != figure.side]

    def with_figures(self, figures: Iterable[Figure]) -> "Board":
        """The same terrain, not checked again, with other figures."""
        board = copy(self)
        board._place(figures)
        return board

    def updated(self, *figures: Figure) -> "Board":
        """The board with these figures in place of their namesakes."""
        changed = {figure.name: figure for figure in figures}
        return self.with_figures(changed.get(each.name, each) for each in self.figures)

    def without(self, names: set[str]) -> "Board":
        """The board with those figures gone from it, and from everyone's memory."""
        left = (each for each in self.figures if each.name not in names)
        return self.with_figures(each.forgetting(names) for each in left)

    def with_door_swung(self, door: int, *, unnoticed: bool = False) -> "Board":
        """With one door opened or shut. If it was secret, it stays so only if `unnoticed`."""
        was = self.doors[whole("door", door, 0, len(self.doors) - 1)]
        is_open, secret = was.window or not was.open, was.secret and unnoticed
        return self._with_door(door, open=is_open, secret=secret, window=False)

    def with_door_found(self, door: int) -> "Board":
        """With one door no longer secret."""
        return self._with_door(whole("door", door, 0, len(self.doors) - 1), secret=False)

    def _with_door(self, at: int, **changes: bool) -> "Board":
        changed = evolved(self.doors[at], **changes)
        return evolved(self, doors=(*self.doors[:at], changed, *self.doors[at + 1 :]))

    def doors_beside(self, square: Square) -> list[int]:
        """The positions in `doors` of those that a figure on `square` can reach."""
        return [at for at, door in enumerate(self.doors) if door.is_beside(square)]

    def without_secrets(self) -> "Board":
        """With no markers, notes or obstacles in the dark, and seamless wall for secret doors."""
        walls = joined((*self.walls, *(door.span for door in self.doors if door.secret)))
        doors = tuple(door for door in self.doors if not door.secret)
        obstacles = self.obstacles - self.dark
        return evolved(self, walls=walls, doors=doors, obstacles=obstacles, markers=(), notes=())

    def square(self, field: str, square: object) -> Square:
        """The square, if it is on this board."""
        return square_on(field, square, self.width, self.height)

    @cached_property
    def index(self) -> Walls:
        """Everything that blocks sight."""
        shut = (door.span for door in self.doors if not door.open)
        return indexed((*self.walls, *shut), self.solid)

    @cached_property
    def barriers(self) -> Walls:
        """Everything that blocks a step."""
        shut = (door.span for door in self.doors if door.window or not door.open)
        return indexed((*self.walls, *shut), self.solid)

    def _place(self, figures: Iterable[Figure]) -> None:
        placed = several("figures", figures, Figure, limits.FIGURES)
        distinct_names("figures", [figure.name for figure in placed])
        taken = set()
        for figure in placed:
            name, square = figure.name, figure.square
            if square[0] >= self.width or square[1] >= self.height:
                accepts = f"{name!r} to stand within the {self.width} x {self.height} board"
                raise InputError("figure-off-board", "figures", accepts, {"name": name})
            if square in taken or square in self.solid or square in self.obstacles:
                accepts = f"a free square for {name!r}, and {square} is taken"
                raise InputError("square-taken", "figures", accepts, {"name": name})
            taken.add(square)
        settle(self, figures=placed)
