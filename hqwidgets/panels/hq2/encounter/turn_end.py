"""What stands between an attack and the next turn: the BM's rulings, and the die for fainting."""

from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.panels.fight.playing import Playing, move_button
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
from hqwidgets.ui.blocks import Block, Group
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

    def card(self, ui: Ui, fight: Fight) -> Block | None:
        """The critical or fumble that waits. `ui` is the owner's."""
        if self.ruling is None:
            return None
        t, ruling, waiting = ui.t, self.ruling, len(fight.position.proposals)
        rule = Rule.CRITICALS if ruling.kind == "critical" else Rule.FUMBLES
        lead = t(f"blow.{ruling.kind}", name=effect_name(t, replace(ruling.row, text="")).lower())
        suffers = t("fight.suffers", who=ruling.who), ui.labels("consequence", CONSEQUENCES)
        sized = ruling.consequence in SIZED
        dismiss_all = move_button(ui, t("fight.dismiss-all", n=waiting), moves.Dismiss(waiting))
        blocks = [
            ui.note(effect_text(t, ruling.row, fight.rules), lead=lead, rule=rule),
            ui.choice("ending.ruling.consequence", *suffers, style="menu"),
            ui.number("ending.ruling.amount", t("fight.amount")) if sized else None,
            ui.buttons(
                ui.button("ending.accept", t("fight.accept"), primary=True),
                move_button(ui, t("fight.dismiss"), moves.Dismiss()),
                dismiss_all if waiting > 1 else None,
            ),
        ]
        return Group("card", blocks, tone="notice")

    def controls(self, ui: Ui, fight: Fight) -> list[Block | None]:
        """The button, with the die for fainting if this turn ends with one."""
        if not (fight.living and fight.up):
            return []
        t, health = ui.t, fight.position.character(fight.up).health
        dice = {"roll": t("timer.roll-it")} | ui.labels("face", DIE_OPTIONS[1:])
        rolls = may_faint(health, fight.rules) and not fight.is_over
        return [
            ui.choice("ending.die", t("timer.die"), dice, style="menu") if rolls else None,
            ui.buttons(ui.button("ending.next_turn", t("early.next"), primary=True)),
        ]
