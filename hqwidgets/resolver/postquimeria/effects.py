"""A GM's own effects. PostQuimeria does not say how such things work, so this much is ours."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from hqwidgets.resolver.checks import flag, settle
from hqwidgets.resolver.effects import OwnEffect
from hqwidgets.resolver.postquimeria.rolling import Keep, keep_for, score
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.shown import as_typed
from hqwidgets.resolver.steps import Step


@as_typed
@dataclass(frozen=True)
class Effect(OwnEffect):
    """Lasts so many `turns`, or until it is lifted. `wounds` come as each ends; negative ones heal.

    Advantage is on all its bearer's rolls. One who is stunned loses the action, but may move.
    Players know of one that is on a hero or was seen to land, unless `secret` says otherwise.
    """

    rule = Rule.OWN_EFFECTS

    _: KW_ONLY
    attack: int = 0
    defence: int = 0
    advantage: bool = False
    disadvantage: bool = False
    wounds: int = 0
    stuns: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("attack", "defence", "wounds"):
            settle(self, **{name: score(name, getattr(self, name))})
        for name in ("advantage", "disadvantage", "stuns"):
            settle(self, **{name: flag(name, getattr(self, name))})

    @property
    def bears_on_odds(self) -> bool:
        """Whether it is more than a label."""
        return self != Effect(self.name, turns=self.turns, secret=self.secret)


def keep_under(
    effects: Sequence[Effect], *, advantage: bool = False, disadvantage: bool = False
) -> tuple[Keep, list[Step]]:
    """Which die counts for their bearer. Any advantage cancels any disadvantage."""
    good = [each.step("effect-advantage") for each in effects if each.advantage]
    bad = [each.step("effect-disadvantage") for each in effects if each.disadvantage]
    keep = keep_for(advantage=advantage or bool(good), disadvantage=disadvantage or bool(bad))
    return keep, good + bad
