"""The wound timer: one character's health, turn by turn. `wound_timer_view` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from hqwidgets.panels.hq2 import wound_timer_view
from hqwidgets.panels.hq2.wound_timer_view import DIE_OPTIONS, TOPICS, DieOption, Topic
from hqwidgets.resolver import Step, limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, whole
from hqwidgets.resolver.dice import Dice, ScriptedDice
from hqwidgets.resolver.hq2 import Health, Rules, Wound, healing, wounds
from hqwidgets.resolver.hq2.healing import HEALERS, REMEDIES, Healer, Remedy
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import Change, Severity
from hqwidgets.resolver.steps import step
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.history import logged
from hqwidgets.ui.panel import Panel, action, leaving_action, passing


@dataclass(frozen=True)
class Entry:
    """Something that happened, and how things stood before it."""

    health: Health
    turn: int
    fainting_rolls: int
    steps: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class WoundTimer(Panel):
    """`turn` counts the turns that have ended."""

    total: int = 100
    body: int = 100
    wounds: tuple[Wound, ...] = (Wound("serious"),)
    unconscious: bool = False
    fed_today: bool = False
    in_combat: bool = True
    rules: Rules = BOOK_RULES
    turn: int = 0
    fainting_rolls: int = 0
    history: tuple[Entry, ...] = ()

    # What the reader has set up for the next action.
    topic: Topic = "bleeding"
    die: DieOption = "roll"
    by_ally: bool = False
    remedy: Remedy = "potion"
    points: int | None = passing(None)
    toward: int = passing(0)
    healer: Healer = "none"
    days: int = passing(1)
    damage: int | None = passing(None)
    raised_total: int | None = passing(None)

    def __post_init__(self) -> None:
        health = Health(self.total, self.body, self.wounds)
        settle(
            self,
            total=health.total,
            body=health.body,
            wounds=health.wounds,
            in_combat=flag("in_combat", self.in_combat),
            rules=instance("rules", self.rules, Rules),
            topic=one_of("topic", self.topic, TOPICS),
            die=one_of("die", self.die, DIE_OPTIONS),
            healer=one_of("healer", self.healer, HEALERS),
            remedy=one_of("remedy", self.remedy, REMEDIES),
            toward=min(
                whole("toward", self.toward, 0, limits.WOUNDS), max(0, len(self.wounds) - 1)
            ),
            days=whole("days", self.days, 1, limits.DAYS),
        )
        for name in ("points", "damage", "raised_total"):  # the BM's numbers start out blank
            if getattr(self, name) is not None:
                settle(self, **{name: whole(name, getattr(self, name), 1, limits.BODY_POINTS)})

    @cached_property
    def health(self) -> Health:
        """The character as they are now."""
        return Health(self.total, self.body, self.wounds, self.unconscious, self.fed_today)

    @property
    def dies_on(self) -> int | None:
        """The turn on which they die if nobody helps."""
        left = self.health.turns_left
        return None if left is None else self.turn + left

    def edited(self, **changes: Any) -> Self:
        """A new total takes a whole character's body points with it, and caps a hurt one's."""
        if "total" in changes:
            total = whole("total", changes["total"], 1, limits.BODY_POINTS)
            changes["body"] = total if self.body == self.total else min(self.body, total)
        return super().edited(**changes)

    @action
    def next_turn(self, dice: Dice) -> Self:
        """Let a turn go by."""
        return self._ending_turn(Change(self.health), dice)

    @action
    def bandage(
        self, dice: Dice, *, wound: int, passed: bool | None = None, overrule: bool = False
    ) -> Self:
        """Bandage a wound. The turn that it takes is the victim's, unless an ally does it."""
        change = wounds.bandage(
            self.health,
            wound,
            passed=passed,
            by_ally=self.by_ally,
            rules=self.rules,
            overrule=overrule,
        )
        if change.health != self.health:
            change = change.then(
                Change(change.health, (step(Rule.WOUNDS, "reprieve", turn=self.dies_on),))
            )
        return self._after(change) if self.by_ally else self._ending_turn(change, dice)

    @action
    def inflict(self, *, severity: Severity) -> Self:
        """Add a wound."""
        return self._after(wounds.inflict(self.health, severity))

    @leaving_action
    def strike_off(self, *, wound: int) -> Self:
        """Remove a wound, because the BM says so."""
        gone = step(
            Rule.WOUNDS, "struck-off", severity=wounds.wound_at(self.health, wound).severity
        )
        left = (*self.wounds[:wound], *self.wounds[wound + 1 :])
        return self._after(Change(replace(self.health, wounds=left), (gone,)))

    @action
    def wake(self) -> Self:
        """Bring the character round."""
        return self._after(wounds.wake(self.health))

    @action
    def heal(self, *, overrule: bool = False) -> Self:
        """Apply the chosen remedy."""
        points = whole("points", self.points, 1, limits.BODY_POINTS)
        wound = self.toward if self.wounds else None
        return self._after(
            healing.heal(
                self.health,
                points,
                self.remedy,
                wound=wound,
                healer=self.healer,
                in_combat=self.in_combat,
                overrule=overrule,
            )
        )

    @action
    def eat(self, *, complete: bool, overrule: bool = False) -> Self:
        """Have a meal or a snack."""
        return self._after(
            healing.eat(self.health, complete=complete, in_combat=self.in_combat, overrule=overrule)
        )

    @action
    def sleep(self, *, unbroken: bool, overrule: bool = False) -> Self:
        """Spend a night."""
        return self._after(
            healing.sleep(
                self.health, unbroken=unbroken, in_combat=self.in_combat, overrule=overrule
            )
        )

    @action
    def rest(self, *, overrule: bool = False) -> Self:
        """Rest for the chosen days."""
        return self._after(
            healing.rest(self.health, self.days, in_combat=self.in_combat, overrule=overrule)
        )

    @action
    def visit_temple(self, *, overrule: bool = False) -> Self:
        """Be cured at a temple."""
        return self._after(
            healing.visit_temple(self.health, in_combat=self.in_combat, overrule=overrule)
        )

    @action
    def hurt(self) -> Self:
        """Take the typed damage."""
        return self._after(
            wounds.hurt(self.health, whole("damage", self.damage, 1, limits.BODY_POINTS))
        )

    @action
    def perish(self) -> Self:
        """Lose every body point."""
        return self._after(wounds.hurt(self.health, self.body))

    @action
    def raise_dead(self) -> Self:
        """Come back with the typed total."""
        total = whole("raised_total", self.raised_total, 1, limits.BODY_POINTS)
        return self._after(healing.raise_dead(self.health, total))

    @leaving_action
    def undo(self) -> Self:
        """Take back the last thing that happened."""
        if not self.history:
            return self
        last = self.history[-1]
        return replace(
            self,
            **vars(last.health),
            turn=last.turn,
            fainting_rolls=last.fainting_rolls,
            history=self.history[:-1],
        )

    def _ending_turn(self, change: Change, dice: Dice) -> Self:
        dice = dice if self.die == "roll" else ScriptedDice([self.die])
        ended = wounds.end_turn(change.health, dice, in_combat=self.in_combat, rules=self.rules)
        rolled = any(each.rule == Rule.FAINTING for each in ended.steps)
        marker = Change(change.health, (step(Rule.WOUNDS, "turn-ends", turn=self.turn + 1),))
        after = self._after(change.then(marker).then(ended))
        return replace(after, turn=self.turn + 1, fainting_rolls=self.fainting_rolls + rolled)

    def _after(self, change: Change) -> Self:
        entry = Entry(self.health, self.turn, self.fainting_rolls, change.steps)
        # The odds "so far" start afresh for someone who has come round, or come back.
        afresh = (self.unconscious and not change.health.unconscious) or self.health.dead
        return replace(
            self,
            **vars(change.health),
            fainting_rolls=0 if afresh else self.fainting_rolls,
            history=logged(self.history, entry),
        )

    def caption(self, ui: Ui) -> str:
        """The character in one line."""
        return ui.t("timer.caption", total=self.total)

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """See `wound_timer_view`."""
        return wound_timer_view.view(ui, self)
