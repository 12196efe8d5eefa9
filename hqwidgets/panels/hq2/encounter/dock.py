"""The buttons under the thumb, of which one moves the fight on, and the drawers that they open."""

from dataclasses import dataclass, replace
from functools import cached_property

from hqwidgets.panels.fight.screen import Drawer, opener
from hqwidgets.panels.hq2.encounter import attack_form
from hqwidgets.panels.hq2.encounter.orders import OUT_OF_TURN
from hqwidgets.panels.hq2.encounter.turn_end import TurnEnd
from hqwidgets.panels.hq2.real_dice import Count, RealDice
from hqwidgets.resolver.hq2 import Fight, tactics
from hqwidgets.resolver.hq2.battle.attacks import size_up
from hqwidgets.resolver.hq2.moves import Strike
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Button, Group, Note
from hqwidgets.ui.builder import Ui

SWITCHES = ("criticals", "early_attack", "bandage_check", "attacking_frees")


@dataclass(frozen=True)
class Dock:
    """`ui` is the encounter's, and `drawer` is the one that is open."""

    ui: Ui
    fight: Fight
    order: Strike
    real: RealDice
    ending: TurnEnd
    drawer: str

    def controls(self) -> list[Block | None]:
        """Whatever is most pressing."""
        ui, fight = self.ui, self.fight
        if self.ending.ruling:
            return self.ending.in_dock(ui, fight, is_open=self.drawer == "ruling")
        if fight.is_over:
            onward = opener(ui, "party", label=ui.t("dock.rest"))
            if fight.winner != PLAYERS:
                return [ui.buttons(ui.main(opener(ui, "fights")))]
            bleeding = any(not each.bandaged for who in fight.living for each in who.wounds)
            draining = any(each.drain for who in fight.living for each in who.effects)
            end = self._next() if bleeding or draining else None
            return [ui.buttons(opener(ui, "fights"), ui.main(onward), end)]
        if len({each.side for each in fight.living}) <= 1 and not self.order.target:
            return [ui.buttons(ui.main(opener(ui, "add")), self._next() if fight.up else None)]
        if self.order.manner in OUT_OF_TURN:
            waive = replace(ui.button("waive", ui.t("fight.waive")), shortcut="x")
            row = ui.buttons(*self._openers(), ui.main(self._roll()), waive)
            return [attack_form.summary(ui, fight, self.order), row]
        return self._turn()

    def _turn(self) -> list[Block | None]:
        ui, fight, order = self.ui, self.fight, self.order
        extras = [self._answer(), self.ending.fainting_opener(ui, fight)]
        ready = order.target and tactics.may_attack(
            fight.position.character(order.attacker), fight.rules
        )
        if ready and size_up(fight.position, order, fight.rules).possible:
            row = [*self._openers(), ui.main(self._roll()), self._next()]
            extras = [*self._monsters, *extras]
        elif self._monsters:
            run, how = self._monsters
            row = [*self._openers()[:1], how, ui.main(run), self._next()]
        else:
            end = replace(self._next(), label=ui.t("early.next"))
            row = [*self._openers()[:1], ui.main(end)]
        return [
            ui.buttons(*extras) if any(extras) else None,
            attack_form.summary(ui, fight, order) if ready else self._barred(),
            ui.buttons(*row),
        ]

    def _barred(self) -> Note | None:
        """The effects that keep the selected fighter from attacking, unless the bar has said so."""
        t, who = self.ui.t, self.fight.position.character(self.order.attacker)
        if who.stunned_by and who.name != self.fight.up:
            return Note(t("errors.stunned", who=who.name, name=who.stunned_by.name), tone="hint")
        names = [each.name for each in who.effects if each.attacks < 0]
        if not names or who.scores(self.fight.rules).attacks_per_turn:
            return None
        told = t("borne.no-attacks", who=who.name, names=t.listed(names), n=len(names))
        return Note(told, tone="hint")

    def _roll(self) -> Button:
        if self.real.is_typed and self.real.counts[0][-1] == Count():
            return opener(self.ui, "dice")
        if self.real.is_typed:
            return self.ui.button("use_counts", self.ui.t("dock.use-typed"))
        return attack_form.roll_button(self.ui, self.fight, self.order)

    def _next(self) -> Button:
        t = self.ui.t
        end = self.ui.button("ending.next_turn", t("dock.next"), name=t("early.next"))
        return replace(end, shortcut="n")

    def _openers(self) -> list[Button]:
        if not self.order.target:
            return []
        options = replace(opener(self.ui, "attack"), icon="options", shortcut="o")
        return [options, replace(opener(self.ui, "dice"), icon="dice", shortcut="d")]

    @cached_property
    def _monsters(self) -> list[Button]:
        """The button that plays them and the one that says how, if one of them is up."""
        ui, battle = self.ui, self.fight.position
        if battle.character(battle.up).side == PLAYERS:
            return []
        run = replace(ui.button("play_side", ui.t("tactic.play")), shortcut="m")
        return [run, opener(ui, "tactic", label=ui.t("tactic.how"))]

    def _answer(self) -> Button | None:
        if not (self.fight.rules.early_attack and (last := self.fight.position.last_attack)):
            return None
        who = self.fight.position.character(last[1])
        if who.stunned_by or not who.scores(self.fight.rules).attacks_per_turn:
            return None
        label = self.ui.t("fight.answers", who=last[1])
        return self.ui.button("get_ready", label, who=last[1], whom=last[0], manner="answer")

    def drawers(self) -> dict[str, Drawer]:
        """Those that apply just now."""
        ui, fight, order, ending = self.ui, self.fight, self.order, self.ending
        drawers: dict[str, Drawer] = {"rules": self._rules}
        if fight.living:
            drawers |= {"tactic": self._tactic, "fainting": lambda: ending.fainting_drawer(ui)}
        if ending.ruling:
            drawers["ruling"] = lambda: [*ending.ruling_drawer(ui, fight), self._unasked()]
        if order.target:
            drawers |= {"attack": self._attack, "dice": self._dice}
        return drawers

    def _attack(self) -> list[Block | None]:
        ui = self.ui
        return [*attack_form.options(ui, self.fight, self.order), ui.buttons(opener(ui, "dice"))]

    def _dice(self) -> list[Block]:
        ui, asked = self.ui, (self.fight, self.order)
        form = self.real.form(ui, attack_form.pools(*asked), ui.t("dock.clear-dice"))
        return [attack_form.summary(ui, *asked), form]

    def _tactic(self) -> list[Block | None]:
        ui, t = self.ui, self.ui.t
        return [
            Note(t("tactic.on-board" if self.fight.board else "tactic.no-board")),
            Note(t("tactic.stops-early" if self.fight.rules.early_attack else "tactic.stops")),
            Note(t("tactic.ours"), tone="hint"),
            self._unasked(),
            ui.buttons(ui.button("play_side", t("tactic.play"), primary=True)),
        ]

    def _unasked(self) -> Block | None:
        toggle = self.ui.toggle("applies_criticals", self.ui.t("tactic.applies-criticals"))
        return toggle if self.fight.rules.criticals else None

    def _rules(self) -> list[Block | None]:
        ui, t, up = self.ui, self.ui.t, self.fight.position.up
        names = {c.name: c.name for c in self.fight.fighters if not c.dead or c.name == up}
        turn = [
            ui.number("position.round", t("fight.round-field")),
            ui.choice("position.up", t("fight.up-field"), names, style="menu") if names else None,
        ]
        criticals, *others = map(ui.switch, SWITCHES)
        about = Note(t("fight.rules-about"))
        return [about, criticals, self._unasked(), *others, Group("fields", turn)]
