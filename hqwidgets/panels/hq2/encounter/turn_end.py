"""What stands between an attack and the next turn: the BM's rulings, and the die for fainting."""

from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.panels.fight.playing import Playing, move_button
from hqwidgets.panels.fight.screen import opener
from hqwidgets.panels.hq2.blow_view import effect_name, effect_text
from hqwidgets.panels.hq2.wound_timer_state import DIE_OPTIONS, DieOption
from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import instance, one_of
from hqwidgets.resolver.dice import Dice, ScriptedDice
from hqwidgets.resolver.hq2 import Fight, moves
from hqwidgets.resolver.hq2.battle.proposals import SIZED
from hqwidgets.resolver.hq2.battle.state import CONSEQUENCES, Battle, Proposal
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import may_faint
from hqwidgets.ui.blocks import Block, Button
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action


@dataclass(frozen=True)
class TurnEnd:
    """The part that an encounter holds as `ending`.

    `ruling` is the first waiting critical, as the BM has changed it so far. `die` is the roll for
    fainting, if it is made on the table.
    """

    ruling: Proposal | None = None
    die: DieOption = "roll"

    def __post_init__(self) -> None:
        one_of("die", self.die, DIE_OPTIONS)

    def fitted(self, battle: Battle) -> Self:
        """With a ruling to make, if one is waiting."""
        return replace(self, ruling=self.ruling or next(iter(battle.proposals), None))

    def following(self, was: Battle, now: Battle) -> Self:
        """After a move, with only what has yet to be used."""
        same_turn = (was.round, was.up) == (now.round, now.up)
        ruling = self.ruling if was.proposals == now.proposals else None
        return type(self)(ruling, self.die if same_turn else "roll")

    @action
    def accept(self, owner: Playing) -> Playing:
        """Carry out the ruling."""
        ruling = instance("ruling", self.ruling, Proposal)
        try:
            return owner.played(moves.Accept(ruling.consequence, ruling.amount))
        except InputError as error:
            raise (error.at("ruling.amount") if error.field == "amount" else error) from None

    @action
    def next_turn(self, owner: Playing, dice: Dice, *, overrule: bool = False) -> Playing:
        """End this turn and begin the next."""
        source = dice if self.die == "roll" else ScriptedDice([self.die])
        return owner.played(moves.EndTurn(), source, overrule=overrule)

    def in_dock(self, ui: Ui, fight: Fight, *, is_open: bool) -> list[Block | None]:
        """The critical or fumble that waits, unless its drawer `is_open`. `ui` is the owner's."""
        t, ruling = ui.t, instance("ruling", self.ruling, Proposal)
        suffers = t("dock.suffers", who=ruling.who, consequence=ruling.consequence)
        if effect := ruling.row.inflicts:
            suffers += " " + t("own.inflicts-told", name=effect.name)
        change = replace(opener(ui, "ruling"), icon="options", shortcut="o")
        accept, dismiss = _verdicts(ui)
        is_sized = ruling.consequence in SIZED and not is_open
        is_told = ruling.consequence == "story"
        return [
            _named(ui, ruling, effect_text(t, ruling.row, fight.rules) if is_told else suffers),
            ui.number("ending.ruling.amount", t("fight.amount")) if is_sized else None,
            ui.buttons(change, ui.main(accept), replace(dismiss, shortcut="x")),
        ]

    def ruling_drawer(self, ui: Ui, fight: Fight) -> list[Block | None]:
        """What the table says, and whatever the BM would rather have."""
        t, ruling = ui.t, instance("ruling", self.ruling, Proposal)
        suffers = t("fight.suffers", who=ruling.who), ui.labels("consequence", CONSEQUENCES)
        waiting, is_sized = len(fight.position.proposals), ruling.consequence in SIZED
        dismiss_all = move_button(ui, t("fight.dismiss-all", n=waiting), moves.Dismiss(waiting))
        return [
            _named(ui, ruling, effect_text(t, ruling.row, fight.rules)),
            ui.choice("ending.ruling.consequence", *suffers, style="menu"),
            ui.number("ending.ruling.amount", t("fight.amount")) if is_sized else None,
            ui.buttons(*_verdicts(ui), dismiss_all if waiting > 1 else None),
        ]

    def fainting_opener(self, ui: Ui, fight: Fight) -> Button | None:
        """Only if this turn ends with a roll for fainting."""
        health = fight.position.character(fight.position.up).health
        if fight.is_over or not health.body or not may_faint(health, fight.rules):
            return None
        typed = "" if self.die == "roll" else ui.t("dock.fainting-die", face=self.die)
        return opener(ui, "fainting", label=typed)

    def fainting_drawer(self, ui: Ui) -> list[Block]:
        """What the real die showed."""
        t = ui.t
        dice = {"roll": t("timer.roll-it")} | ui.labels("face", DIE_OPTIONS[1:])
        end = ui.button("ending.next_turn", t("early.next"), primary=True)
        return [ui.choice("ending.die", t("timer.die"), dice), ui.buttons(end)]


def _named(ui: Ui, ruling: Proposal, text: str) -> Block:
    name = effect_name(ui.t, replace(ruling.row, text="", inflicts=None)).lower()
    rule = Rule.CRITICALS if ruling.kind == "critical" else Rule.FUMBLES
    return ui.note(text, lead=ui.t(f"blow.{ruling.kind}", name=name), tone="notice", rule=rule)


def _verdicts(ui: Ui) -> tuple[Button, Button]:
    accept = ui.button("ending.accept", ui.t("fight.accept"), primary=True)
    return accept, move_button(ui, ui.t("fight.dismiss"), moves.Dismiss())
