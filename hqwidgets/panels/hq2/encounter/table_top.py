"""The encounter's board: how it is drawn, and the move that a gesture on it stands for."""

from dataclasses import dataclass, replace
from math import dist
from typing import Self, TypeVar

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.playing import Playing, move_button
from hqwidgets.panels.fight.screen import Drawer
from hqwidgets.panels.hq2.board import view as board_view
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.map_file import MapFile, marker_list
from hqwidgets.panels.hq2.board.picture import Picture
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2 import Board, Fight, Figure, classic_board, moves
from hqwidgets.resolver.hq2.battle.state import BattleMove
from hqwidgets.resolver.hq2.grid.squares import Facing, Square
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage import pictures
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Fold, Group, Legend, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import leaving_action

K = TypeVar("K", bound=KeptFight)

PLAIN_BOARD = 12, 9


@dataclass(frozen=True)
class TableTop:
    """The part that an encounter holds as `top`. While `placing`, moves are free and unseen."""

    placing: bool = False
    editor: FacingBoard | None = None

    def going(self, figure: Figure, square: Square) -> BattleMove:
        """The move that takes a figure to a square."""
        if self.placing:
            return moves.Place(figure.name, square, figure.facing)
        return moves.Walk(figure.name, square)

    def facing(self, figure: Figure, facing: Facing) -> BattleMove:
        """The move that turns it."""
        if self.placing:
            return moves.Place(figure.name, figure.square, facing)
        return moves.Pivot(figure.name, facing)

    @leaving_action
    def open_editor(self, owner: Playing) -> Self:
        """Start drawing on the board."""
        board = owner.position.staged(owner.rules, ())
        editor = FacingBoard(board=board, rules=owner.rules, controls=("edit",))
        return replace(self, editor=editor.pick_tool(tool="wall"))

    @leaving_action
    def lay_board(self, owner: Playing, *, kind: str) -> Playing:
        """Play on a "plain" board, on the "classic" one, or on "none"."""
        board = {"classic": classic_board(), "plain": Board(*PLAIN_BOARD)}.get(kind)
        return owner.played(moves.LayBoard(board)).edited(top=TableTop(placing=board is not None))

    def on_map(self, owner: K, shelf: Shelf, found: ReadMap) -> K:
        """The figures are yet to be placed. The background is saved with the fight."""
        after = owner.played(moves.LayBoard(found.board))
        pictures.shelve(shelf, found.picture)
        used = tuple(dict.fromkeys(filter(None, (*owner.pictures, after.picture))))
        return after.edited(top=TableTop(placing=True), pictures=used)

    def drawers(self, ui: Ui, fight: Fight, map_file: MapFile) -> dict[str, Drawer]:
        """Whatever concerns the board and is not needed in a turn. `ui` is the owner's."""
        return {"board": lambda: [_options(ui, fight, map_file, None)]}

    def view(
        self, ui: Ui, fight: Fight, order: moves.Strike, map_file: MapFile
    ) -> list[Block | None]:
        """The board with its buttons, if there is one. `ui` is the owner's."""
        if self.editor:
            inner = ui.inside("top.editor")
            picture, _ = Picture(inner, self.editor).blocks()
            drawn = Group("opened", [picture, *board_view.editor(inner, self.editor)])
            return [drawn]
        if fight.board is None:
            return []
        t, shown = ui.t, _as_widget(fight, order)
        picture, _ = Picture(ui, shown).blocks()
        hint, buttons = t("fight.placing-hint"), None
        if figure := shown.figure:
            key = "fight.spent" if figure.movement is None else "fight.spent-of"
            spent = {"facing": figure.facing, "spent": figure.spent, "of": figure.movement}
            hint = hint if self.placing else t(key, who=figure.name, **spent)
            doors = board_view.doors_at_hand(t, shown.board, figure, secret=True).items()
            buttons = ui.buttons(
                ui.button("turn", t("board.turn-left"), by=-1),
                ui.button("turn", t("board.turn-right"), by=1),
                *(move_button(ui, label, moves.SwingDoor(figure.name, at)) for at, label in doors),
            )
        placing = ui.toggle("top.placing", t("fight.placing"))
        return [replace(picture, hint=hint), map_file.view(ui), buttons, placing]


def _as_widget(fight: Fight, order: moves.Strike) -> FacingBoard:
    board = fight.position.staged(fight.rules)
    shown = FacingBoard(board=board, rules=fight.rules, selected=order.attacker)
    target = order.target if order.target in [each.name for each in shown.enemies] else ""
    return evolved(shown, target=target, kind=order.kind, penalty=order.penalty)


def _options(ui: Ui, fight: Fight, map_file: MapFile, legend: Legend | None) -> Block:
    t, board = ui.t, fight.board
    buttons = ui.buttons(
        ui.button("top.open_editor", t("board.edit")) if board else None,
        ui.button("top.lay_board", t("fight.plain-board"), kind="plain"),
        ui.button("top.lay_board", t("board.classic"), kind="classic"),
        ui.button("top.lay_board", t("fight.no-board"), kind="none") if board else None,
    )
    hint, markers = (Note(t("fight.board-hint")), marker_list(ui, board)) if board else (None, None)
    return Fold(t("fight.board"), [hint, legend, buttons, map_file.picker(ui), markers])


def door_to_find(board: Board | None, who: str) -> int | None:
    """The nearest secret door that a hero has a clear line to."""
    if board is None or (figure := board.figure(who)).side != PLAYERS:
        return None
    in_line = [
        (dist(figure.square, square), at)
        for at, door in enumerate(board.doors)
        if door.secret
        for square in door.squares
        if board.index.line_clear(figure.square, square)
    ]
    return min(in_line)[1] if in_line else None


def for_players(ui: Ui, known: Fight) -> list[Block]:
    """The board of the fight as it is `known` to them, shaded by what the whole party sees."""
    if known.board is None:
        return []
    heroes = [each.name for each in known.living if each.side == PLAYERS]
    selected = known.up if known.up in heroes else "".join(heroes[:1])
    shown = FacingBoard(board=known.board, selected=selected, shading="party")
    picture, legend = Picture(ui, shown).blocks()
    return [replace(picture, hint="", fixed=True), legend]
