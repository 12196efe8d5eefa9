"""A small fight between two samples, both hurt enough for a mutual kill to be likely."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.playing import AnyFight, Playing
from hqwidgets.panels.postquimeria import table_view, turn_view
from hqwidgets.panels.postquimeria.turn_form import TurnForm, declared
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.ui.blocks import Block, Fold, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import passing


def standoff(t: Translator) -> Scene:
    """A guard with a sabre, one move away from a smuggler with a revolver."""
    guard = pq.Fighter(8, 4, "edged", 5, name=t("cast.guard"), agility=1)
    smuggler = pq.Fighter(7, 4, "ranged", 5, name=t("cast.smuggler"), side="monsters", shots=2)
    return pq.Fight([guard, replace(smuggler, unarmed=3, place=1)]).position


def chase(t: Translator) -> Scene:
    """The same two with their plans revealed: the guard meant only to run the smuggler down."""
    guard, smuggler = standoff(t).fighters
    running = replace(guard, plan=pq.Plan("close", "close", smuggler.name))
    drawing = replace(smuggler, drawn=False, plan=pq.Plan("draw", "attack", guard.name))
    return Scene((running, drawing), revealed=True)


@dataclass(frozen=True, kw_only=True)
class SimultaneousTurn(Playing):
    """It remembers only the last thing that happened."""

    engine = pq.Fight
    retired = ("changing", "new_plan", "rival", "rolling", "runner", "typed")

    position: Scene = Scene()
    rules: pq.Rules = BOOK_RULES
    real_dice: bool = False
    steps: tuple[Step, ...] = ()
    form: TurnForm = passing(TurnForm())

    def __post_init__(self) -> None:
        instance("rules", self.rules, pq.Rules)

    def after(self, fight: AnyFight, gesture: str = "", /) -> Self:
        """Writing a plan down leaves the last outcome on show."""
        told = self.steps if gesture else fight.steps
        return replace(self, position=fight.position, steps=told, form=self.form.close())

    def edited(self, **changes: Any) -> Self:
        """Writing a plan down is a move."""
        if "position" in changes:
            return self.after(declared(self.fight, changes["position"]), "plans")
        if "form" in changes:
            changes["form"] = changes["form"].aimed(self.form, self.position)
        return super().edited(**changes)

    def caption(self, ui: Ui) -> str:
        """What the example is."""
        return ui.t("plan.caption")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The stage, the plans, the next button, and what happened."""
        t = ui.t
        borne = {each.name: table_view.borne(t, each) for each in self.position.fighters}
        return [
            turn_view.headline(t, self.fight),
            turn_view.cards(ui, self),
            *(Note(", ".join(told), f"{name}:") for name, told in borne.items() if told),
            *turn_view.controls(ui, self),
            *narration.in_full(ui, self.steps),
            Fold(t("switches.turn_order.label"), [ui.switch("turn_order")]),
        ]
