"""The rules that a step can cite. Each value is an anchor in the book."""

from enum import StrEnum


class Rule(StrEnum):
    """An HQ2 rule."""

    DIE = "hq2-die"
    DAMAGE = "hq2-damage"
    DAMAGE_VARIANTS = "hq2-damage-variants"
    CRITICALS = "hq2-criticals"
    FUMBLES = "hq2-fumbles"
    WOUNDS = "hq2-wounds"
    FAINTING = "hq2-fainting"
    NATURAL_HEALING = "hq2-natural-healing"
    MAGIC_HEALING = "hq2-magic-healing"
    VIALS = "hq2-vials"
    TEMPLES = "hq2-temples"
    DEATH = "hq2-death"
    MULTIPLE_ATTACKS = "hq2-multiple-attacks"
    EARLY_ATTACK = "hq2-early-attack"
    UNARMED = "hq2-unarmed"
    MARTIAL_ARTS = "hq2-martial-arts"
    COLLISION = "hq2-collision"
