"""Magic healing, and damage that comes from no attack, for any number of fighters at once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.screen import opener
from hqwidgets.panels.fight.view import side_name
from hqwidgets.panels.hq2.wound_timer_view import wound_name
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.hq2 import Fight, moves
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove
from hqwidgets.resolver.hq2.healing import REMEDIES, Remedy
from hqwidgets.ui.blocks import Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action


@dataclass(frozen=True)
class Aid:
    """The part that an encounter holds as `aid`.

    A cure counts `toward` one wound of a lone patient, and otherwise toward the first of each.
    """

    patients: tuple[str, ...] = ()
    remedy: Remedy = "potion"
    points: int | None = None
    toward: int = 0

    def __post_init__(self) -> None:
        one_of("remedy", self.remedy, REMEDIES)
        if self.points is not None:
            settle(self, points=self._points)

    @property
    def _points(self) -> int:
        return whole("points", self.points, 1, limits.BODY_POINTS)

    def fitted(self, battle: Battle) -> Self:
        """For patients who are alive, in their order of play."""
        patients = [each for each in battle.living if each.name in self.patients]
        wounds = range(len(patients[0].wounds) if len(patients) == 1 else 0)
        toward = self.toward if self.toward in wounds else 0
        return replace(self, patients=tuple(each.name for each in patients), toward=toward)

    @leaving_action
    def open(self, owner: KeptFight, *, who: str) -> KeptFight:
        """Open the drawer for one fighter."""
        screen = owner.screen.open(owner, drawer="aid")
        return owner.edited(aid=replace(self, patients=(who,)), screen=screen)

    @leaving_action
    def pick_side(self, owner: KeptFight, *, side: str) -> Self:
        """Everyone on a side, but for those who have yet to be met."""
        battle = owner.position
        names = (c.name for c in battle.living if c.side == side and c.name not in battle.dormant)
        return replace(self, patients=tuple(names))

    @action
    def heal(self, owner: KeptFight, *, overrule: bool = False) -> KeptFight:
        """Heal each patient by magic."""
        patients = map(owner.position.character, self.patients)
        cures = (
            moves.Heal(each.name, self._points, self.remedy, self.toward if each.wounds else None)
            for each in patients
        )
        return self._given(owner, cures, overrule=overrule)

    @action
    def hurt(self, owner: KeptFight) -> KeptFight:
        """Take the points off each patient."""
        return self._given(owner, (moves.Hurt(name, self._points) for name in self.patients))

    def _given(
        self, owner: KeptFight, doses: Iterable[BattleMove], *, overrule: bool = False
    ) -> KeptFight:
        if not self.patients:
            raise InputError("no-patients", "patients", "at least one fighter")
        fight = owner.fight
        for each in doses:
            fight = fight.and_then(fight.play(each, overrule=overrule))
        return owner.after(fight).edited(aid=replace(self, patients=()))

    def view(self, ui: Ui, fight: Fight) -> list[Block | None]:
        """The drawer. `ui` is the owner's."""
        t, battle = ui.t, fight.position
        if not fight.living:
            return [Note(t("fight.empty"))]
        names = {each.name: each.name for each in fight.living}
        sides = [
            ui.button("aid.pick_side", t("aid.whole-side", side=side_name(t, side)), side=side)
            for side in dict.fromkeys(each.side for each in fight.living)
        ]
        wounds = battle.character(self.patients[0]).wounds if len(self.patients) == 1 else ()
        named = {at: wound_name(t, wounds, at) for at in range(len(wounds))}
        fields = [
            ui.number("aid.points", t("aid.points")),
            ui.choice("aid.remedy", t("timer.remedy"), ui.labels("remedy", REMEDIES), style="menu"),
        ]
        return [
            ui.choice("aid.patients", t("fight.patient"), names, style="many"),
            ui.buttons(*sides),
            Group("fields", fields),
            ui.choice("aid.toward", t("timer.toward"), named, style="menu") if wounds[1:] else None,
            ui.buttons(
                ui.button("aid.hurt", t("fight.hurt")),
                ui.button("aid.heal", t("timer.heal")),
                replace(opener(ui, "effects"), disabled=not self.patients),
            ),
        ]
