"""A small fight between two samples, both hurt enough for a mutual kill to be likely."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.postquimeria import turn_view
from hqwidgets.panels.postquimeria.turn_play import TurnPlay
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.scene import Scene, with_simple_plans
from hqwidgets.ui.blocks import Block, Fold
from hqwidgets.ui.builder import Ui


def standoff(t: Translator) -> Scene:
    """A guard with a sabre, one move away from a smuggler with a revolver."""
    guard = pq.Fighter(8, 4, "edged", 5, name=t("cast.guard"), agility=1)
    smuggler = pq.Fighter(7, 4, "ranged", 5, name=t("cast.smuggler"), side="monsters", shots=2)
    return with_simple_plans(Scene((guard, replace(smuggler, unarmed=3, place=1))))


@dataclass(frozen=True, kw_only=True)
class SimultaneousTurn(TurnPlay):
    """It remembers only the last thing that happened."""

    steps: tuple[Step, ...] = ()

    def _after(self, position: Scene, steps: Iterable[Step], gesture: str = "") -> Self:
        told = self.steps if gesture else tuple(steps)
        return replace(self._settled(), position=position, steps=told)

    def caption(self, ui: Ui) -> str:
        """What the example is."""
        return ui.t("plan.caption")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The stage, the plans, the next button, and what happened."""
        t = ui.t
        return [
            turn_view.headline(t, self.position),
            turn_view.cards(ui, self),
            *turn_view.controls(ui, self),
            *narration.in_full(ui, self.steps),
            Fold(t("switches.turn_order.label"), [ui.switch("turn_order")]),
        ]
