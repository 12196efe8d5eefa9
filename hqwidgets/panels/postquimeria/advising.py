"""The best plans for the selected fighter. A tap writes one down."""

from dataclasses import replace
from functools import partial
from typing import Any

from hqwidgets.panels.fight import advice
from hqwidgets.panels.postquimeria import standing
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.scene import may_plan
from hqwidgets.storage.codec import encode
from hqwidgets.ui.blocks import Block, Button, Group, Note
from hqwidgets.ui.builder import Ui


def drawer(ui: Ui, fight: pq.Fight, selected: str) -> list[Block | None]:
    """With nobody selected, it asks for whom. `ui` is the encounter's."""
    names = [each.name for each in fight.living if may_plan(each)]
    if selected or fight.is_over or not names:
        return advice.drawer(ui, selected, partial(_readying, ui, fight))
    buttons = [ui.button("seats.select", name, who=name) for name in names]
    return [Note(ui.t("advice.for-whom")), Group("menu", buttons)]


def _readying(ui: Ui, fight: pq.Fight, move: Any) -> Button:
    label = standing.plan_line(ui.t, replace(fight.position.fighter(move.who), plan=move.plan))
    return ui.button("heed", label, move=encode(move))
