"""The wound timer: one character's health, turn by turn. `wound_timer_view` draws it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.hq2 import wound_timer_view
from hqwidgets.panels.hq2.wound_timer_state import Entry, TimerState
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.dice import Dice, ScriptedDice
from hqwidgets.resolver.effects import borne, put_on
from hqwidgets.resolver.hq2 import Effect, healing, wounds
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import Change, Severity
from hqwidgets.resolver.library import without_secret_effects
from hqwidgets.resolver.steps import step
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.history import logged
from hqwidgets.ui.panel import action, leaving_action


@dataclass(frozen=True, kw_only=True)
class WoundTimer(TimerState):
    """Every action but `undo` adds an entry to the history."""

    def edited(self, **changes: Any) -> Self:
        """A new total takes a whole character's body points with it, and caps a hurt one's.

        Putting an effect on, or lifting one, is something that happens and can be undone.
        """
        if "effects" in changes:
            wanted = borne("effects", changes.pop("effects"), Effect)
            return self._bearing(wanted).edited(**changes)
        if "total" in changes:
            total = whole("total", changes["total"], 1, limits.BODY_POINTS)
            changes["body"] = total if self.body == self.total else min(self.body, total)
        return super().edited(**changes)

    def _bearing(self, wanted: tuple[Effect, ...]) -> Self:
        names = {each.name for each in wanted}
        steps = [each.step("effect-lifted") for each in self.effects if each.name not in names]
        steps += [put_on(self.effects, each)[1] for each in wanted if each not in self.effects]
        change = Change(replace(self.health, effects=wanted), tuple(steps))
        return self._after(change) if steps else replace(self, effects=wanted)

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
        if change.health != self.health and self.dies_on:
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
    def raise_dead(self, *, total: int | None = None) -> Self:
        """Come back with that total, or else the typed one."""
        total = whole("raised_total", total or self.raised_total, 1, limits.BODY_POINTS)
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

    def shared(self) -> tuple[Self, list[str]]:
        """A secret effect stays behind. Taking it off as an edit would name it in the history."""
        known = without_secret_effects(self.effects)
        return replace(self, effects=known), ["secret-effects"] * (known != self.effects)

    def caption(self, ui: Ui) -> str:
        """The character in one line."""
        return ui.t("timer.caption", total=self.total)

    view = wound_timer_view.view
