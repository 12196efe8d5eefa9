"""The exact odds of a melee collision."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.dice.pools import Pool, difference, successes
from hqwidgets.resolver.hq2.damage import DamageSum
from hqwidgets.resolver.hq2.die import chance_of
from hqwidgets.resolver.hq2.fighter import Fighter
from hqwidgets.resolver.hq2.odds import check_size

NO_DAMAGE = Distribution({0: 1})


def collision_odds(first: int, second: int) -> Distribution:
    """The first fighter's skulls minus the second's, in one clash of so many attack dice."""
    skull = chance_of(["skull"])
    return difference(
        Pool(whole("first", first, 0, limits.DICE), skull),
        Pool(whole("second", second, 0, limits.DICE), skull),
    )


@dataclass(frozen=True)
class ExchangeOdds:
    """`margin` is the first fighter's points minus the second's in one clash."""

    margin: Distribution
    first_dies: Fraction
    second_dies: Fraction


@lru_cache(maxsize=16)
def exchange_odds(first: Fighter, second: Fighter) -> ExchangeOdds:
    """The odds of a whole collision, which stops at a death."""
    points = _points(first), _points(second)
    for fighter, scored in zip((first, second), points, strict=True):
        check_size(scored, fighter.attacks_per_turn)
    margin = points[0].plus(points[1].map(lambda scored: -scored))
    check_size(margin, min(first.attacks_per_turn, second.attacks_per_turn))
    short = margin.shortened()
    sides = _side(first, second, short), _side(second, first, short.map(lambda ahead: -ahead))
    pairs = min(first.attacks_per_turn, second.attacks_per_turn)
    return ExchangeOdds(margin, _kills(sides[1], sides[0], pairs), _kills(*sides, pairs))


def _points(fighter: Fighter) -> Distribution:
    attack = fighter.attack_pool
    return successes(Pool(attack.dice, chance_of(attack.faces))).map(DamageSum.of(attack).points)


@dataclass(frozen=True)
class _Side:
    """A fighter's chance to win a clash, and the enemy's to outlive 0, 1, 2... such wins."""

    wins: Fraction
    outlived: list[Fraction]
    outlived_with_unopposed: list[Fraction]


def _side(fighter: Fighter, enemy: Fighter, margin: Distribution) -> _Side:
    pairs = min(fighter.attacks_per_turn, enemy.attacks_per_turn)
    damage = DamageSum.of(fighter.attack_pool).damage
    wins = margin.at_least(1)
    one_win = margin.given(lambda ahead: ahead > 0).map(damage) if wins else NO_DAMAGE
    unopposed = _points(fighter).map(damage).repeated(fighter.attacks_per_turn - pairs)

    def outlived(dealt: Distribution) -> list[Fraction]:
        totals = accumulate([one_win] * pairs, Distribution.plus, initial=dealt)
        return [1 - total.at_least(enemy.body) for total in totals]

    return _Side(wins, outlived(NO_DAMAGE), outlived(unopposed))


def _kills(own: _Side, enemy: _Side, pairs: int) -> Fraction:
    """The chance that `own` kills.

    A clash hurts one fighter only, and how much is independent of the order of the wins. So it is
    enough to count the clashes won and lost, with no need to track both fighters' body points.
    """
    tie = 1 - own.wins - enemy.wins
    chance = Fraction(0)
    for decided in range(pairs + 1):
        # These many clashes are decided, and the rest tied: before some later clash, or in all.
        midway = sum(
            comb(past, decided) * tie ** (past - decided) for past in range(decided, pairs)
        )
        in_all = comb(pairs, decided) * tie ** (pairs - decided)
        for won in range(decided + 1):
            lost = decided - won
            standing = comb(decided, won) * own.wins**won * enemy.wins**lost * enemy.outlived[lost]
            kill = in_all * (own.outlived[won] - own.outlived_with_unopposed[won])
            if midway:
                kill += midway * own.wins * (own.outlived[won] - own.outlived[won + 1])
            chance += standing * kill
    return chance
