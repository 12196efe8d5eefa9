"""PostQuimeria combat. The names listed here are public; the modules behind them are not."""

from hqwidgets.resolver.postquimeria.attacks import Blow, attack, outcome_odds, total_odds
from hqwidgets.resolver.postquimeria.duel_odds import fight_odds
from hqwidgets.resolver.postquimeria.fighters import Fighter
from hqwidgets.resolver.postquimeria.house_rules import Rules
from hqwidgets.resolver.postquimeria.rolling import check, opposed_odds
from hqwidgets.resolver.postquimeria.tables import Row, Table

__all__ = [
    "Blow",
    "Fighter",
    "Row",
    "Rules",
    "Table",
    "attack",
    "check",
    "fight_odds",
    "opposed_odds",
    "outcome_odds",
    "total_odds",
]
