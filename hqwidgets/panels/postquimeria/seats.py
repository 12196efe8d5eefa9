"""The fighters' rows. One tap selects a fighter, and the next, on an enemy, aims at it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.chips import on_a_row
from hqwidgets.panels.fight.screen import card_opener
from hqwidgets.panels.postquimeria import standing
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.moves import Aim
from hqwidgets.resolver.postquimeria.prospects import prospect
from hqwidgets.resolver.postquimeria.scene import may_plan
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Button, Key
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import leaving_action
from hqwidgets.ui.table import Seat

SHORTCUTS = "1234567890"
SPOKEN = ("up", "acting", "target", "done")


@dataclass(frozen=True)
class Seats:
    """The part that the encounter holds as `seats`.

    The `selected` fighter stops `aiming` once aimed, so that the next tap can select an enemy.
    """

    selected: str = ""
    aiming: bool = False

    def fighter(self, fight: pq.Fight) -> pq.Fighter | None:
        """The one who is selected."""
        return next((each for each in fight.fighters if each.name == self.selected), None)

    def following(self, before: Any, after: pq.Fight) -> Self:
        """Nobody stays selected once they are gone, or the turn has moved on."""
        old, new = ((f.turn, f.position.revealed, f.position.up_next()) for f in (before, after))
        fighter = self.fighter(after)
        if old != new or fighter is None:
            return type(self)()
        return replace(self, aiming=self.aiming and _may_aim(after, fighter))

    @leaving_action
    def select(self, owner: Any, *, who: str) -> Self:
        """Select a fighter, or with no name let go."""
        aiming = bool(who) and _may_aim(owner.fight, owner.fight.position.fighter(who))
        return type(self)(who, aiming)

    @leaving_action
    def aim(self, owner: Any, *, who: str, whom: str) -> Any:
        """Before the reveal this is part of writing the plans. The same target changes nothing."""
        scene, panel = owner.fight.position, owner
        aimed = owner.fight.play(Aim(who, whom))
        if aimed.position != scene:
            panel = owner.after(aimed, "" if scene.revealed else "plans")
        return panel.edited(seats=type(self)(who), form=panel.form.keep_plan())

    def view(self, ui: Ui, fight: pq.Fight) -> list[Block | None]:
        """The strip of distances, and a row for each fighter. `ui` is the owner's."""
        seats = (self._seat(ui, fight, at) for at in range(len(fight.fighters)))
        return [standing.distances(ui.t, fight.position), *seats]

    def _seat(self, ui: Ui, fight: pq.Fight, at: int) -> Seat:
        t, fighter, chosen = ui.t, fight.fighters[at], self.fighter(fight)
        chips = standing.chips(t, fighter, on_a_row(t, fighter, is_crowded=True))
        if chosen and self.aiming and fighter in fight.position.enemies(chosen):
            names = {"who": chosen.name, "whom": fighter.name}
            tap = _tap(ui, "aim", t("pq-seat.aim", **names), names)
            chips.insert(0, _aim_chip(t, fight, chosen, fighter))
        else:
            lets_go = fighter is chosen and self.aiming
            label = t("pq-seat.release" if lets_go else "pq-seat.select", who=fighter.name)
            tap = _tap(ui, "select", label, {"who": "" if lets_go else fighter.name})
        marks = _marks(fight, fighter, chosen)
        has_plan = may_plan(fighter) and not fight.is_over
        return Seat(
            fighter.name,
            t("pq.dead") if fighter.dead else t("pq.wounds", n=fighter.wounds),
            " ".join(marks),
            spoken=", ".join(t(f"pq-seat.{each}") for each in marks if each in SPOKEN),
            line=standing.plan_line(t, fighter) if has_plan else "",
            chips=chips,
            blocks=[
                replace(tap, shortcut=SHORTCUTS[at : at + 1] or None),
                card_opener(ui, fighter.name),
            ],
        )


def _may_aim(fight: pq.Fight, fighter: pq.Fighter) -> bool:
    return may_plan(fighter) and bool(fight.position.enemies(fighter))


def _tap(ui: Ui, action: str, label: str, args: dict[str, str]) -> Button:
    return replace(ui.button(f"seats.{action}", label), args=args)


def _aim_chip(t: Translator, fight: pq.Fight, fighter: pq.Fighter, enemy: pq.Fighter) -> Key:
    aimed = replace(fighter, plan=Aim(fighter.name, enemy.name).plan(fight.position))
    if odds := prospect(fight.position, aimed, fight.rules):
        return Key("good", t("pq-seat.aim-kills", chance=t.percent(odds.kills)))
    return Key("good", t("pq-seat.aim-chip"))


def _marks(fight: pq.Fight, fighter: pq.Fighter, chosen: pq.Fighter | None) -> list[str]:
    scene = fight.position
    marks = {
        "enemy": fighter.side != PLAYERS,
        "up": scene.revealed and not fight.is_over and scene.up_next(fight.rules) == [fighter.name],
        "acting": fighter is chosen,
        "target": chosen and may_plan(chosen) and chosen.plan.target == fighter.name,
        "done": fighter.played and not fighter.dead,
        "dead": fighter.dead,
    }
    return [mark for mark, holds in marks.items() if holds]
