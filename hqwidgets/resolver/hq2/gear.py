"""Weapons and armour, with whatever is odd about them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import settle, some_of, text, whole
from hqwidgets.resolver.hq2.die import FACES, Face
from hqwidgets.resolver.hq2.effects import Effect, inflicted
from hqwidgets.resolver.shown import as_typed


@as_typed
@dataclass(frozen=True)
class Weapon:
    """`bonus` is the attack dice that it adds, and `attacks` multiplies its wielder's.

    `piercing` takes dice from the defence, and it `inflicts` an effect with any blow that hurts.
    """

    bonus: int = 0
    attacks: int = 1
    _: KW_ONLY
    name: str = ""
    piercing: int = 0
    inflicts: Effect | None = None
    also_hits: tuple[Face, ...] = ()
    skull_value: int = 1
    extra_skulls: int = 0
    doublings: int = 0

    def __post_init__(self) -> None:
        settle(
            self,
            bonus=whole("bonus", self.bonus, 0, limits.DICE),
            attacks=whole("attacks", self.attacks, 1, limits.ATTACKS),
            name=text("name", self.name, limits.NAME).strip(),
            piercing=whole("piercing", self.piercing, 0, limits.DICE),
            inflicts=inflicted(self.inflicts),
            also_hits=some_of("also_hits", self.also_hits, FACES),
            skull_value=whole("skull_value", self.skull_value, 1, limits.SKULL_VALUE),
            extra_skulls=whole("extra_skulls", self.extra_skulls, 0, limits.DICE),
            doublings=whole("doublings", self.doublings, 0, limits.DOUBLINGS),
        )


@as_typed
@dataclass(frozen=True)
class Armour:
    """A piece that is `worn`. `bonus` is the defence dice that it adds."""

    bonus: int = 0
    _: KW_ONLY
    name: str = ""
    also_blocks: tuple[Face, ...] = ()

    def __post_init__(self) -> None:
        settle(
            self,
            bonus=whole("bonus", self.bonus, 0, limits.DICE),
            name=text("name", self.name, limits.NAME).strip(),
            also_blocks=some_of("also_blocks", self.also_blocks, FACES),
        )


def variants(striking: Sequence[Any], blocking: Sequence[Any]) -> dict[str, Any]:
    """A sheet's variants and its gear's together. Of two values of a skull, the higher counts."""
    return {
        "also_hits": tuple(f for f in FACES if any(f in each.also_hits for each in striking)),
        "also_blocks": tuple(f for f in FACES if any(f in each.also_blocks for each in blocking)),
        "skull_value": max(each.skull_value for each in striking),
        "extra_skulls": min(limits.DICE, sum(each.extra_skulls for each in striking)),
        "doublings": min(limits.DOUBLINGS, sum(each.doublings for each in striking)),
    }
