"""A whole HQ2 fight, kept from one visit to the next."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import Translator
from hqwidgets.panels.fight.fight_list import FightList
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.playing import AnyFight
from hqwidgets.panels.fight.roster import Roster
from hqwidgets.panels.fight.screen import Spread
from hqwidgets.panels.hq2.board.map_file import MapFile
from hqwidgets.panels.hq2.encounter import (
    advising,
    attack_form,
    card,
    gestures,
    orders,
    players,
    result,
    seats,
    standing,
)
from hqwidgets.panels.hq2.encounter.aid import Aid
from hqwidgets.panels.hq2.encounter.dock import Dock
from hqwidgets.panels.hq2.encounter.sample import sample_fight
from hqwidgets.panels.hq2.encounter.sheet import CharacterSheet
from hqwidgets.panels.hq2.encounter.table_top import TableTop
from hqwidgets.panels.hq2.encounter.turn_end import TurnEnd
from hqwidgets.panels.hq2.real_dice import Count, RealDice
from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import evolved, flag, instance, settle
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2 import Board, Character, Fight, Rules, moves, tactics
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.squares import Facing
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.moves import Strike
from hqwidgets.storage.saves import HQ2
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, half_done, leaving_action, passing

# The drawers that a move closes, so that its result is seen.
FOR_ONE_MOVE = (
    "attack",
    "dice",
    "ruling",
    "fainting",
    "tactic",
    "fighter",
    "deeds",
    "aid",
    "effects",
)


@dataclass(frozen=True, kw_only=True)
class Encounter(KeptFight):
    """`order` is the attack that is ready to roll. Its attacker is the selected character."""

    engine, game = Fight, HQ2
    retired = ("ruling", "toward")

    position: Battle = Battle()
    rules: Rules = BOOK_RULES
    order: Strike = Strike()

    applies_criticals: bool = half_done(False)
    fights: FightList[Character, Rules] = passing(FightList())
    roster: Roster[Character] = passing(Roster())
    sheet: CharacterSheet = half_done(CharacterSheet())
    real: RealDice = half_done(RealDice())
    ending: TurnEnd = passing(TurnEnd())
    aid: Aid = passing(Aid())
    top: TableTop = passing(TableTop())
    map_file: MapFile = passing(MapFile())

    def __post_init__(self) -> None:
        super().__post_init__()
        battle, order = self.position, orders.aimed(self.position, self.order)
        settle(self, order=order, ending=self.ending.fitted(battle))
        settle(self, aid=self.aid.fitted(battle))
        flag("applies_criticals", self.applies_criticals)
        if self.real.is_typed or self.screen.drawer == "dice":
            real = self.real if self.real.counts else self.real.open(self)
            settle(self, real=real.fitted(attack_form.pools(self.fight, order)))

    @staticmethod
    def sample(t: Translator) -> Battle:
        """See `sample`."""
        return sample_fight(t)

    def settled(self, before: AnyFight, /) -> Self:
        """When the turn changes hands, whoever is up is selected and what was typed is dropped."""
        was, now = before.position, self.position
        same_turn = (was.round, was.up) == (now.round, now.up)
        order = orders.after_undoing(self.order, was, now) if same_turn else Strike()
        return replace(
            self,
            order=order
            if same_turn and orders.outlasts(order, was, now)
            else orders.next_order(now, order),
            real=self.real if same_turn else RealDice(),
            ending=self.ending.following(was, now),
            screen=self.screen.close() if self.screen.drawer in FOR_ONE_MOVE else self.screen,
            top=TableTop(self.top.placing and same_turn and now.board is not None),
        )

    def edited(self, **changes: Any) -> Self:
        """Setting the turn by hand is a move, and so is whatever the board's editor draws."""
        if "position" in changes:
            battle = instance("position", changes["position"], Battle)
            return self.after(self.fight.play(moves.SetTurn(battle.up, battle.round)), "order")
        if (top := changes.get("top")) and top.editor and self.top.editor:
            drawn, after = top.editor.board, self
            if drawn != self.top.editor.board:
                after = self.after(self.fight.play(moves.Redraw(drawn)), "terrain")
            return replace(
                after, top=replace(top, editor=None) if top.editor.tool == "play" else top
            )
        if order := changes.get("order"):
            changes["order"] = orders.changed(self.position, self.order, order)
        return super().edited(**changes)

    @action
    def roll(self, dice: Dice, *, overrule: bool = False) -> Self:
        """Make the attack."""
        fight = self.fight.play(self._strike, dice, overrule=overrule)
        if self.applies_criticals:
            fight = tactics.followed_through(fight, self.order, dice, overrule=overrule)
        return self._attacked(fight, RealDice())

    @action
    def use_counts(self, *, overrule: bool = False) -> Self:
        """Make it with the typed dice. Those of blows that are held up stay typed.

        Where a weapon's effect has changed the defence, that much has to be rolled again.
        """
        rolls = self.real.tallies(attack_form.pools(self.fight, self._strike))
        fight = self.fight.play(moves.Counted(self.order, rolls), overrule=overrule)
        made = sum(each.kind == "blow-number" for each in fight.steps) or 1
        rest = self.real.without_first(made) if fight.position.proposals else RealDice()
        if made < len(rolls) and (waiting := attack_form.waiting(self.fight, fight, self.order)):
            fight = fight.and_then(fight.then(fight.position, [waiting]))
            rest = RealDice(tuple((row[0], Count()) for row in self.real.counts[made:]))
        fight = tactics.criticals_applied(fight) if self.applies_criticals else fight
        return self._attacked(fight, rest)

    def _attacked(self, fight: Fight, rest: RealDice) -> Self:
        after = replace(self, real=RealDice()).after(fight)
        same_target = after.order.target == self.order.target
        order = orders.next_order(after.position, after.order)
        return replace(after, order=order, real=rest if same_target else RealDice())

    @action
    def play_side(self, dice: Dice) -> Self:
        """Let the book play the monsters, as one entry."""
        fight = tactics.play_side(self.fight, dice, applies_criticals=self.applies_criticals)
        return self._attacked(fight, RealDice()) if fight.steps else self

    @property
    def _strike(self) -> Strike:
        if not self.order.target:
            raise InputError("no-target", "order.target", "a target")
        return self.order

    @leaving_action
    def pick(self, *, who: str, acts: bool = False) -> Self:
        """Aim at a fighter, or have it be the one who `acts`."""
        name = self.position.character(who).name
        order = replace(self.order, attacker=name) if acts else replace(self.order, target=name)
        return self.edited(order=order, screen=self.screen.close())

    @leaving_action
    def heed(self, *, whom: str, kind: Any = None) -> Self:
        """For whoever is up, order an attack of that `kind`, or with none open a patient's card."""
        up, name = self.position.up, self.position.character(whom).name
        if kind:
            order, screen = Strike(up, name, kind), self.screen.close()
        else:
            order, screen = Strike(up), self.screen.open(self, drawer="fighter", who=name)
        return replace(self, order=order, real=RealDice(), screen=screen)

    @leaving_action
    def get_ready(self, *, who: str, whom: str, manner: Any) -> Self:
        """Order an answer, or with no board the parting attack on somebody who retreats."""
        order = Strike(who, whom, manner=manner)
        return replace(self, order=order, real=RealDice(), screen=self.screen.close())

    @leaving_action
    def waive(self) -> Self:
        """Let a parting attack or an answer go."""
        if self.position.partings or self.position.answer_left:
            return replace(self, real=RealDice()).played(moves.Waive())
        return replace(self, order=Strike(), real=RealDice())

    @action
    def tap(self, *, x: float, y: float, overrule: bool = False) -> Self:
        """Aim at an enemy, select an ally, turn the selected figure or walk it to a square."""
        board, order, square = self._board, self.order, (int(x), int(y))
        tapped = next((each for each in board.figures if each.square == square), None)
        if tapped is None:
            moved = self.drag(name=order.attacker, x=square[0], y=square[1], overrule=overrule)
            if not overrule:
                gestures.check_meant(board.figure(order.attacker), moved.fight)
            return moved
        if tapped.name == order.attacker:
            return self.turn(by=1, overrule=overrule)
        if order.manner in orders.OUT_OF_TURN:
            return self
        is_ally = tapped.side == board.figure(order.attacker).side
        return self.pick(who=tapped.name, acts=is_ally or self.top.placing)

    @action
    def drag(self, *, name: str, x: int, y: int, gesture: str = "", overrule: bool = False) -> Self:
        """Move a figure. Each report of one drag starts again from where the drag began."""
        start = Fight.at(self.log.start_of(gesture, self.position), self.rules)
        move = self.top.going(self._board.figure(name), (x, y))
        if (fight := start.play(move, overrule=overrule)).position == self.position:
            return self
        return self.pick(who=name, acts=True).after(fight, gesture)._aiming_nearby()

    @action
    def turn(self, *, by: int, overrule: bool = False) -> Self:
        """Turn the selected figure so many quarters clockwise."""
        figure = self._board.figure(self.order.attacker)
        return self.played(gestures.turned(self.top, figure, by), overrule=overrule)

    @action
    def key(self, *, arrow: Facing | None, shift: bool, overrule: bool = False, **_: str) -> Self:
        """Step or turn by keyboard."""
        board, figure = self._board, self._board.figure(self.order.attacker)
        if arrow is None or (shift and arrow == figure.facing):
            return self
        if shift:
            return self.played(self.top.facing(figure, arrow), overrule=overrule)
        step = gestures.stepped(self.top, board, figure, arrow, overrule=overrule)
        return self.played(step, overrule=overrule)._aiming_nearby()

    def _aiming_nearby(self) -> Self:
        return replace(self, order=orders.after_walking(self.position, self.order, self.rules))

    @property
    def _board(self) -> Board:
        if self.position.board is None:
            raise InputError("no-board", "board", "a fight on a board")
        return self.position.board

    def on_map(self, shelf: Shelf, found: ReadMap) -> Self:
        """See `TableTop`."""
        return self.top.on_map(self, shelf, found)

    @property
    def picture(self) -> str:
        """The name of the background, if there is one."""
        return self.position.board.picture if self.position.board else ""

    def shared(self) -> tuple[Self, list[str]]:
        """With no picture, and none of the BM's numbers."""
        bare, left_out = super().shared()
        battle = bare.position
        battle = evolved(battle, board=battle.board and evolved(battle.board, picture=""))
        order = orders.next_order(battle, bare.order)
        return replace(bare, position=battle, order=order), left_out + ["pictures"] * bool(
            self.picture
        )

    def for_gm(self, ui: Ui) -> Spread:
        """The board, how everyone stands, and the attack."""
        fight, order, sheet = self.fight, self.order, self.sheet
        dock = Dock(ui, fight, order, self.real, self.ending, self.screen.drawer)
        return Spread(
            when=standing.when(ui.t, fight),
            seats=seats.rows(ui, fight, order),
            controls=dock.controls(),
            drawers={
                **dock.drawers(),
                "fighter": lambda: card.view(ui, fight, order, self.screen.about),
                "advice": lambda: advising.drawer(ui, fight, order),
                "deeds": lambda: card.deeds(ui, fight, order),
                "aid": lambda: self.aid.view(ui, fight),
                **self.top.drawers(ui, fight, self.map_file),
            },
            board=self.top.view(ui, fight, order, self.map_file),
            result=result.in_brief(ui.t, self.told.steps),
            sheet=sheet.view(ui.inside("sheet"), fight) if sheet.draft else None,
            patients=self.aid.patients,
        )

    def for_players(self, ui: Ui) -> list[Block | None]:
        """See `players`."""
        return players.view(ui, self.fight, self.heard)
