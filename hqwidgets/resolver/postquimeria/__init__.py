"""PostQuimeria combat. The names listed here are public; the modules behind them are not."""

from hqwidgets.resolver.postquimeria import moves
from hqwidgets.resolver.postquimeria.attacks import Blow, attack, outcome_odds, total_odds
from hqwidgets.resolver.postquimeria.duel_odds import fight_odds
from hqwidgets.resolver.postquimeria.effects import Effect
from hqwidgets.resolver.postquimeria.fight import Fight
from hqwidgets.resolver.postquimeria.fighters import Fighter, Plan
from hqwidgets.resolver.postquimeria.house_rules import Rules
from hqwidgets.resolver.postquimeria.rolling import check, opposed_odds
from hqwidgets.resolver.postquimeria.simulation import Tactic, simulate
from hqwidgets.resolver.postquimeria.tables import Row, Table

__all__ = [
    "Blow",
    "Effect",
    "Fight",
    "Fighter",
    "Plan",
    "Row",
    "Rules",
    "Table",
    "Tactic",
    "attack",
    "check",
    "fight_odds",
    "moves",
    "opposed_odds",
    "outcome_odds",
    "simulate",
    "total_odds",
]
