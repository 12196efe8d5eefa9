"""A whole HQ2 fight, kept from one visit to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import Translator
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.playing import AnyFight, move_button
from hqwidgets.panels.fight.roster import Roster
from hqwidgets.panels.fight.screen import Spread, card_opener
from hqwidgets.panels.hq2.board.map_file import MapFile
from hqwidgets.panels.hq2.encounter import attack_form, players, table_top
from hqwidgets.panels.hq2.encounter.aid import Aid
from hqwidgets.panels.hq2.encounter.sample import sample_fight
from hqwidgets.panels.hq2.encounter.sheet import CharacterSheet
from hqwidgets.panels.hq2.encounter.table_top import TableTop
from hqwidgets.panels.hq2.encounter.turn_end import TurnEnd
from hqwidgets.panels.hq2.real_dice import RealDice
from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import evolved, instance, one_of, settle
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2 import Board, Character, Fight, Rules, moves
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS, Facing
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.moves import Strike
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.storage.saves import HQ2
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, half_done, leaving_action, passing
from hqwidgets.ui.table import Seat

SWITCHES = ("criticals", "early_attack", "bandage_check", "attacking_frees")


@dataclass(frozen=True, kw_only=True)
class Encounter(KeptFight):
    """`order` is the attack that is ready to roll. Its attacker is the selected character."""

    engine, game = Fight, HQ2
    retired = ("ruling", "toward")

    position: Battle = Battle()
    rules: Rules = BOOK_RULES
    order: Strike = Strike()

    roster: Roster[Character] = passing(Roster())
    sheet: CharacterSheet = half_done(CharacterSheet())
    real: RealDice = half_done(RealDice())
    ending: TurnEnd = passing(TurnEnd())
    aid: Aid = passing(Aid())
    top: TableTop = passing(TableTop())
    map_file: MapFile = passing(MapFile())

    def __post_init__(self) -> None:
        super().__post_init__()
        battle, order = self.position, attack_form.aimed(self.position, self.order)
        settle(self, order=order, ending=self.ending.fitted(battle))
        settle(self, aid=self.aid.fitted(battle, order.attacker))
        if self.real.counts:
            settle(self, real=self.real.fitted(attack_form.pools(self.fight, order)))

    @staticmethod
    def sample(t: Translator) -> Battle:
        """See `sample`."""
        return sample_fight(t)

    def fresh(self, fighters: Sequence[Character]) -> Battle:
        """A party stays on the same board."""
        board = self.position.board if fighters else None
        return Fight(fighters, board and board.with_figures(())).position

    def settled(self, before: AnyFight, /) -> Self:
        """When the turn changes hands, whoever is up is selected. Dice outlast only a ruling."""
        was, now = before.position, self.position
        same_turn = (was.round, was.up) == (now.round, now.up)
        order = attack_form.next_order(now, self.order if same_turn else Strike())
        was_ruling = same_turn and was.proposals and was.last_attack == now.last_attack
        return replace(
            self,
            order=order,
            real=self.real if was_ruling else RealDice(),
            ending=TurnEnd(),
            aid=self.aid if same_turn else replace(self.aid, patient=""),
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
        old = self.order
        if (new := changes.get("order")) and new.attacker != old.attacker:
            turned = Strike(
                new.attacker, old.attacker if new.attacker == old.target else new.target
            )
            changes["order"] = attack_form.aimed(self.position, turned, anew=True)
        return super().edited(**changes)

    @action
    def roll(self, dice: Dice, *, overrule: bool = False) -> Self:
        """Make the attack."""
        return replace(self, real=RealDice()).played(self._strike, dice, overrule=overrule)

    @action
    def use_counts(self, *, overrule: bool = False) -> Self:
        """Make it with the typed dice. Those of blows that a critical holds up stay typed."""
        rolls = self.real.tallies(attack_form.pools(self.fight, self._strike))
        fight = self.fight.play(moves.Counted(self.order, rolls), overrule=overrule)
        made = sum(each.kind == "blow-number" for each in fight.steps) or 1
        rest = self.real.without_first(made) if fight.position.proposals else RealDice()
        return replace(self.after(fight), real=rest)

    @property
    def _strike(self) -> Strike:
        if not self.order.target:
            raise InputError("no-target", "order.target", "a target")
        return self.order

    @leaving_action
    def get_ready(self, *, who: str, whom: str, manner: Any) -> Self:
        """Order an answer, or with no board the parting attack on somebody who retreats."""
        return replace(self, order=Strike(who, whom, manner=manner), real=RealDice())

    @leaving_action
    def waive(self) -> Self:
        """Let a parting attack or an answer go."""
        if self.position.partings or self.position.answer_left:
            return self.played(moves.Waive())
        return self.settled(self.fight)

    @action
    def tap(self, *, x: float, y: float, overrule: bool = False) -> Self:
        """Select a figure, target an enemy, turn the selected figure or walk it to a square."""
        board, order, square = self._board, self.order, (int(x), int(y))
        tapped = next((each for each in board.figures if each.square == square), None)
        if tapped is None:
            return self.drag(name=order.attacker, x=square[0], y=square[1], overrule=overrule)
        if tapped.name == order.attacker:
            return self.turn(by=1, overrule=overrule)
        aims = tapped.side != board.figure(order.attacker).side and tapped.name != order.target
        return self.edited(order=replace(order, **{"target" if aims else "attacker": tapped.name}))  # type: ignore[arg-type]

    @action
    def drag(self, *, name: str, x: int, y: int, gesture: str = "", overrule: bool = False) -> Self:
        """Move a figure. Each report of one drag starts again from where the drag began."""
        start = Fight.at(self.log.start_of(gesture, self.position), self.rules)
        move = self.top.going(self._board.figure(name), (x, y))
        if (fight := start.play(move, overrule=overrule)).position == self.position:
            return self
        return self.edited(order=replace(self.order, attacker=name)).after(fight, gesture)

    @action
    def turn(self, *, by: int, overrule: bool = False) -> Self:
        """Turn the selected figure so many quarters clockwise."""
        figure = self._board.figure(self.order.attacker)
        facing = FACINGS[(FACINGS.index(figure.facing) + by) % len(FACINGS)]
        return self.played(self.top.facing(figure, facing), overrule=overrule)

    @action
    def key(self, *, arrow: Facing | None, shift: bool, overrule: bool = False, **_: str) -> Self:
        """Step or turn by keyboard."""
        board, figure = self._board, self._board.figure(self.order.attacker)
        if arrow is None or (shift and arrow == figure.facing):
            return self
        if shift:
            return self.played(self.top.facing(figure, arrow), overrule=overrule)
        (x, y), (dx, dy) = figure.square, AHEAD[one_of("arrow", arrow, FACINGS)]
        onward = board.square("square", (x + dx, y + dy))
        if not (overrule or self.top.placing or board.index.step_clear((x, y), onward)):
            raise forbid(Rule.TURN, "no-way", "a step that no wall blocks")
        return self.played(self.top.going(figure, onward), overrule=overrule)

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
        order = attack_form.next_order(battle, bare.order)
        return replace(bare, position=battle, order=order), left_out + ["pictures"] * bool(
            self.picture
        )

    def for_gm(self, ui: Ui) -> Spread:
        """The board, how everyone stands, and the attack."""
        t, fight, sheet = ui.t, self.fight, self.sheet
        return Spread(
            when=t("fight.round", round=fight.round),
            seats=[
                Seat(each.name, str(each.body), "", blocks=[None, card_opener(ui, each.name)])
                for each in fight.fighters
            ],
            controls=[
                *attack_form.view(ui, fight, self.order, self.real),
                self.ending.card(ui, fight),
                self._answering(ui),
                *self.ending.controls(ui, fight),
            ],
            drawers={
                "deeds": lambda: self._other_deeds(ui),
                "rules": lambda: [self._rules(ui)],
                **self.top.drawers(ui, fight, self.map_file),
            },
            board=self.top.view(ui, fight, self.order, self.map_file),
            sheet=sheet.view(ui.inside("sheet"), fight) if sheet.draft else None,
        )

    def for_players(self, ui: Ui) -> list[Block | None]:
        """See `players`."""
        return players.view(ui, self.fight, self.heard)

    def _answering(self, ui: Ui) -> Block | None:
        last = self.position.last_attack
        if not (self.rules.early_attack and last) or self.order.manner == "answer":
            return None
        label = ui.t("fight.answers", who=last[1])
        return ui.buttons(ui.button("get_ready", label, who=last[1], whom=last[0], manner="answer"))

    def _other_deeds(self, ui: Ui) -> list[Block]:
        t, who, whom = ui.t, self.order.attacker, self.order.target
        if not who or self.order.manner in attack_form.OUT_OF_TURN:
            return []
        actor, on_board = self.position.character(who), self.position.board is not None
        door = None if actor.dead else table_top.door_to_find(self.position.board, who)
        deeds = (
            (actor.attack_penalty or actor.defence_penalty, t("fight.recover"), moves.Recover(who)),
            (actor.attack_penalty, t("fight.pick-up"), moves.Recover(who, takes_turn=True)),
            (True, t("fight.hide"), moves.Hide(who)),
            (not actor.silent, t("fight.creep"), moves.Creep(who)),
            (whom, t("board.perceive", whom=whom), moves.Perceive(who, whom)),
            (on_board, t("board.warn"), moves.Warn(who)),
            (door is not None, t("fight.find-door"), moves.FindDoor(door or 0)),
        )
        buttons = [move_button(ui, label, move) for offered, label, move in deeds if offered]
        if whom and not on_board:
            label = t("fight.retreat", whom=whom)
            buttons.append(ui.button("get_ready", label, who=whom, whom=who, manner="parting"))
        deeds_fold = Fold(t("fight.deeds", who=who), [ui.buttons(*buttons)])
        return [self.aid.view(ui, self.fight), deeds_fold]

    def _rules(self, ui: Ui) -> Block:
        t, up = ui.t, self.position.up
        names = {c.name: c.name for c in self.fight.fighters if not c.dead or c.name == up}
        turn = [
            ui.number("position.round", t("fight.round-field")),
            ui.choice("position.up", t("fight.up-field"), names, style="menu") if names else None,
        ]
        about = Note(t("fight.rules-about"))
        return Fold(t("fight.rules"), [about, *map(ui.switch, SWITCHES), Group("fields", turn)])
