"""The encounter's board. A `FacingBoard` reads each gesture, and the fight takes in the result."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.fight.roster import Troupe
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.map_file import MapFile
from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2 import Board, Rules, classic_board
from hqwidgets.resolver.hq2.battle import cast, deeds
from hqwidgets.resolver.hq2.battle.attacks import Order
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.locating import Event, warn_party
from hqwidgets.resolver.hq2.grid.squares import Facing
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.steps import step
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.panel import action, leaving_action

PLAIN_BOARD = 12, 9


@dataclass(frozen=True, kw_only=True)
class Moving(Troupe[Battle], MapFile):
    """The `order`'s attacker is the selected figure. While `placing`, moves are free and unseen."""

    position: Battle = Battle()
    rules: Rules = BOOK_RULES
    order: Order = Order()
    placing: bool = False
    editor: FacingBoard | None = None

    def table_top(self) -> FacingBoard:
        """The board as that widget would show it."""
        board = self.position.staged(self.rules)
        top = FacingBoard(board=board, rules=self.rules, selected=self.order.attacker)
        enemies = [each.name for each in top.enemies]
        target = self.order.target if self.order.target in enemies else ""
        return evolved(top, target=target, kind=self.order.kind, penalty=self.order.penalty)

    def edited(self, **changes: Any) -> Self:
        """Whatever the editor draws goes into the fight at once, as one entry for the sitting."""
        editor = changes.get("editor")
        if editor is None or self.editor is None:
            return super().edited(**changes)
        after = self
        if editor.board != self.editor.board:
            battle = cast.redrawn(self.position, editor.board)
            after = self._after(battle, [step("", "board-changed")], "terrain")
        return replace(after, editor=None if editor.tool == "play" else editor)

    @action
    def tap(self, *, x: float, y: float, overrule: bool = False) -> Self:
        """Select a figure, target an enemy, turn the selected figure or walk it to a square."""
        top, square = self.table_top(), (int(x), int(y))
        tapped = next((each for each in top.board.figures if each.square == square), None)
        if tapped is None:
            return self.drag(name=top.selected, x=square[0], y=square[1], overrule=overrule)
        if tapped.name == top.selected:
            return self.turn(by=1, overrule=overrule)
        after = top.tap(x=x, y=y)
        return self.edited(order=replace(self.order, attacker=after.selected, target=after.target))

    @action
    def drag(self, *, name: str, x: int, y: int, gesture: str = "", overrule: bool = False) -> Self:
        """Move a figure. Each report of one drag starts again from where the drag began."""
        return self._gesture(
            name, lambda top, free: top.drag(name=name, x=x, y=y, overrule=free), overrule, gesture
        )

    @action
    def turn(self, *, by: int, overrule: bool = False) -> Self:
        """Turn the selected figure."""
        name = self.order.attacker
        return self._gesture(name, lambda top, free: top.turn(by=by, overrule=free), overrule)

    @action
    def key(self, *, arrow: Facing | None, shift: bool, overrule: bool = False, **_: str) -> Self:
        """Step or turn by keyboard."""
        return self._gesture(
            self.order.attacker,
            lambda top, free: top.key(arrow=arrow, shift=shift, overrule=free),
            overrule,
        )

    def _gesture(
        self,
        name: str,
        act: Callable[[FacingBoard, bool], FacingBoard],
        overrule: bool,
        gesture: str = "",
    ) -> Self:
        start = self._rewound(gesture)
        battle, top = start.position, start.table_top()
        before, after = top.board.figure(name), act(top, overrule or self.placing)
        if self.placing:
            figure = evolved(after.board.figure(name), spent=before.spent)
            battle = cast.placed(battle, top.board.updated(figure), name)
            steps = [step("", "placed", who=name)]
        elif after.steps:
            move = Event(after.board, after.steps)
            battle, steps = deeds.moved(battle, name, move, after.draws, overrule=overrule)
        else:
            steps = [step("", "stays", who=name)]
        if battle == self.position:
            return self
        return replace(self, order=replace(self.order, attacker=name))._after(
            battle, steps, gesture
        )

    @action
    def swing_door(self, *, door: int, overrule: bool = False) -> Self:
        """The selected figure opens or shuts a door."""
        name = self.order.attacker
        return self._after(
            *deeds.swing_door(self.position, name, door, self.rules, overrule=overrule)
        )

    @action
    def warn(self) -> Self:
        """The selected figure tells its side what it knows."""
        event = warn_party(self.position.staged(self.rules, ()), self.order.attacker)
        return self._after(*deeds.on_the_board(self.position, event))

    @leaving_action
    def lay_board(self, *, kind: str) -> Self:
        """Play on a "plain" board, on the "classic" one, or on "none"."""
        if kind == "none":
            return self._after(cast.off_board(self.position), [step("", "board-changed")])
        return self.on_map(classic_board() if kind == "classic" else Board(*PLAIN_BOARD))

    def on_map(self, board: Board) -> Self:
        """Carry the fight to another board, where the figures are yet to be placed."""
        after = self._after(cast.on_map(self.position, board), [step("", "board-changed")])
        pictures = dict.fromkeys(filter(None, (*self.pictures, board.picture)))
        return replace(after, placing=True, pictures=tuple(pictures))

    def picture_shelf(self, shelf: Shelf) -> Shelf:
        """The background is saved with the fight."""
        return shelf

    @property
    def picture(self) -> str:
        """The name of the background, if there is one."""
        return self.position.board.picture if self.position.board else ""

    def _unlogged(self) -> Self:
        in_use = tuple(each for each in self.pictures if each == self.picture)
        return replace(super()._unlogged(), pictures=in_use)

    @leaving_action
    def open_editor(self) -> Self:
        """Start drawing on the board."""
        if self.position.board is None:
            raise InputError("no-board", "board", "a fight on a board")
        editor = FacingBoard(board=self.position.board, rules=self.rules, controls=("edit",))
        return replace(self, editor=editor.pick_tool(tool="wall"))

    def _settled(self) -> Self:
        placing = self.placing and self.position.board is not None
        return replace(super()._settled(), editor=None, placing=placing)
