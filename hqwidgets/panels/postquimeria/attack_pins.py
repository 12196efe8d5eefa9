"""What a pin of an attack holds: what one blow does to its target."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.compare import naming
from hqwidgets.panels.compare.results import KILLED, Result
from hqwidgets.panels.compare.sweeping import Opposing
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.resolver import limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.postquimeria.attacks import attack_parts, outcome
from hqwidgets.resolver.postquimeria.rolling import SUCCESS
from hqwidgets.ui.builder import Ui

_WORDED = (
    *("weapon", "attack", "advantage", "disadvantage", "force", "attacker_effects"),
    *("defence", "target_wounds", "defender_effects"),
)
ASKS = (*_WORDED, "table", "enemy")


def _harm(attack: Any) -> Distribution:
    """The wounds, or the kill."""
    table = attack.reads

    def done(total: int) -> int:
        read = outcome(total, table, attack.force, attack.rules)
        return KILLED if read.kills else read.wounds

    totals: Distribution = attack.totals
    return totals.map(done)


def compared(attack: Any, ui: Ui) -> Result:  # noqa: ARG001
    """The chance to do any harm, then to kill, and then the mean wounds of one who lives."""
    harm = _harm(attack)
    wounds = harm.given(lambda done: done != KILLED).mean if min(harm) < KILLED else Fraction(0)
    measures = {"harm": harm.at_least(1), "kill": harm.at_least(KILLED), "wounds": wounds}
    return Result("attack", measures, harm)


def facts(attack: Any, t: Translator) -> naming.Facts:
    """An Attack in parts is said as their sum, and an enemy's table in place of the weapon."""
    whole = evolved(attack, attack=sum(attack_parts(attack.attack)))
    found = naming.of_fields(t, "pq", whole, _WORDED)
    if table := attack.own_table:
        found["weapon"] = naming.Fact(table_view.table_name(t, table))
    return found


def opposing(attack: Any) -> Opposing:
    """The defence, up to where the highest total no longer hits."""
    high = attack.defence + max(attack.totals) - SUCCESS
    return Opposing("defence", attack.defence, min(limits.SCORE, high), is_quick=True)


def against(attack: Any, score: int) -> Fraction:
    """The chance to do any harm."""
    return _harm(evolved(attack, defence=score)).at_least(1)


def rules_in_play(attack: Any) -> pq.Rules:
    """With only the table that it reads."""
    rules: pq.Rules = attack.rules
    read = tuple(each for each in rules.own_tables if each == attack.reads)
    return replace(rules, own_tables=read, effects=(), fixed_tables=False)
