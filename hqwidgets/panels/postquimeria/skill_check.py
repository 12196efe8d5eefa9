"""A check, or an opposed roll if there is a rival."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.postquimeria.d20s import RealD20s
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance, settle
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.rolling import (
    D20,
    SUCCESS,
    THROWN,
    Check,
    agility_roll,
    die_odds,
    keep_for,
    score,
)
from hqwidgets.ui.blocks import Answer, Block, Group, Key, Legend, Stat, Stats
from hqwidgets.ui.builder import Ui, in_columns
from hqwidgets.ui.charts import fixed_chart
from hqwidgets.ui.panel import Panel, action, passing
from hqwidgets.ui.trays import d20_tray


@dataclass(frozen=True, kw_only=True)
class SkillCheck(Panel):
    """With a `rival`, that and `skill` are the two Agilities, and `dice` holds both rolls."""

    retired = ("typed",)

    skill: int = 0
    bonus: int = 0
    difficulty: int = 0
    advantage: bool = False
    disadvantage: bool = False
    rival: int | None = None
    dice: tuple[int, ...] = ()
    rules: pq.Rules = BOOK_RULES
    real: RealD20s = passing(RealD20s())

    def __post_init__(self) -> None:
        keep_for(advantage=self.advantage, disadvantage=self.disadvantage)
        names = ["skill", "bonus", "difficulty", *(["rival"] if self.rival is not None else [])]
        settle(self, **{name: score(name, getattr(self, name)) for name in names})
        settle(self, rules=instance("rules", self.rules, pq.Rules))

    @property
    def checks(self) -> list[Check]:
        """The roll, and then the rival's."""
        own, other = self.dice[:THROWN], self.dice[THROWN:]
        if not own:
            return []
        if self.rival is not None:
            return [agility_roll(own, self.skill), agility_roll(other, self.rival)]
        keep = keep_for(advantage=self.advantage, disadvantage=self.disadvantage)
        return [pq.check(own, self.skill, bonus=self.bonus, difficulty=self.difficulty, keep=keep)]

    @property
    def needed(self) -> int:
        """The lowest die that passes a check."""
        return SUCCESS - self.skill - self.bonus + self.difficulty

    def edited(self, **changes: Any) -> Self:
        """Dice for one cannot be read for two."""
        after = super().edited(**changes)
        same_kind = (after.rival is None) == (self.rival is None)
        return after if same_kind else replace(after, dice=(), real=RealD20s())

    @action
    def roll(self, dice: Dice) -> Self:
        """Roll for everyone."""
        return replace(self, dice=dice.roll(D20, THROWN * (1 if self.rival is None else 2)))

    @action
    def use_typed(self) -> Self:
        """Read what was typed."""
        return replace(self, dice=self.real.faces(), real=RealD20s())

    def caption(self, ui: Ui) -> str:
        """Which kind of roll it is."""
        return ui.t("check.caption" if self.rival is None else "check.opposed-caption")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The roll beside the odds."""
        t, checks = ui.t, self.checks
        trays = [d20_tray(t, each.dice, each.kept) for each in checks]
        roll, odds = self._check(ui) if self.rival is None else self._opposed(ui, self.rival)
        steps = ui.steps(step for each in checks for step in each.steps) if checks else None
        return in_columns([self.answer(ui), *trays, *roll], [*odds, steps])

    def answer(self, ui: Ui) -> Answer:
        """How the roll went."""
        t = ui.t
        match self.checks:
            case [alone]:
                verdict = t("check.passed" if alone.passed else "check.failed")
                return Answer(
                    verdict, f"{t.number(alone.total)}:", tone="good" if alone.passed else "bad"
                )
            case [own, other]:
                lead = own.total - other.total
                verdict = t("check.first" if lead > 0 else "check.second" if lead else "check.tie")
                return Answer(verdict, t("check.against", own=own.total, other=other.total))
        return Answer("", detail=t("check.unrolled"))

    def _check(self, ui: Ui) -> tuple[list[Block], list[Block]]:
        t, needed = ui.t, self.needed
        odds = die_odds(keep_for(advantage=self.advantage, disadvantage=self.disadvantage))
        names = ("skill", "bonus", "difficulty")
        controls = [
            self.real.view(ui),
            Group("fields", [ui.toggle(n, t(f"pq.{n}")) for n in ("advantage", "disadvantage")]),
            Group("fields", [ui.number(n, t(f"check.{n}"), signed=True) for n in names]),
        ]
        chart = fixed_chart(
            t,
            t("check.axis"),
            odds,
            D20,
            mark=lambda face: "wound" if face >= needed else "",
            outcome=self.checks[0].kept if self.dice else None,
        )
        stats = [
            Stat(t("check.needs"), t.number(needed)),
            Stat(t("check.chance"), t.percent(odds.at_least(needed))),
        ]
        return controls, [chart, Legend([Key("wound", t("check.key"))]), Stats(stats)]

    def _opposed(self, ui: Ui, rival: int) -> tuple[list[Block], list[Block]]:
        t, leads = ui.t, pq.opposed_odds(self.skill, rival)
        fields = [ui.number(n, t(f"check.agility-{n}"), signed=True) for n in ("skill", "rival")]
        shares = {
            "first": leads.at_least(1),
            "tie": leads.between(0, 0),
            "second": 1 - leads.at_least(0),
        }
        return (
            [self.real.view(ui, t("check.yours"), t("check.rivals")), Group("fields", fields)],
            [Stats([Stat(t(f"check.{name}"), t.percent(share)) for name, share in shares.items()])],
        )
