"""Two fighters trade turns, and may answer at once with turns borrowed from later."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.hq2.blow_view import trays
from hqwidgets.resolver import Step
from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2 import Fighter, Rolls, Rules
from hqwidgets.resolver.hq2.blows import read_blow, roll_blow
from hqwidgets.resolver.hq2.die import SHIELDS
from hqwidgets.resolver.hq2.early_attack import begin_turn, borrow_turn
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.multiple_attacks import read_turn
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import step
from hqwidgets.ui import history
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Meter
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths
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
        instance("first", self.first, Fighter)
        instance("second", self.second, Fighter)
        instance("rules", self.rules, Rules)

    @property
    def now(self) -> Moment:
        """The latest moment."""
        return self.moments[-1] if self.moments else Moment()

    @property
    def bodies(self) -> tuple[int, int]:
        """The body points that each has left."""
        return max(0, self.first.body - self.now.taken[0]), max(
            0, self.second.body - self.now.taken[1]
        )

    def edited(self, **changes: Any) -> Self:
        """The last dice may no longer fit the fighters."""
        moments = tuple(replace(each, rolls=()) for each in self.moments)
        return super().edited(**changes, moments=moments)

    @action
    def next_turn(self, dice: Dice) -> Self:
        """Play the turn that is due, or pay it back."""
        if not all(self.bodies):
            return self
        side = self.now.up
        plays, owed = begin_turn(self.now.owed[side])
        kind = "plays-turn" if plays else "pays-turn"
        begun = replace(
            self.now,
            owed=_with(self.now.owed, side, owed),
            up=1 - side,
            attacked=None,
            rolls=(),
            steps=(step(Rule.EARLY_ATTACK, kind, who=SIDES[side], owed=owed),),
        )
        return self._reaching(self._attacking(begun, side, dice) if plays else begun)

    @action
    def answer(self, dice: Dice, *, side: int, overrule: bool = False) -> Self:
        """Strike back out of turn."""
        if not all(self.bodies):
            return self
        attacked = self.now.attacked == side
        owed = borrow_turn(
            self.now.owed[side], just_attacked=attacked, rules=self.rules, overrule=overrule
        )
        told = step(Rule.EARLY_ATTACK, "answers", who=SIDES[side], owed=owed)
        borrowed = replace(self.now, owed=_with(self.now.owed, side, owed), steps=(told,))
        return self._reaching(self._attacking(borrowed, side, dice))

    @leaving_action
    def undo(self) -> Self:
        """Take back the last turn or answer."""
        return replace(self, moments=self.moments[:-1])

    @leaving_action
    def restart(self) -> Self:
        """Start the fight again."""
        return replace(self, moments=())

    def _attacking(self, moment: Moment, side: int, dice: Dice) -> Moment:
        target = 1 - side
        attacker, defender = (self.first, self.second)[side], (self.first, self.second)[target]
        attack, defence = attacker.attack_pool, defender.defence_pool
        rolls = [roll_blow(attack, defence, dice) for _ in range(attacker.attacks_per_turn)]
        turn = read_turn(attack, defence, rolls, body=self.bodies[target])
        blows = (
            step(Rule.DAMAGE, "blow", hits=blow.hits, blocks=blow.blocks, damage=blow.damage)
            for blow in turn.blows
        )
        taken = _with(moment.taken, target, moment.taken[target] + turn.damage)
        return replace(
            moment,
            taken=taken,
            attacked=target,
            rolls=tuple(rolls[: len(turn.blows)]),
            steps=(*moment.steps, *blows),
        )

    def _reaching(self, moment: Moment) -> Self:
        """Only the latest dice are shown, so the earlier ones need not travel."""
        earlier = tuple(replace(each, rolls=()) for each in self.moments)
        return replace(self, moments=history.logged(earlier, moment))

    def caption(self, ui: Ui) -> str:
        """The two fighters."""
        return ui.t("early.caption", first=self.first.attack, second=self.second.attack)

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """Who owes what, and the choices open."""
        t, now, entries = ui.t, self.now, [moment.steps for moment in self.moments]
        over = not all(self.bodies)
        if over:
            answer = Answer(t("early.dies", who=SIDES[self.bodies.index(0)]), tone="bad")
        else:
            due = "early.due-lost" if now.owed[now.up] else "early.due"
            answer = Answer(
                t(due, who=SIDES[now.up]),
                detail=t("early.debts", first=now.owed[0], second=now.owed[1]),
            )
        meters = [
            Meter(
                t(f"early.{side}"),
                t("timer.of", part=left, whole=fighter.body),
                thousandths(left, fighter.body),
                "bad",
            )
            for side, fighter, left in zip(
                SIDES, (self.first, self.second), self.bodies, strict=True
            )
        ]
        side = 1 - now.up if now.attacked is None else now.attacked
        silent = over or now.attacked is None
        return [
            answer,
            Group("fields", meters),
            ui.buttons(
                ui.button("next_turn", t("early.next"), primary=True, disabled=over),
                ui.button(
                    "answer",
                    t("early.answer" if silent else "early.answers", who=SIDES[side]),
                    disabled=silent,
                    side=side,
                ),
            ),
            ui.buttons(
                ui.button("undo", t("common.undo"), disabled=not entries),
                ui.button("restart", t("early.restart"), disabled=not entries),
            ),
            history.latest(ui, entries),
            *self._dice(ui),
            Fold(
                t("early.fighters"),
                [Group("cards", [_fields(ui, each) for each in SIDES]), ui.switch("early_attack")],
            ),
            history.earlier(ui, entries),
        ]

    def _dice(self, ui: Ui) -> list[Block]:
        pair = (self.first, self.second) if self.now.attacked else (self.second, self.first)
        blows = [
            read_blow(pair[0].attack_pool, pair[1].defence_pool, each) for each in self.now.rolls
        ]
        return [tray for blow in blows for tray in trays(ui.t, blow, BOOK_RULES)]


def _with(pair: tuple[int, ...], side: int, value: int) -> tuple[int, ...]:
    return (value, pair[1]) if side == 0 else (pair[0], value)


def _fields(ui: Ui, side: str) -> Block:
    t = ui.t
    labels = {
        "attack": "roller.attack",
        "defence": "roller.defence",
        "attacks_per_turn": "turn.attacks",
        "body": "timer.body",
    }
    fields = Group("fields", [ui.number(f"{side}.{name}", t(key)) for name, key in labels.items()])
    shield = ui.choice(
        f"{side}.shield", t("early.shield"), ui.labels("roller", SHIELDS), faces=True
    )
    return Group("card", [fields, shield], title=t(f"early.{side}"))
