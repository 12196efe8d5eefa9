"""Which page of the book states each rule."""

from hqwidgets.locales import Translator
from hqwidgets.resolver.hq2.rule_ids import Rule as Hq2
from hqwidgets.resolver.postquimeria.rule_ids import Rule as Pq
from hqwidgets.ui.blocks import Citation

_CHAPTERS: dict[str, list[str]] = {
    "hq2-basics": [Hq2.DIE, Hq2.TURN],
    "hq2-melee": [Hq2.DAMAGE, Hq2.DAMAGE_VARIANTS, Hq2.CRITICALS, Hq2.FUMBLES],
    "hq2-wounds": [Hq2.WOUNDS, Hq2.FAINTING],
    "hq2-healing": [Hq2.NATURAL_HEALING, Hq2.MAGIC_HEALING, Hq2.VIALS, Hq2.TEMPLES, Hq2.DEATH],
    "hq2-facing": [
        Hq2.FACING,
        Hq2.SIGHT,
        Hq2.SIGHT_LINES,
        Hq2.LOCATED,
        Hq2.DARKNESS,
        Hq2.STEALTH,
        Hq2.HIDDEN_FIGURES,
    ],
    "hq2-other-factors": [
        Hq2.MULTIPLE_ATTACKS,
        Hq2.EARLY_ATTACK,
        Hq2.UNARMED,
        Hq2.MARTIAL_ARTS,
        Hq2.COLLISION,
        Hq2.RETREAT,
        Hq2.MISSILES,
    ],
    "pq-turn": [Pq.SIMULTANEOUS_TURNS, Pq.CHANGING_PLANS, Pq.MOVES_AND_ACTIONS],
    "pq-rolling": [Pq.MIDDLE_DIE, Pq.ADVANTAGE, Pq.CHECKS, Pq.OPPOSED_ROLLS],
    "pq-attacking": [Pq.ATTACK, Pq.WEAPON_TYPES, Pq.WOUNDS, Pq.SECRET_TABLES, Pq.CONDITIONS],
    "pq-forcing": [Pq.FORCING, Pq.LIMBS],
    "pq-tables": [Pq.TABLE_FREE, Pq.TABLES, Pq.EDGED_ELEVEN],
    "house-rules": [Hq2.OWN_EFFECTS, Hq2.OWN_GEAR, Pq.OWN_EFFECTS],
}
PAGE_OF: dict[str, str] = {rule: page for page, rules in _CHAPTERS.items() for rule in rules}


def cite(rule: str, t: Translator) -> Citation:
    """A link to `rule`."""
    return Citation(PAGE_OF[rule], str(rule), t(f"rules.{rule}"))
