"""The rules that a step can cite. Each value is an anchor in the book."""

from enum import StrEnum


class Rule(StrEnum):
    """A PostQuimeria rule."""

    SIMULTANEOUS_TURNS = "pq-simultaneous-turns"
    CHANGING_PLANS = "pq-changing-plans"
    MOVES_AND_ACTIONS = "pq-moves-and-actions"
    MIDDLE_DIE = "pq-middle-die"
    ADVANTAGE = "pq-advantage"
    CHECKS = "pq-checks"
    OPPOSED_ROLLS = "pq-opposed-rolls"
    ATTACK = "pq-attack"
    WEAPON_TYPES = "pq-weapon-types"
    WOUNDS = "pq-wounds"
    FORCING = "pq-forcing"
    LIMBS = "pq-limbs"
    SECRET_TABLES = "pq-secret-tables"
    CONDITIONS = "pq-conditions"
    TABLE_FREE = "pq-table-free"
    TABLES = "pq-tables"
    EDGED_ELEVEN = "pq-edged-eleven"
    OWN_EFFECTS = "pq-own-effects"
