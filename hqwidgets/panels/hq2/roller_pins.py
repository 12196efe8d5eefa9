"""What a pin of the dice roller holds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from hqwidgets.locales import Translator
from hqwidgets.panels.compare import naming
from hqwidgets.panels.compare.pins import Pinning
from hqwidgets.panels.compare.results import Result
from hqwidgets.panels.compare.sweeping import Opposing
from hqwidgets.panels.hq2.odds_errands import TurnErrand
from hqwidgets.panels.hq2.roller_state import RollerState
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2.die import chance_of
from hqwidgets.ui.builder import Ui

# The most attack dice whose odds are worked out against every defence on the spot.
QUICK_DICE, QUICK_DICE_WITH_CRITICALS = 150, 30


@dataclass(frozen=True, kw_only=True)
class RollerPins(RollerState, Pinning):
    """The result is the damage of a whole turn."""

    asks = (
        *("weapon", "attack", "attacks", "doublings", "skull_value", "extra_skulls", "also_hits"),
        *("piercing", "inflicts", "attacker_effects", "defence", "armour", "shield", "also_blocks"),
        *("defender_effects", "body", "minor"),
    )

    def compared(self, ui: Ui) -> Result | None:
        """The mean, and then the kill."""
        if not (odds := ui.answer(self.errand)):
            return None
        return Result(
            "damage", {"mean": odds.damage.mean, "kill": odds.kill(self.body)}, odds.damage
        )

    def facts(self, t: Translator) -> naming.Facts:
        """Every field."""
        return naming.of_fields(t, "hq2", self, self.asks)

    @property
    def opposing(self) -> Opposing:
        """The defence dice, up to the tens that block half as much again as the attack scores."""
        attack, pair = self.attacker, self.sparring
        points = (attack.dice * chance_of(attack.faces) + attack.extra_skulls) * attack.skull_value
        high = int(points * 3 / 2 / chance_of(self.defender.faces)) + self.piercing
        most = QUICK_DICE_WITH_CRITICALS if self.rules.criticals else QUICK_DICE
        is_quick = (
            max(int(points * 2), attack.dice, self.defence // 2) <= most and not pair.shifting
        )
        return Opposing("dice", self.defence, min(limits.DICE, high + 10 - high % 10), is_quick)

    @cached_property
    def _bare_errand(self) -> TurnErrand | None:
        gear = self.weapon or self.armour or self.piercing or self.defender_effects
        return None if gear or self.sparring.shifting else self.errand

    def against(self, score: int) -> Fraction | None:
        """A bare defence needs no sheets to be read, and blows that are alike no adding up."""
        if errand := self._bare_errand:
            errand = replace(errand, defence=evolved(errand.defence, dice=score))
        else:
            errand = evolved(self, defence=score).errand
        times = 1 if errand.once_hurt else errand.attacks
        odds = (errand if errand.once_hurt else replace(errand, attacks=1)).run()
        return times * odds.damage.mean if odds else None
