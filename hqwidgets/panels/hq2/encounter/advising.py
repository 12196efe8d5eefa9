"""The best moves for whoever is up. A tap gets one ready, and plays nothing."""

from functools import partial
from typing import Any

from hqwidgets.panels.fight import advice
from hqwidgets.panels.hq2.wound_timer_view import wound_name
from hqwidgets.resolver.hq2 import Fight, moves
from hqwidgets.ui.blocks import Block, Button
from hqwidgets.ui.builder import Ui


def drawer(ui: Ui, fight: Fight, order: moves.Strike) -> list[Block | None]:
    """Missiles or magic are weighed once the `order` is for them. `ui` is the encounter's."""
    up = fight.position.up
    kind = order.kind if order.attacker == up else "melee"
    return advice.drawer(ui, up, partial(_readying, ui, fight), kind)


def _readying(ui: Ui, fight: Fight, move: Any) -> Button:
    t = ui.t
    if isinstance(move, moves.Strike):
        label = t(f"advice.{move.kind}", whom=move.target)
        return ui.button("heed", label, whom=move.target, kind=move.kind)
    if isinstance(move, moves.Recover):
        label = t("fight.pick-up" if move.takes_turn else "fight.recover")
        return ui.button("heed", label, whom=move.who)
    patient = fight.position.character(move.patient or move.who)
    wound = wound_name(t, patient.wounds, move.wound).lower()
    return ui.button("heed", t("advice.bandage", whom=patient.name, wound=wound), whom=patient.name)
