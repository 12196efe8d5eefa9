"""The encounter's board: what the BM is doing on it, and the move that a gesture stands for."""

from dataclasses import dataclass, replace
from math import dist
from typing import Any, Literal, TypeVar

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import translator
from hqwidgets.panels.fight import chips
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.screen import Drawer
from hqwidgets.panels.hq2.board import fog_layer
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.map_file import MapFile
from hqwidgets.panels.hq2.board.picture import Picture
from hqwidgets.panels.hq2.encounter import board_view, quest
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.hq2 import Board, Fight, Figure, classic_board, moves
from hqwidgets.resolver.hq2.battle import cast
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove
from hqwidgets.resolver.hq2.grid.rooms import has
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS, Facing, Square
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage import pictures
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action

K = TypeVar("K", bound=KeptFight)

PLAIN_BOARD = 12, 9


@dataclass(frozen=True)
class TableTop:
    """The part that an encounter holds as `top`. While `placing`, moves are free and unseen.

    While `fogging`, gestures come here. `cursor` is the square that the fog or a note is about.
    A map that is opened goes `under` the present fight, or else starts a new one.
    """

    placing: bool = False
    editor: FacingBoard | None = None
    fogging: bool = False
    cursor: Square = (0, 0)
    under: bool = False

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
    def work_on(self, owner: KeptFight, *, task: Literal["play", "place", "fog"]) -> KeptFight:
        """Go to the board, to play, to place figures or to change the fog."""
        cursor = next((each.square for each in owner.position.party), (0, 0))
        return _at_board(owner, TableTop(task == "place", fogging=task == "fog", cursor=cursor))

    @leaving_action
    def open_editor(self, owner: KeptFight) -> KeptFight:
        """Start drawing on the board."""
        board = _board(owner)
        cursor = next((each.square for each in board.figures), (0, 0))
        editor = FacingBoard(board=board, rules=owner.rules, controls=("edit",), cursor=cursor)
        return _at_board(owner, TableTop(editor=editor.pick_tool(tool="wall")))

    @leaving_action
    def lay_board(self, owner: KeptFight, *, kind: str) -> KeptFight:
        """Play on a "plain" board, on the "classic" one, or on "none"."""
        board = {"classic": classic_board(), "plain": Board(*PLAIN_BOARD)}.get(kind)
        return _at_board(owner.played(moves.LayBoard(board)), TableTop(placing=board is not None))

    @leaving_action
    def reveal_all(self, owner: KeptFight, *, shown: bool) -> KeptFight:
        """Show the players the whole map, or none of it."""
        return _at_board(owner.played(moves.Reveal(shown=shown)), TableTop())

    @action
    def tap(self, owner: KeptFight, *, x: float, y: float) -> KeptFight:
        """Show the players a room, or hide it if they have it."""
        square = _board(owner).square("square", (int(x), int(y)))
        move = moves.Reveal(square, shown=not has(owner.position.seen_so_far.known, square))
        return owner.played(move).edited(top=replace(self, cursor=square))

    @action
    def key(self, owner: KeptFight, *, arrow: Facing | None, **_: Any) -> KeptFight:
        """Move the cursor, or with no arrow, tap where it is."""
        (x, y), board = self.cursor, _board(owner)
        if arrow is None:
            return self.tap(owner, x=x, y=y)
        dx, dy = AHEAD[one_of("arrow", arrow, FACINGS)]
        cursor = max(0, min(board.width - 1, x + dx)), max(0, min(board.height - 1, y + dy))
        return owner.edited(top=replace(self, cursor=cursor))

    @leaving_action
    def read(self, owner: KeptFight, *, x: float, y: float) -> KeptFight:
        """Open the note on a marker."""
        top = replace(self, cursor=_board(owner).square("square", (int(x), int(y))))
        return owner.edited(top=top, screen=owner.screen.open(owner, drawer="marker"))

    @action
    def go_there(self, owner: KeptFight, *, who: str, overrule: bool = False) -> KeptFight:
        """Take a figure to the marker whose note is open."""
        moved = owner.played(self.going(_board(owner).figure(who), self.cursor), overrule=overrule)
        return moved.edited(screen=moved.screen.close())

    def on_map(self, owner: K, shelf: Shelf, found: ReadMap) -> K:
        """With the report open, and the figures yet to be placed. The fight keeps the picture."""
        t = translator(found.lang)
        present = owner.fight.fighters
        staying = present if self.under else owner.roster.setting_out(present)
        names = {each.name for each in staying}
        figures = [each for each in found.board.figures if each.name not in names]
        sheets = quest.sheets(figures, owner.roster.bestiary(t, owner.game.name))
        turn = {"round": owner.position.round, "up": owner.position.up} if self.under else {}
        battle = cast.on_board(Battle((*staying, *sheets), **turn), found.board)
        if self.under:
            after = owner.starting(battle, "board-changed")
        else:
            after = owner.added(battle, quest.title(t, found))
        pictures.shelve(shelf, found.picture)
        return after.edited(
            top=TableTop(placing=True),
            map_file=MapFile.of(quest.with_matching(t, found, figures, sheets)),
            pictures=tuple(dict.fromkeys(filter(None, (*after.pictures, after.picture)))),
            screen=replace(after.screen.close(), drawer="quest", shows_list=False),
        )

    def drawers(self, ui: Ui, fight: Fight, map_file: MapFile) -> dict[str, Drawer]:
        """Whatever concerns the board and is not needed in a turn. `ui` is the owner's."""
        board, order = fight.board, ui.panel.order
        drawers: dict[str, Drawer] = {"board": lambda: self._options(ui, fight, map_file)}
        if quest.has_text(board, map_file):
            drawers["quest"] = lambda: quest.drawer(ui, board, map_file)
        if board:
            drawers["marker"] = lambda: quest.marker_card(ui, board, self.cursor, order.attacker)
        return drawers

    def _options(self, ui: Ui, fight: Fight, map_file: MapFile) -> list[Block | None]:
        t, board, order = ui.t, fight.board, ui.panel.order
        boards = [
            ui.button("top.lay_board", t("fight.plain-board"), kind="plain"),
            ui.button("top.lay_board", t("board.classic"), kind="classic"),
            ui.button("top.lay_board", t("fight.no-board"), kind="none") if board else None,
        ]
        return [
            *(board_view.options(ui, fight, order, self.editor) if board else ()),
            Group("menu", boards, t("table-top.another" if board else "table-top.lay")),
            map_file.picker(ui),
            ui.toggle("top.under", t("table-top.under")),
        ]

    def view(self, ui: Ui, fight: Fight, order: moves.Strike, _: MapFile) -> list[Block | None]:
        """The board with its buttons, if there is one. `ui` is the owner's."""
        if self.editor:
            return board_view.editing(ui.inside("top.editor"), self.editor)
        if fight.board is None:
            return []
        if self.fogging:
            return board_view.fogging(ui, fight, order, self.cursor)
        return board_view.playing(ui, fight, order, placing=self.placing)


def _board(owner: KeptFight) -> Board:
    board: Board = owner.position.staged(owner.rules, ())
    return board


def _at_board(owner: KeptFight, top: TableTop) -> KeptFight:
    return owner.edited(top=top, screen=replace(owner.screen.close(), shows_list=False))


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
    picture = chips.on_tokens(picture, known.fighters)
    picture, battle = replace(picture, hint="", fixed=True, fills=True), known.position
    is_old_link = battle.party and not battle.fog.explored
    return [picture if is_old_link else fog_layer.covered(picture, battle.fog.known), legend]
