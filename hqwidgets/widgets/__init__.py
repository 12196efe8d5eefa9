"""Thin Jupyter widgets over the panels. Import them from `hqwidgets`."""

from hqwidgets.locales.language import set_language
from hqwidgets.widgets import distributions
from hqwidgets.widgets.book_table import book_table
from hqwidgets.widgets.collision import Collision
from hqwidgets.widgets.dice_roller import DiceRoller
from hqwidgets.widgets.early_attack import EarlyAttack
from hqwidgets.widgets.facing_board import FacingBoard
from hqwidgets.widgets.fight_odds import FightOdds
from hqwidgets.widgets.keepers import Encounter, HouseRulesEditor, PostQuimeriaEncounter
from hqwidgets.widgets.learning import FirstFight, Practice
from hqwidgets.widgets.martial_arts import MartialArts
from hqwidgets.widgets.postquimeria import DuelReplay, SimultaneousTurn, SkillCheck, TableAttack
from hqwidgets.widgets.wound_timer import WoundTimer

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

distributions.register()
