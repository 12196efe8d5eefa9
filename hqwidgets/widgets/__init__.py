"""Thin Jupyter widgets over the panels. `hqwidgets` offers whatever is imported here."""

from hqwidgets.locales.language import set_language as set_language
from hqwidgets.widgets import surroundings
from hqwidgets.widgets.book_table import book_table as book_table
from hqwidgets.widgets.collision import Collision as Collision
from hqwidgets.widgets.compare import Compare as Compare
from hqwidgets.widgets.dice_roller import DiceRoller as DiceRoller
from hqwidgets.widgets.early_attack import EarlyAttack as EarlyAttack
from hqwidgets.widgets.facing_board import FacingBoard as FacingBoard
from hqwidgets.widgets.fight_odds import FightOdds as FightOdds
from hqwidgets.widgets.keepers import Encounter as Encounter
from hqwidgets.widgets.keepers import HouseRulesEditor as HouseRulesEditor
from hqwidgets.widgets.keepers import PostQuimeriaEncounter as PostQuimeriaEncounter
from hqwidgets.widgets.learning import FirstFight as FirstFight
from hqwidgets.widgets.learning import Practice as Practice
from hqwidgets.widgets.live import live as live
from hqwidgets.widgets.martial_arts import MartialArts as MartialArts
from hqwidgets.widgets.postquimeria import DuelReplay as DuelReplay
from hqwidgets.widgets.postquimeria import SimultaneousTurn as SimultaneousTurn
from hqwidgets.widgets.postquimeria import SkillCheck as SkillCheck
from hqwidgets.widgets.postquimeria import TableAttack as TableAttack
from hqwidgets.widgets.wound_timer import WoundTimer as WoundTimer

surroundings.adopt()
