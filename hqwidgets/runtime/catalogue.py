"""Every panel that is a widget, by the name that pages, notebooks and links know it by."""

from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.collision import Collision
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.early_attack import EarlyAttack
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.panels.learning.first_fight import FirstFight
from hqwidgets.panels.learning.practice import Practice
from hqwidgets.panels.odds.games import FightOdds, PostQuimeriaFightOdds
from hqwidgets.panels.postquimeria.duel_replay import DuelReplay
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn
from hqwidgets.panels.postquimeria.skill_check import SkillCheck
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.ui.panel import Panel

PANELS: dict[str, type[Panel]] = {
    panel.__name__: panel
    for panel in (
        *(Collision, DiceRoller, EarlyAttack, Encounter, FacingBoard, MartialArts, WoundTimer),
        *(DuelReplay, PostQuimeriaEncounter, SimultaneousTurn, SkillCheck, TableAttack),
        *(FightOdds, FirstFight, HouseRulesEditor, PostQuimeriaFightOdds, Practice),
    )
}
