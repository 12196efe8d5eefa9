"""Two fighters trade turns, and may answer at once with turns borrowed from later."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from hqwidgets.panels.hq2 import forms
from hqwidgets.panels.hq2.blow_view import trays
from hqwidgets.resolver import Step
from hqwidgets.resolver.checks import evolved, instance, settle
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2 import Blow, Character, Fight, Fighter, Rolls, Rules
from hqwidgets.resolver.hq2.battle.attacks import Manner
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.blows import read_blow
from hqwidgets.resolver.hq2.die import faces_of
from hqwidgets.resolver.hq2.fighter import kept_scores
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.moves import EndTurn, Strike
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import step
from hqwidgets.ui import history
from hqwidgets.ui.blocks import Answer, Block, Fold, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import meter
from hqwidgets.ui.panel import Panel, action, leaving_action

SIDES = ("first", "second")


@dataclass(frozen=True)
class Moment:
    """How the fight stands, and the `steps` that led there. Sides are 0 and 1."""

    taken: tuple[int, ...] = (0, 0)
    owed: tuple[int, ...] = (0, 0)
    up: int = 0
    attacked: int | None = None
    steps: tuple[Step, ...] = ()
    rolls: tuple[Rolls, ...] = ()


@dataclass(frozen=True, kw_only=True)
class EarlyAttack(Panel):
    """Criticals are left out, to keep the example about its one rule."""

    first: Fighter = Fighter(20, 12, 40)
    second: Fighter = Fighter(24, 12, 40, "black")
    rules: Rules = BOOK_RULES
    moments: tuple[Moment, ...] = ()

    def __post_init__(self) -> None:
        settle(self, **{side: kept_scores(side, getattr(self, side), self.rules) for side in SIDES})
        instance("rules", self.rules, Rules)

    @property
    def now(self) -> Moment:
        """The latest moment."""
        return self.moments[-1] if self.moments else Moment()

    @cached_property
    def fight(self) -> Fight:
        """The engine at that moment, when the turn before the one that is due has yet to end."""
        now, fighters = self.now, (self.first, self.second)
        cast = tuple(
            evolved(Character.of(name, each, name), body=max(0, each.body - taken), owed=owed)
            for name, each, taken, owed in zip(SIDES, fighters, now.taken, now.owed, strict=True)
        )
        last = () if now.attacked is None else (SIDES[1 - now.attacked], SIDES[now.attacked])
        battle = Battle(cast, up=SIDES[1 - now.up], last_attack=last)
        return Fight.at(battle, replace(self.rules, criticals=False))

    @property
    def bodies(self) -> tuple[int, ...]:
        """The body points that each has left."""
        return tuple(each.body for each in self.fight.fighters)

    def edited(self, **changes: Any) -> Self:
        """The last dice may no longer fit the fighters."""
        moments = tuple(replace(each, rolls=()) for each in self.moments)
        return super().edited(**changes, moments=moments)

    @action
    def next_turn(self, dice: Dice) -> Self:
        """Play the turn that is due, or pay it back."""
        if self.fight.is_over:
            return self
        side, fight = self.now.up, self.fight.play(EndTurn())
        if fight.fighters[side].sits_out:
            return self._reaching(fight, "pays-turn", side)
        return self._reaching(fight.play(_strike(side, "turn"), dice), "plays-turn", side)

    @action
    def answer(self, dice: Dice, *, side: int, overrule: bool = False) -> Self:
        """Strike back out of turn."""
        if self.fight.is_over:
            return self
        fight = self.fight.play(_strike(side, "answer"), dice, overrule=overrule)
        return self._reaching(fight, "answers", side)

    @leaving_action
    def undo(self) -> Self:
        """Take back the last turn or answer."""
        return replace(self, moments=self.moments[:-1])

    @leaving_action
    def restart(self) -> Self:
        """Start the fight again."""
        return replace(self, moments=())

    def _reaching(self, fight: Fight, kind: str, side: int) -> Self:
        """Only the latest dice are shown, so the earlier ones need not travel."""
        cast = fight.fighters
        faces = [faces_of(str(s.numbers["rolled"])) for s in fight.steps if "rolled" in s.numbers]
        rolls = tuple(map(Rolls, faces[::2], faces[1::2]))
        told = [step(Rule.EARLY_ATTACK, kind, who=SIDES[side], owed=cast[side].owed)]
        if rolls and (piercing := (self.first, self.second)[side].piercing):
            told.append(step(Rule.OWN_GEAR, "pierces", n=piercing))
        for blow in self._blows(side, rolls):
            sums = {"hits": blow.hits, "blocks": blow.blocks, "damage": blow.damage}
            told.append(step(Rule.DAMAGE, "blow", **sums))
        moment = Moment(
            taken=tuple(each.total - each.body for each in cast),
            owed=tuple(each.owed for each in cast),
            up=1 - SIDES.index(fight.position.up),
            attacked=1 - side if rolls else None,
            steps=tuple(told),
            rolls=rolls,
        )
        return replace(self, moments=history.logged(self.edited().moments, moment))

    def _blows(self, side: int, rolls: Sequence[Rolls]) -> list[Blow]:
        attacker, defender = (self.second, self.first) if side else (self.first, self.second)
        pools = attacker.attack_pool, defender.defence_against(attacker)
        return [read_blow(*pools, each) for each in rolls]

    def caption(self, ui: Ui) -> str:
        """The two fighters."""
        return ui.t("early.caption", first=self.first.attack, second=self.second.attack)

    def standing(self, ui: Ui) -> Answer:
        """Whose turn is due and who owes what, or who has died."""
        t, now = ui.t, self.now
        if self.fight.is_over:
            return Answer(t("early.dies", who=SIDES[self.bodies.index(0)]), tone="bad")
        due = "early.due-lost" if now.owed[now.up] else "early.due"
        debts = t("early.debts", first=now.owed[0], second=now.owed[1])
        return Answer(t(due, who=SIDES[now.up]), detail=debts)

    def choices(self, ui: Ui) -> Block:
        """Go on to the next turn, or answer the last attack."""
        t, now, over = ui.t, self.now, self.fight.is_over
        side = 1 - now.up if now.attacked is None else now.attacked
        silent = over or now.attacked is None
        label = t("early.answer" if silent else "early.answers", who=SIDES[side])
        return ui.buttons(
            ui.button("next_turn", t("early.next"), primary=True, disabled=over),
            ui.button("answer", label, disabled=silent, side=side),
        )

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """Who owes what, and the choices open."""
        t, now, entries = ui.t, self.now, [moment.steps for moment in self.moments]
        blows = self._blows(int(not now.attacked), now.rolls)
        meters = [
            meter(t, t(f"early.{each.name}"), each.body, each.total, "bad")
            for each in self.fight.fighters
        ]
        return [
            self.standing(ui),
            forms.left_out(ui, self.first, self.second),
            Group("fields", meters),
            self.choices(ui),
            ui.buttons(
                ui.undo(entries),
                ui.button("restart", t("early.restart"), disabled=not entries),
            ),
            history.latest(ui, entries),
            *(tray for blow in blows for tray in trays(t, blow, BOOK_RULES)),
            Fold(
                t("early.fighters"),
                [Group("cards", [_fields(ui, each) for each in SIDES]), ui.switch("early_attack")],
            ),
            history.earlier(ui, entries),
        ]


def _strike(side: int, manner: Manner) -> Strike:
    return Strike(SIDES[side], SIDES[1 - side], manner=manner)


def _fields(ui: Ui, side: str) -> Block:
    scores = forms.numbers(ui, side, "attack", "defence", "attacks_per_turn", "body", "piercing")
    return Group("card", [scores, forms.shield(ui, side)], title=ui.t(f"early.{side}"))
