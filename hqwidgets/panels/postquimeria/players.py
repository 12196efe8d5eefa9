"""What the players see of a PostQuimeria fight."""

from collections.abc import Sequence

from hqwidgets.panels.fight import narration
from hqwidgets.panels.postquimeria import turn_view
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.ui.blocks import Block, Group, Note
from hqwidgets.ui.builder import Ui


def view(ui: Ui, known: pq.Fight, heard: Sequence[Step]) -> list[Block | None]:
    """What they heard last, and a card for each fighter."""
    t, scene = ui.t, known.position

    def card(fighter: pq.Fighter) -> Block:
        has_plan = fighter.plan.deeds and not fighter.dead
        plan = turn_view.plan_note(t, fighter.plan) if has_plan else None
        return Group("card", [Note(turn_view.summary(t, scene, fighter)), plan], fighter.name)

    return [
        turn_view.headline(t, known),
        Group("stack", narration.in_full(ui, heard) or narration.in_brief(t, heard)),
        Group("cards", list(map(card, scene.fighters))),
    ]
