"""A living rulebook for the combat rules of HQ2 and PostQuimeria.

The names below load on first use: the browser imports this package too, and has no Jupyter.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hqwidgets.widgets import (
        Collision,
        DiceRoller,
        DuelReplay,
        EarlyAttack,
        Encounter,
        FacingBoard,
        FightOdds,
        FirstFight,
        HouseRulesEditor,
        MartialArts,
        PostQuimeriaEncounter,
        Practice,
        SimultaneousTurn,
        SkillCheck,
        TableAttack,
        WoundTimer,
        book_table,
        set_language,
    )

__all__ = [
    "Collision",
    "DiceRoller",
    "DuelReplay",
    "EarlyAttack",
    "Encounter",
    "FacingBoard",
    "FightOdds",
    "FirstFight",
    "HouseRulesEditor",
    "MartialArts",
    "PostQuimeriaEncounter",
    "Practice",
    "SimultaneousTurn",
    "SkillCheck",
    "TableAttack",
    "WoundTimer",
    "book_table",
    "set_language",
]


def __getattr__(name: str) -> object:
    if name in __all__:
        return getattr(import_module("hqwidgets.widgets"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
