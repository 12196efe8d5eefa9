"""5.5 Melee damage: what each side rolls, and the sum that turns faces into damage."""

from dataclasses import dataclass, replace

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, settle, some_of, whole
from hqwidgets.resolver.hq2.criticals import HEAVY_DAMAGE_SKULLS
from hqwidgets.resolver.hq2.die import FACES, SHIELDS, Face, Shield
from hqwidgets.resolver.hq2.house_rules import Rules


@dataclass(frozen=True)
class Attack:
    """A pool of attack dice. `doublings` counts them: 2 doublings make x4."""

    dice: int
    also_hits: tuple[Face, ...] = ()
    skull_value: int = 1
    extra_skulls: int = 0
    doublings: int = 0

    def __post_init__(self) -> None:
        settle(
            self,
            dice=whole("attack", self.dice, 0, limits.DICE),
            also_hits=some_of("also_hits", self.also_hits, FACES),
            skull_value=whole("skull_value", self.skull_value, 1, limits.SKULL_VALUE),
            extra_skulls=whole("extra_skulls", self.extra_skulls, 0, limits.DICE),
            doublings=whole("doublings", self.doublings, 0, limits.DOUBLINGS),
        )

    @property
    def faces(self) -> tuple[Face, ...]:
        """The faces that hit."""
        if not self.also_hits:
            return ("skull",)
        return tuple(face for face in FACES if face == "skull" or face in self.also_hits)


@dataclass(frozen=True)
class Defence:
    """A pool of defence dice. Heroes block with the white shield, monsters with the black."""

    dice: int
    shield: Shield = "white"
    also_blocks: tuple[Face, ...] = ()

    def __post_init__(self) -> None:
        settle(
            self,
            dice=whole("defence", self.dice, 0, limits.DICE),
            shield=one_of("shield", self.shield, SHIELDS),
            also_blocks=some_of("also_blocks", self.also_blocks, FACES),
        )

    @property
    def faces(self) -> tuple[Face, ...]:
        """The faces that block."""
        if not self.also_blocks:
            return (self.shield,)
        return tuple(face for face in FACES if face == self.shield or face in self.also_blocks)


@dataclass(frozen=True)
class DamageSum:
    """max(0, (hits + extra skulls) x value of a skull - blocks) x multiplier."""

    extra_skulls: int
    skull_value: int
    multiplier: int

    @classmethod
    def of(cls, attack: Attack) -> "DamageSum":
        """The sum for an attack with no critical."""
        return cls(attack.extra_skulls, attack.skull_value, 2**attack.doublings)

    def made_heavy(self, rules: Rules) -> "DamageSum":
        """The same sum after a heavy-damage critical."""
        if rules.heavy_damage == "double":
            return replace(self, multiplier=2 * self.multiplier)
        return replace(self, extra_skulls=self.extra_skulls + HEAVY_DAMAGE_SKULLS)

    def points(self, hits: int) -> int:
        """What the attack is worth before any defence."""
        return (hits + self.extra_skulls) * self.skull_value

    def damage(self, margin: int) -> int:
        """The damage when the attack's points exceed the blocks by `margin`."""
        return max(0, margin) * self.multiplier
