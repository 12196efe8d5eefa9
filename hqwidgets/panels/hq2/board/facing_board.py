"""The facing board's actions. `state` has its fields, and `view` draws it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.panels.hq2.board import editing, view
from hqwidgets.panels.hq2.board.editing import EDGE_TOOLS, Tool
from hqwidgets.panels.hq2.board.state import BoardState, Edit
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.resolver.checks import evolved, instance, one_of, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import InputError, forbid
from hqwidgets.resolver.hq2 import Board, Character, classic_board
from hqwidgets.resolver.hq2.battle import cast
from hqwidgets.resolver.hq2.grid import locating, movement, retreat
from hqwidgets.resolver.hq2.grid.locating import Event
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS, Facing, Square, Wall, side_of
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.storage import pictures
from hqwidgets.storage.codec import encode
from hqwidgets.storage.diffs import between
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.history import logged
from hqwidgets.ui.panel import action, leaving_action


@dataclass(frozen=True, kw_only=True)
class FacingBoard(BoardState):
    """A board to try things on. It has no order of play, and nobody on it is ever hurt."""

    def check_name(self, field: str, name: object) -> None:
        """Refuse a name, given for `selected` or `target`, that would silently fall back."""
        figures = self.board.figures if field == "selected" else self.enemies
        one_of(field, name, [*(figure.name for figure in figures), ""])

    def edited(self, **changes: Any) -> Self:
        """A change to a figure can be undone. Selecting the target turns the attack round."""
        if "board" in changes:
            return self._after(Event(instance("board", changes["board"], Board)))
        for field in changes.keys() & {"selected", "target"}:
            self.check_name(field, changes[field])
        if "selected" in changes and changes["selected"] == self.target:
            changes["target"] = self.selected
        if "roller" not in changes:
            return super().edited(**self._moving_on, **changes)
        if self.roller and self.roller_is == "given":
            same = self.roller.typed == getattr(changes["roller"], "typed", None)
            changes["roller_is"] = "given" if same else "typed"
        return super().edited(**changes)

    @property
    def _moving_on(self) -> dict[str, Any]:
        """The roller goes with its attack, unless the reader has typed in it."""
        return {"roller": None} if self.roller_is == "given" else {"roller_is": "earlier"}

    @action
    def tap(self, *, x: float, y: float, overrule: bool = False) -> Self:
        """Walk to an empty square, turn the selected figure, target an enemy or select anyone."""
        square, figure = self.board.square("square", (int(x), int(y))), self.figure
        tapped = next((each for each in self.shown.figures if each.square == square), None)
        if figure is None:
            return self
        if tapped is None:
            return self.drag(name=self.selected, x=square[0], y=square[1], overrule=overrule)
        if tapped.name == self.selected:
            return self.turn(by=1, overrule=overrule)
        aims = "line" in self.controls or "attack" in self.controls
        if aims and tapped.side != figure.side and tapped.name != self.target:
            return self.edited(target=tapped.name)
        return self.edited(selected=tapped.name) if tapped in self.selectable else self

    @action
    def drag(self, *, name: str, x: int, y: int, gesture: str = "", overrule: bool = False) -> Self:
        """Move a figure. Each report of one drag starts again from where the drag began."""
        start = self.undo() if self._continues(gesture) else self
        walk = movement.move if self.bm_view else movement.venture
        move = walk(start.board, name, (x, y), rules=self.rules, overrule=overrule)
        if not move.path:
            return replace(start, steps=move.steps)
        path = (start.board.figure(name).square, *move.path)
        return replace(start._after(move, gesture), path=path, draws=move.draws or start.draws)

    @action
    def turn(self, *, by: int, overrule: bool = False) -> Self:
        """Turn the selected figure so many quarters clockwise."""
        now = FACINGS.index(self.board.figure(self.selected).facing)
        return self._facing(FACINGS[(now + by) % len(FACINGS)], overrule=overrule)

    @action
    def key(
        self, *, arrow: Facing | None, shift: bool, kind: str = "", overrule: bool = False
    ) -> Self:
        """An arrow key, or Enter. In the editor they move the cursor and use the tool."""
        dx, dy = AHEAD[one_of("arrow", arrow, FACINGS)] if arrow else (0, 0)
        if self.tool == "play":
            if not (self.figure and arrow):
                return self
            if shift:
                return self._facing(arrow, overrule=overrule)
            x, y = self.figure.square
            onward = x + dx, y + dy
            if not (0 <= onward[0] < self.board.width and 0 <= onward[1] < self.board.height):
                raise InputError("board-ends", "arrow", "a step that stays on the board")
            if not self.board.index.step_clear((x, y), onward) and not overrule:
                raise forbid(Rule.TURN, "no-way", "a step that no wall blocks")
            return self.drag(name=self.selected, x=onward[0], y=onward[1], overrule=overrule)
        if arrow and not (shift and self.tool in EDGE_TOOLS):
            return replace(self, cursor=(max(0, self.cursor[0] + dx), max(0, self.cursor[1] + dy)))
        return self._painted([(self.cursor, side_of(self.cursor, arrow or "north"))], "", kind)

    @action
    def paint(self, *, points: list[list[float]], gesture: str, kind: str = "") -> Self:
        """Use the tool along a stroke. `kind` is the word that a new figure is named with."""
        places: list[tuple[Square, Wall]] = []
        for x, y in points:
            if 0 <= x < self.board.width and 0 <= y < self.board.height:
                stroke = self.tool in EDGE_TOOLS and (bool(places) or self._continues(gesture))
                if side := editing.nearest_side(x, y, strict=stroke):
                    places.append(((int(x), int(y)), side))
        return self._painted(list(dict.fromkeys(places)), gesture, kind) if places else self

    def _painted(self, places: list[tuple[Square, Wall]], gesture: str, kind: str) -> Self:
        """The first place of a stroke decides whether the whole stroke adds or removes."""
        board, tool, continues = self.board, self.tool, self._continues(gesture)
        adding = self.history[-1].adding if continues else not editing.has(board, tool, *places[0])
        for square, side in places:
            if editing.has(board, tool, square, side) == adding:
                continue
            if tool in EDGE_TOOLS:
                board = editing.with_side(board, tool, side, present=adding)
            elif tool not in ("heroes", "monsters"):
                board = editing.with_square(board, tool, square, present=adding)
            elif not continues and square == places[0][0]:
                board = (
                    editing.with_figure(board, tool, kind, square)
                    if adding
                    else editing.without_figure(board, square)
                )
        start = self.undo() if continues else self
        return replace(start._after(Event(board), gesture, adding=adding), cursor=places[-1][0])

    @leaving_action
    def pick_tool(self, *, tool: Tool) -> Self:
        """Enter the editor, or leave it."""
        return self.edited(tool=tool, cursor=self.figure.square if self.figure else self.cursor)

    @action
    def resize(self) -> Self:
        """Take the typed size."""
        size = self.new_width or self.board.width, self.new_height or self.board.height
        return self._after(Event(editing.resized(self.board, *size)))

    @leaving_action
    def lay_out(self, *, classic: bool) -> Self:
        """Change the terrain for the classic board, or for none, and keep the figures."""
        terrain = classic_board() if classic else Board(self.board.width, self.board.height)
        return self._after(Event(terrain.with_figures(self.board.figures)))

    def on_map(self, shelf: Shelf, found: ReadMap) -> Self:
        """A map with no figures gets ours, so that there is someone to look round."""
        board = found.board
        pictures.shelve(shelf.scratch(), found.picture)
        if not board.figures:
            board = cast.opening(map(Character.of_figure, self.board.figures), board).staged(
                self.rules
            )
        return replace(self._after(Event(board)), title="free", draws=())

    @action
    def swing_door(self, *, door: int) -> Self:
        """Open a shut door, or shut an open one."""
        return self._after(Event(self.board.with_door_swung(door)))

    @action
    def next_round(self) -> Self:
        """Start a new round."""
        return replace(self._after(retreat.next_round(self.board)), draws=())

    @action
    def hide(self, *, overrule: bool = False) -> Self:
        """The selected figure passes Hide in Shadows."""
        return self._after(locating.hide_in_shadows(self.board, self.selected, overrule=overrule))

    @action
    def perceive(self, *, enemy: str) -> Self:
        """The selected figure finds an enemy with Perception."""
        return self._after(locating.perceive(self.board, self.selected, enemy))

    @action
    def warn(self) -> Self:
        """The selected figure tells its side what it knows."""
        return self._after(locating.warn_party(self.board, self.selected))

    @action
    def roll(self, dice: Dice, *, overrule: bool = False) -> Self:
        """Make the attack. Only now does a shooter learn of something in the dark."""
        actual = self._prospect_on(self.board)
        if not actual.possible and not overrule:
            if self.prospect and self.prospect.possible:
                raise forbid(Rule.MISSILES, "unseen-obstacle", "nothing hidden in the way")
            raise forbid(actual.why_not[0].rule, "cannot-attack", "an attack that is possible")
        board = retreat.record_attack(self.board, self.selected, self.target, self.kind)
        attacks = self.board.figure(self.selected).fighter.attacks_per_turn
        roller = self._roller(actual, attacks).roll(dice)
        return self._after(Event(board))._opening(roller, overrule=overrule)

    @action
    def roll_drawn(self, dice: Dice, *, attack: int, overrule: bool = False) -> Self:
        """Roll one of the attacks that a retreat has drawn."""
        drawn = self.draws[whole("attack", attack, 0, len(self.draws) - 1)]
        return self._opening(self._roller(drawn, 1).roll(dice), overrule=overrule)

    def _opening(self, roller: DiceRoller, *, overrule: bool) -> Self:
        if self.roller_is != "given" and not overrule:
            raise forbid(None, "replace-roller", "a confirmation")
        return replace(self, roller=roller, roller_is="given")

    def _roller(self, attack: Prospect, attacks: int) -> DiceRoller:
        weapon, armour = dict(vars(attack.attack)), dict(vars(attack.defence))
        return DiceRoller(
            attack=weapon.pop("dice"),
            defence=armour.pop("dice"),
            attacks=attacks,
            body=self.board.figure(attack.target).fighter.body,
            rules=self.rules,
            **weapon,
            **armour,
        )

    @leaving_action
    def close_roller(self) -> Self:
        """Put the roller away."""
        return replace(self, roller=None, roller_is="given")

    @leaving_action
    def undo(self) -> Self:
        """Take back the last move or edit."""
        if not self.history:
            return self
        last = self.history[-1]
        return self._showing(last.undone(self.board), history=self.history[:-1], draws=last.draws)

    def _facing(self, facing: Facing, *, overrule: bool) -> Self:
        return self._after(movement.turn(self.board, self.selected, facing, overrule=overrule))

    def _continues(self, gesture: str) -> bool:
        return bool(gesture and self.history) and self.history[-1].gesture == gesture

    def _after(self, event: Event, gesture: str = "", *, adding: bool = True) -> Self:
        seen = locating.look_around(retreat.parted(event.board))
        changes = tuple(between(encode(self.board), encode(seen.board)))
        edit = Edit(changes, gesture, adding, self.draws)
        history = logged(self.history, edit) if changes else self.history
        return self._showing(seen.board, history=history, steps=event.steps + seen.steps)

    def _showing(self, board: Board, **changes: Any) -> Self:
        cleared = replace(self, steps=(), path=(), **self._moving_on)
        return replace(cleared, board=board, new_width=None, new_height=None, **changes)

    def shared(self) -> tuple[Self, list[str]]:
        """With no picture."""
        bare = replace(self, board=evolved(self.board, picture=""))
        return bare, ["pictures"] * bool(self.board.picture)

    def caption(self, ui: Ui) -> str:
        """The scene's title. It never changes, so the board never moves under a finger."""
        return ui.t(f"scene.{self.title}")

    view = view.blocks
