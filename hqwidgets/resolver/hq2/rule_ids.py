"""The rules that a step can cite. Each value is an anchor in the book."""

from enum import StrEnum


class Rule(StrEnum):
    """An HQ2 rule."""

    DIE = "hq2-die"
    DAMAGE = "hq2-damage"
    DAMAGE_VARIANTS = "hq2-damage-variants"
    CRITICALS = "hq2-criticals"
    FUMBLES = "hq2-fumbles"
