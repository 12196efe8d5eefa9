"""The odds of a turn and of a collision, which take seconds with the largest pools."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from hqwidgets.locales import Translator
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.dice.distribution import KEPT_BITS
from hqwidgets.resolver.hq2 import Attack, Defence, Fighter, Rules
from hqwidgets.resolver.hq2.exchange_odds import ExchangeOdds, exchange_odds
from hqwidgets.resolver.hq2.odds import BlowOdds, turn_odds
from hqwidgets.ui.blocks import Note
from hqwidgets.ui.errands import Errand

# The most that is worked out on the spot: possible totals, and dice whose runs are counted.
QUICK_TOTALS = 4_000
QUICK_CLASH_TOTALS = 1_000
QUICK_RUNS = 300

# The answer when there are too many possible totals.
TooLarge = Literal[False]


def no_odds(t: Translator, odds: object) -> Note:
    """Why there are no odds to show: not yet, or not at all."""
    if odds is None:
        return Note(t("odds.working"))
    return Note(t("errors.too-many-outcomes", high=limits.OUTCOMES), tone="notice")


@dataclass(frozen=True)
class TurnErrand(Errand[BlowOdds | TooLarge]):
    """The odds of so many attacks. See `turn_odds` for `once_hurt`."""

    attack: Attack
    defence: Defence
    rules: Rules
    attacks: int = 1
    minor: bool = False
    once_hurt: Defence | None = None

    @property
    def is_quick(self) -> bool:
        """Criticals cost the square of the dice, and a defence that changes a sum for each blow."""
        later = self.once_hurt or self.defence
        defence = max(self.defence.dice, later.dice)
        totals = self.attacks * (self.attack.dice * self.attack.skull_value + defence)
        totals *= 1 if later == self.defence else self.attacks
        counts_runs = self.rules.criticals and self.attack.dice > QUICK_RUNS
        return totals <= QUICK_TOTALS and not counts_runs

    def run(self) -> BlowOdds | TooLarge:
        """See `turn_odds`."""
        try:
            return turn_odds(
                self.attack, self.defence, self.attacks, self.rules, self.minor, self.once_hurt
            )
        except InputError:
            return False

    def packed(self, answer: BlowOdds | TooLarge) -> Any:
        """Rounded."""
        return answer and [_weights(answer.damage), _cases(answer.slain), _weights(answer.spared)]

    def unpacked(self, data: Any) -> BlowOdds | TooLarge:
        """The reverse."""
        if not data:
            return False
        damage, slain, spared = (Distribution(dict(each)) for each in data)
        return BlowOdds(damage, slain.at_least(1), spared)


@dataclass(frozen=True)
class CollisionErrand(Errand[ExchangeOdds | TooLarge]):
    """The odds of a whole collision."""

    first: Fighter
    second: Fighter

    @property
    def is_quick(self) -> bool:
        """Every count of clashes won has a sum of its own."""
        pair = self.first, self.second
        clashes = max(each.attacks_per_turn for each in pair)
        return clashes * sum(each.attack * each.skull_value for each in pair) <= QUICK_CLASH_TOTALS

    def run(self) -> ExchangeOdds | TooLarge:
        """See `exchange_odds`."""
        try:
            return exchange_odds(self.first, self.second)
        except InputError:
            return False

    def packed(self, answer: ExchangeOdds | TooLarge) -> Any:
        """Rounded."""
        if not answer:
            return False
        return [_weights(answer.margin), _cases(answer.first_dies, answer.second_dies)]

    def unpacked(self, data: Any) -> ExchangeOdds | TooLarge:
        """The reverse."""
        if not data:
            return False
        margin, deaths = (Distribution(dict(each)) for each in data)
        return ExchangeOdds(margin, deaths.between(1, 1), deaths.between(2, 2))


def _weights(odds: Distribution) -> list[tuple[int, int]]:
    """Rounded up, so that whatever was possible stays possible."""
    return [(outcome, weight + 1) for outcome, weight in odds.scaled(KEPT_BITS).items()]


def _cases(*chances: Fraction) -> list[tuple[int, int]]:
    """Case 0 is whatever is left over."""
    cases = enumerate((1 - sum(chances, Fraction(0)), *chances))
    return _weights(Distribution.mixture((chance, Distribution({at: 1})) for at, chance in cases))
