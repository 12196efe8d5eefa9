"""Bandages, magic healing, and damage that comes from no attack."""

from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.panels.fight.playing import Playing, move_button
from hqwidgets.panels.hq2.wound_timer_view import wound_name
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.hq2 import Fight, moves
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.healing import REMEDIES, Remedy
from hqwidgets.ui.blocks import Block, Button, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action


@dataclass(frozen=True)
class Aid:
    """The part that an encounter holds as `aid`. With no `patient`, the `giver` is treated."""

    giver: str = ""
    patient: str = ""
    remedy: Remedy = "potion"
    points: int | None = None
    toward: int | None = None

    def __post_init__(self) -> None:
        one_of("remedy", self.remedy, REMEDIES)
        if self.points is not None:
            settle(self, points=self._points)

    @property
    def _points(self) -> int:
        return whole("points", self.points, 1, limits.BODY_POINTS)

    @property
    def _treated(self) -> str:
        return self.patient or self.giver

    def fitted(self, battle: Battle, giver: str) -> Self:
        """For a patient who is alive, and one of their wounds."""
        living = {each.name: each for each in battle.living}
        patient = self.patient if self.patient in living and self.patient != giver else ""
        wounds = range(len(living[patient or giver].wounds) if giver else 0)
        toward = self.toward if self.toward in wounds else next(iter(wounds), None)
        return replace(self, giver=giver, patient=patient, toward=toward)

    @action
    def heal(self, owner: Playing, *, overrule: bool = False) -> Playing:
        """Heal the patient by magic."""
        cure = moves.Heal(self._treated, self._points, self.remedy, self.toward)
        return owner.played(cure, overrule=overrule)

    @action
    def hurt(self, owner: Playing) -> Playing:
        """Take points off the patient."""
        return owner.played(moves.Hurt(self._treated, self._points))

    def view(self, ui: Ui, fight: Fight) -> Block:
        """The fold. `ui` is the owner's."""
        t, patient = ui.t, fight.position.character(self._treated)
        others = {each.name: each.name for each in fight.living if each.name != self.giver}
        wounds = {at: wound_name(t, patient.wounds, at) for at in range(len(patient.wounds))}
        bandages = [
            button
            for at, wound in enumerate(patient.wounds)
            if not wound.bandaged
            for button in self._bandages(ui, fight, at, wounds[at])
        ]
        fields = [
            ui.number("aid.points", t("fight.points")),
            ui.choice("aid.remedy", t("timer.remedy"), ui.labels("remedy", REMEDIES), style="menu"),
        ]
        wake = move_button(ui, t("timer.wake"), moves.Wake(patient.name))
        blocks = [
            ui.choice("aid.patient", t("fight.patient"), {"": self.giver} | others, style="menu"),
            ui.buttons(*bandages) if bandages else Note(t("fight.no-bleeding", who=patient.name)),
            ui.buttons(wake) if patient.unconscious else None,
            Group("fields", fields),
            ui.choice("aid.toward", t("timer.toward"), wounds, style="menu") if wounds else None,
            ui.buttons(
                ui.button("aid.heal", t("timer.heal")), ui.button("aid.hurt", t("fight.hurt"))
            ),
        ]
        return Fold(t("fight.aid"), blocks)

    def _bandages(self, ui: Ui, fight: Fight, wound: int, name: str) -> list[Button]:
        label = ui.t("fight.bandage", who=self.giver, name=name.lower())
        move = moves.Bandage(self.giver, wound, self.patient)
        if not fight.rules.bandage_check:
            return [move_button(ui, label, move)]
        return [
            move_button(ui, f"{label}. {ui.t(f'timer.{key}')}", replace(move, passed=passed))
            for key, passed in (("passed", True), ("failed", False))
        ]
