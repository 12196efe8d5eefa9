"""HQ2 combat. The names listed here are public; the modules behind them are not."""

from hqwidgets.resolver.hq2.blows import Blow, Rolls, read_blow, strike
from hqwidgets.resolver.hq2.criticals import Row
from hqwidgets.resolver.hq2.damage import Attack, Defence
from hqwidgets.resolver.hq2.die import Tally
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.odds import damage_odds, run_odds

__all__ = [
    "Attack",
    "Blow",
    "Defence",
    "Rolls",
    "Row",
    "Rules",
    "Tally",
    "damage_odds",
    "read_blow",
    "run_odds",
    "strike",
]
