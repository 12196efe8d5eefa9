"""HQ2 combat. The names listed here are public; the modules behind them are not."""

from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.hq2 import moves
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.blows import Blow, Rolls, read_blow, strike
from hqwidgets.resolver.hq2.collision import collide
from hqwidgets.resolver.hq2.criticals import Row
from hqwidgets.resolver.hq2.damage import Attack, Defence
from hqwidgets.resolver.hq2.die import Tally
from hqwidgets.resolver.hq2.duel_odds import fight_odds
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.exchange_odds import collision_odds
from hqwidgets.resolver.hq2.fight import Fight
from hqwidgets.resolver.hq2.fighter import Fighter
from hqwidgets.resolver.hq2.gear import Armour, Weapon
from hqwidgets.resolver.hq2.grid.board import Board, Door, Marker
from hqwidgets.resolver.hq2.grid.classic import classic_board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.movement import in_reach, move, turn
from hqwidgets.resolver.hq2.grid.prospects import prospect
from hqwidgets.resolver.hq2.healing import eat, heal, raise_dead, rest, sleep, visit_temple
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.martial_arts import martial_attack, martial_defence
from hqwidgets.resolver.hq2.multiple_attacks import attacks_per_turn
from hqwidgets.resolver.hq2.odds import damage_odds, run_odds
from hqwidgets.resolver.hq2.simulation import Tactic, simulate
from hqwidgets.resolver.hq2.wounds import Health, Wound, bandage, end_turn, fainting_chance

__all__ = [
    "Armour",
    "Attack",
    "Blow",
    "Board",
    "Character",
    "Defence",
    "Door",
    "Effect",
    "Estimate",
    "Fight",
    "Fighter",
    "Figure",
    "Health",
    "Marker",
    "Rolls",
    "Row",
    "Rules",
    "Tactic",
    "Tally",
    "Weapon",
    "Wound",
    "attacks_per_turn",
    "bandage",
    "classic_board",
    "collide",
    "collision_odds",
    "damage_odds",
    "eat",
    "end_turn",
    "fainting_chance",
    "fight_odds",
    "heal",
    "in_reach",
    "martial_attack",
    "martial_defence",
    "move",
    "moves",
    "prospect",
    "raise_dead",
    "read_blow",
    "rest",
    "run_odds",
    "simulate",
    "sleep",
    "strike",
    "turn",
    "visit_temple",
]
