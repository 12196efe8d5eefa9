"""What a facing board holds, and what its reader may see of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from hqwidgets.panels.hq2.board.editing import TOOLS, Tool
from hqwidgets.panels.hq2.board.map_file import MapFile
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.resolver import Step, limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, some_of, whole
from hqwidgets.resolver.hq2 import Board, Figure, Rules
from hqwidgets.resolver.hq2.grid import locating
from hqwidgets.resolver.hq2.grid.prospects import ATTACK_KINDS, AttackKind, Prospect, prospect
from hqwidgets.resolver.hq2.grid.squares import Square
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.storage.codec import decode, encode
from hqwidgets.storage.diffs import Change, applied
from hqwidgets.ui.panel import Panel, passing

# The groups of controls that a board can show. A teaching board has only those that it needs.
Control = Literal[
    "line", "knowledge", "attack", "stealth", "party", "overlay", "rounds", "missiles", "edit"
]
Shading = Literal["sight", "party", "damage"]
Aim = Literal["none", "passed", "failed"]

CONTROLS: tuple[Control, ...] = get_args(Control)
SHADINGS: tuple[Shading, ...] = get_args(Shading)
AIMS: tuple[Aim, ...] = get_args(Aim)

BARE_BOARD = Board(
    9, 7, figures=(Figure("1", (2, 3), "east"), Figure("2", (6, 3), "west", "monsters"))
)


@dataclass(frozen=True)
class Edit:
    """A move, a drag or a stroke, which is one `gesture`, and the `draws` that waited before it."""

    changes: tuple[Change, ...]
    gesture: str = ""
    adding: bool = True
    draws: tuple[Prospect, ...] = ()

    def undone(self, board: Board) -> Board:
        """The board as it was. After a mere move, the terrain need not be checked again."""
        data = applied(encode(board), self.changes, forward=False)
        if all(change.at[0] == "figures" for change in self.changes):
            return board.with_figures(decode(tuple[Figure, ...], data.get("figures", [])))
        return decode(Board, data)


@dataclass(frozen=True, kw_only=True)
class BoardState(Panel):
    """`selected` names the figure whose eyes and weapon the view is about.

    It falls back to the first on the board, and `target` to nobody, when the figure goes away.
    """

    board: Board = BARE_BOARD
    rules: Rules = BOOK_RULES
    controls: tuple[Control, ...] = CONTROLS
    title: str = "free"
    selected: str = ""
    target: str = ""
    kind: AttackKind = "melee"
    bm_view: bool = True
    shading: Shading = "sight"
    penalty: int = 0
    aim: Aim = "none"

    tool: Tool = passing("play")
    cursor: Square = passing((0, 0))
    new_width: int | None = passing(None)
    new_height: int | None = passing(None)

    steps: tuple[Step, ...] = ()
    path: tuple[Square, ...] = ()
    draws: tuple[Prospect, ...] = ()
    history: tuple[Edit, ...] = passing(())
    roller: DiceRoller | None = None
    roller_is: Literal["given", "typed", "earlier"] = "given"
    map_file: MapFile = passing(MapFile())

    def __post_init__(self) -> None:
        board = instance("board", self.board, Board)
        settle(
            self,
            rules=instance("rules", self.rules, Rules),
            controls=some_of("controls", self.controls, CONTROLS),
            kind=one_of("kind", self.kind, ATTACK_KINDS),
            bm_view=flag("bm_view", self.bm_view),
            shading=one_of("shading", self.shading, SHADINGS),
            penalty=whole("penalty", self.penalty, 0, limits.DICE),
            aim=one_of("aim", self.aim, AIMS),
            tool=one_of("tool", self.tool, TOOLS),
            cursor=(min(self.cursor[0], board.width - 1), min(self.cursor[1], board.height - 1)),
        )
        for name, size in (("new_width", board.width), ("new_height", board.height)):
            wanted = size if getattr(self, name) is None else getattr(self, name)
            settle(self, **{name: whole(name, wanted, 1, limits.BOARD_SIDE)})
        names = [figure.name for figure in board.figures]
        if self.selected not in names:
            settle(self, selected=names[0] if names else "")
        if self.target not in [enemy.name for enemy in self.enemies]:
            settle(self, target="")

    @property
    def figure(self) -> Figure | None:
        """The selected figure, unless the board is empty."""
        return self.board.figure(self.selected) if self.board.figures else None

    @cached_property
    def shown(self) -> Board:
        """The board as the reader may see it."""
        everything = self.bm_view or self.tool != "play" or not self.figure
        return self.board if everything else locating.as_known_by(self.board, self.selected)

    @property
    def enemies(self) -> list[Figure]:
        """The selected figure's enemies that are on show."""
        return self.shown.enemies(self.figure) if self.figure else []

    @property
    def selectable(self) -> list[Figure]:
        """A figure's own view never passes to an enemy, whose eyes would give the others away."""
        return [each for each in self.shown.figures if self.bm_view or each not in self.enemies]

    @cached_property
    def prospect(self) -> Prospect | None:
        """The attack on the target, as far as the reader can tell."""
        return self._prospect_on(self.shown) if self.target else None

    def _prospect_on(self, board: Board) -> Prospect:
        aimed = None if self.aim == "none" else self.aim == "passed"
        return prospect(
            board,
            self.selected,
            self.target,
            self.kind,
            penalty=self.penalty,
            aimed=aimed,
            rules=self.rules,
        )
