"""What the players see of an HQ2 fight."""

from collections.abc import Sequence

from hqwidgets.panels.fight import narration
from hqwidgets.panels.hq2.encounter import standing, table_top
from hqwidgets.resolver import Step
from hqwidgets.resolver.hq2 import Fight
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui


def view(ui: Ui, known: Fight, heard: Sequence[Step]) -> list[Block | None]:
    """The board, what they heard last, and how everyone stands."""
    told = narration.in_full(ui, heard) or narration.in_brief(ui.t, heard)
    return [
        standing.headline(ui.t, known),
        *table_top.for_players(ui, known),
        Group("columns", [Group("stack", told), Group("stack", standing.for_players(ui.t, known))]),
    ]
