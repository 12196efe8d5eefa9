"""5.8 Early attack: answering at once, with a turn borrowed from later."""

from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.rule_ids import Rule


def borrow_turn(
    owed: int, *, just_attacked: bool, rules: Rules = BOOK_RULES, overrule: bool = False
) -> int:
    """The turns that a figure owes after answering. An answer costs one whole turn."""
    if not rules.early_attack and not overrule:
        raise forbid(Rule.EARLY_ATTACK, "early-attack-off", "house rules with early_attack on")
    if not just_attacked and not overrule:
        raise forbid(Rule.EARLY_ATTACK, "nothing-to-answer", "an attack to answer")
    return owed + 1


def begin_turn(owed: int) -> tuple[bool, int]:
    """Whether a figure gets to play the turn that has come round to it, and what it then owes."""
    return (False, owed - 1) if owed else (True, 0)
