"""Who wins an HQ2 fight between two, with no criticals and nobody moving.

Neither fighter's blows depend on the other's, so each one's time to fall is worked out alone.
"""

from dataclasses import replace
from functools import cached_property
from math import gcd, inf, sqrt

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.fighter import Fighter, Sheet, scores_of
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.odds import blow_odds

# Chances are whole numbers of 2^-BITS. Within the limit on work, rounding stays under 1e-10.
BITS = 60
ONE = 1 << BITS
SLOT = 2 * BITS + 8
UNLIKELY = ONE >> 40  # the fight is followed until it is this likely to be still going on
DEVIATIONS = 8
TAIL = 28  # so many times the wait for any damage covers all but e^-28 of it


class _Victim:
    """The chance of each total of damage that leaves a fighter standing.

    They lie side by side in one long integer, a slot to each, so that one long multiplication deals
    a blow to them all. The slots count steps of damage from the `floor` up.
    """

    def __init__(self, attacker: Fighter, victim: Fighter) -> None:
        self.damage = blow_odds(attacker.attack_pool, victim.defence_against(attacker)).damage
        self.attacks, self.body = attacker.attacks_per_turn, victim.body
        self.step = gcd(*self.damage) or 1
        self.slots = -(-self.body // self.step)
        self.can_fall = max(self.damage) > 0 and self.attacks > 0
        self.floor, self.chances, self.standing, self.weighted = 0, ONE, ONE, 0

    @cached_property
    def _spread(self) -> tuple[float, float]:
        """The mean and the standard deviation of a blow, in steps."""
        mean, weights = self.damage.mean / self.step, self.damage.scaled(BITS)
        variance = sum(w * (damage / self.step - float(mean)) ** 2 for damage, w in weights.items())
        return float(mean), sqrt(variance / ONE)

    @property
    def most_turns(self) -> float:
        """About how many turns it can take to fall."""
        (mean, deviation), hurts = self._spread, float(self.damage.at_least(1))
        if hurts < 1 / ONE or not self.attacks:
            return inf
        blows = self.slots / mean
        blows += DEVIATIONS * deviation * sqrt(blows) / mean + TAIL / hurts * (hurts < 1)
        return blows / self.attacks + 1

    def work(self, turns: float) -> float:
        """About what so many turns cost to follow."""
        blows, (_, deviation) = turns * self.attacks, self._spread
        reach = 2 * DEVIATIONS * deviation + 1
        width = min(self.slots, reach * sqrt(blows))
        return blows * (500 + 12 * width * min(reach, self.slots)) + 6 * turns * self.slots

    @cached_property
    def _blow(self) -> tuple[int, int]:
        """The least damage that is worth counting, and the packed chances from there up."""
        chances = {
            d // self.step: w for d, w in self.damage.scaled(BITS).items() if w and d < self.body
        }
        least = min(chances, default=0)
        return least, sum(w << SLOT * (steps - least) for steps, w in chances.items())

    @cached_property
    def _mask(self) -> int:
        slot = ((2 << BITS) - 1).to_bytes(SLOT // 8, "little")
        return int.from_bytes(slot * self.slots, "little")

    def suffer_turn(self) -> int:
        """Take a turn of blows. Returns the chance of falling in it."""
        least, blow = self._blow
        for _ in range(self.attacks):
            self.floor += least
            room = SLOT * max(0, self.slots - self.floor)
            dealt = self.chances * blow >> BITS & self._mask
            dealt &= (1 << min(room, dealt.bit_length())) - 1
            empty = ((dealt & -dealt).bit_length() - 1) // SLOT if dealt else 0
            self.chances, self.floor = dealt >> SLOT * empty, self.floor + empty
        before, self.standing = self.standing, self.chances % ((1 << SLOT) - 1)  # the slots' sum
        return before - self.standing if self.can_fall else 0

    def wins(self, enemy_falls: int) -> int:
        """The enemy may fall now. Returns the chance of that with this fighter still standing."""
        if enemy_falls and self.chances:
            self.weighted += self.chances * enemy_falls << SLOT * self.floor
        return self.standing * enemy_falls

    def left(self) -> Distribution | None:
        """Body points left after all those wins."""
        size = SLOT // 8
        packed = self.weighted.to_bytes(self.weighted.bit_length() // 8 + 1, "little")
        weights = (
            int.from_bytes(packed[at : at + size], "little") for at in range(0, len(packed), size)
        )
        return Distribution({self.body - at * self.step: w for at, w in enumerate(weights)}) or None


def work_of(first: Fighter, second: Fighter) -> float:
    """What a fight costs to work out, in the units of `limits.FIGHT_WORK`."""
    victims = _Victim(second, first), _Victim(first, second)
    if not any(each.can_fall for each in victims):
        return 0
    turns = min(each.most_turns for each in victims)
    return inf if turns == inf else sum(each.work(turns) for each in victims)


def fight_odds(first: Fighter | Sheet, second: Fighter | Sheet) -> FightOdds:
    """A fight to the death. They take turns, and `first` strikes first.

    Piercing counts, and so does an effect that only changes numbers and never ends.
    """
    return sheets_odds(first, second, BOOK_RULES)


def sheets_odds(first: Fighter | Sheet, second: Fighter | Sheet, rules: Rules) -> FightOdds:
    """The same, with the scores that some house rules give."""
    odds = _exact(_steady("first", first, rules), _steady("second", second, rules))
    return replace(odds, uncounted=uncounted(first, second))


def uncounted(*pair: Fighter | Sheet) -> tuple[str, ...]:
    """The names of the effects that bear on the fight, and that its exact odds leave out."""
    sheets = [each for each in pair if isinstance(each, Character)]
    passing = (
        e for c in sheets for e in (*c.effects, *c.inflicts) if e in c.inflicts or not _lasts(e)
    )
    return tuple(dict.fromkeys(e.name for e in passing if e.bears_on_odds))


def _lasts(effect: Effect) -> bool:
    return not (effect.turns or effect.drain or effect.stuns)


def _steady(field: str, given: Fighter | Sheet, rules: Rules) -> Fighter:
    """The scores that hold for the whole fight."""
    if not isinstance(given, Character):
        return scores_of(field, given)
    return scores_of(field, evolved(given, effects=tuple(filter(_lasts, given.effects))), rules)


def _exact(first: Fighter, second: Fighter) -> FightOdds:
    one, two = _Victim(second, first), _Victim(first, second)
    if not (one.can_fall or two.can_fall):
        return FightOdds(0.0, 0.0, stalemate=1.0)
    if work_of(first, second) > limits.FIGHT_WORK:
        if not one.can_fall:
            return FightOdds(1.0, 0.0, first_left=Distribution({first.body: 1}))
        if not two.can_fall:
            return FightOdds(0.0, 1.0, second_left=Distribution({second.body: 1}))
        raise InputError("fight-too-long", "fight", "fewer body points, or less defence")

    first_wins = second_wins = 0
    ends: list[int] = []
    while one.standing * two.standing > UNLIKELY * ONE:
        struck = one.wins(two.suffer_turn())
        answered = two.wins(one.suffer_turn())
        first_wins, second_wins = first_wins + struck, second_wins + answered
        ends.append(struck + answered)
    total = first_wins + second_wins
    rounds = Distribution(dict(enumerate(ends, 1)))
    return FightOdds(
        first_wins / total, second_wins / total, 0.0, 0.0, rounds, one.left(), two.left()
    )
