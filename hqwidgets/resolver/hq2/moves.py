"""The moves of an HQ2 fight. Those in the API reference are public."""

from hqwidgets.resolver.hq2.battle.afflictions import Afflict, Lift
from hqwidgets.resolver.hq2.battle.attacks import Counted, Strike, Waive
from hqwidgets.resolver.hq2.battle.cast import Join, LayBoard, Leave, Place, Redraw
from hqwidgets.resolver.hq2.battle.deeds import (
    Bandage,
    FindDoor,
    Heal,
    Hurt,
    Pivot,
    Recover,
    SwingDoor,
    Wake,
    Walk,
)
from hqwidgets.resolver.hq2.battle.exploring import Reveal, Rouse
from hqwidgets.resolver.hq2.battle.proposals import Accept, Dismiss
from hqwidgets.resolver.hq2.battle.stealth import Creep, Hide, Perceive, Warn
from hqwidgets.resolver.hq2.battle.turns import EndTurn, SetTurn

__all__ = [
    "Accept",
    "Afflict",
    "Bandage",
    "Counted",
    "Creep",
    "Dismiss",
    "EndTurn",
    "FindDoor",
    "Heal",
    "Hide",
    "Hurt",
    "Join",
    "LayBoard",
    "Leave",
    "Lift",
    "Perceive",
    "Pivot",
    "Place",
    "Recover",
    "Redraw",
    "Reveal",
    "Rouse",
    "SetTurn",
    "Strike",
    "SwingDoor",
    "Waive",
    "Wake",
    "Walk",
    "Warn",
]
