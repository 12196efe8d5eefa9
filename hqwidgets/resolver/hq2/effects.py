"""A BM's own effects. HQ2 invites them and does not say how they work, so this much is ours."""

from dataclasses import KW_ONLY, dataclass

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import flag, instance, settle, whole
from hqwidgets.resolver.effects import OwnEffect
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.shown import as_typed

# The most that each number may be, either way.
RANGES = {
    "drain": limits.BODY_POINTS,
    "attack": limits.DICE,
    "defence": limits.DICE,
    "movement": limits.MOVEMENT,
    "attacks": limits.ATTACKS,
}


@as_typed
@dataclass(frozen=True)
class Effect(OwnEffect):
    """Lasts so many of its bearer's `turns`, or until it is lifted. A negative `drain` heals.

    `attack` and `defence` are dice for the finished pools, and one who is stunned still defends.
    Players know of one that is on a hero or was seen to land, unless `secret` says otherwise.
    """

    rule = Rule.OWN_EFFECTS

    _: KW_ONLY
    drain: int = 0
    attack: int = 0
    defence: int = 0
    movement: int = 0
    attacks: int = 0
    stuns: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, most in RANGES.items():
            settle(self, **{name: whole(name, getattr(self, name), -most, most)})
        settle(self, stuns=flag("stuns", self.stuns))

    @property
    def bears_on_odds(self) -> bool:
        """Whether it matters in a fight where nobody moves."""
        return bool(self.drain or self.attack or self.defence or self.attacks or self.stuns)


def inflicted(effect: object) -> Effect | None:
    """What a weapon or a row `inflicts`, checked."""
    return None if effect is None else instance("inflicts", effect, Effect)
