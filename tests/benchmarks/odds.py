"""The exact odds against icepool and dyce, each in its best idiom and with every cache cold."""

import gc
import warnings
from fractions import Fraction
from functools import _lru_cache_wrapper, partial

import dyce
import icepool

from hqwidgets.resolver import hq2
from tests.benchmarks.timing import faster, side_by_side

warnings.filterwarnings("ignore", module="dyce")
MIRROR = hq2.Fighter(54, 40, 300)


CACHES = [each for each in gc.get_objects() if isinstance(each, _lru_cache_wrapper)]


def chill():
    for each in CACHES:
        each.cache_clear()


# Dice are in lowest terms, and made anew each time because both libraries remember sums on them.
def icepool_damage(attack, defence):
    return (attack @ icepool.Die([0, 1]) - defence @ icepool.Die({0: 2, 1: 1})).clip(0, None)


def dyce_damage(attack, defence):
    return (attack @ dyce.H({0: 1, 1: 1}) - defence @ dyce.H({0: 2, 1: 1})).apply(max, 0)


def one_more(state, skull):
    """The longest run and the current one, packed into one number, which both handle fastest."""
    longest, current = divmod(state, 1024)
    current = current + 1 if skull else 0
    return max(longest, current) * 1024 + current


def icepool_run(dice):
    return icepool.Die([0]).map(one_more, icepool.Die([0, 1]), repeat=dice) // 1024


def dyce_run(dice):
    state, die = dyce.H({0: 1}), dyce.H({0: 1, 1: 1})
    for _ in range(dice):
        state = state.apply(one_more, die)
    return state // 1024


def first_wins(blow, add, dead):
    """As ours does: one fighter's time to fall, until 1e-10 of the fight is left."""
    damage, standing, wins = blow, 1.0, 0.0
    while standing**2 > 1e-10:
        falls = standing - (1 - dead(damage))
        wins, standing, damage = wins + falls * standing, standing - falls, add(damage, blow)
    return wins


def icepool_fight():
    return first_wins(
        icepool_damage(54, 40),
        lambda damage, blow: (damage + blow).clip(None, 300),
        lambda damage: damage.quantity(300) / damage.denominator(),
    )


def dyce_fight():
    return first_wins(
        dyce_damage(54, 40),
        lambda damage, blow: (damage + blow).apply(min, 300),
        lambda damage: damage.get(300, 0) / damage.total,
    )


def chances(weights):
    total = sum(weights.values())
    return {outcome: Fraction(weight) / total for outcome, weight in weights.items() if weight}


def repeated(job, times):
    """A small pool is too quick to time in one call, so all three make several, each cold."""
    for _ in range(times):
        chill()
        answer = job()
    return answer


def against_both(what, target, *jobs, rounds=7, times=1):
    totals, answers = side_by_side(*(partial(repeated, job, times) for job in jobs), rounds=rounds)
    ours, *theirs = (total / times for total in totals)
    if isinstance(answers[0], float):
        assert max(answers) - min(answers) < 1e-9
    else:
        assert dict(answers[0]) == chances(answers[1]) == chances(answers[2])
    peer = "icepool" if theirs[0] < theirs[1] else "dyce"
    return faster(f"{what}, against {peer}", ours, min(theirs), target)


def measure():
    for pools in ((54, 40), (200, 150), (540, 400)):
        jobs = (partial(each, *pools) for each in (hq2.damage_odds, icepool_damage, dyce_damage))
        yield against_both(
            "damage odds, {}A against {}D".format(*pools), 20, *jobs, times=540 // pools[0]
        )
    jobs = (
        lambda: float(hq2.damage_odds(55, 41).mean),
        lambda: float(icepool_damage(55, 41).mean()),
        lambda: float(dyce_damage(55, 41).mean()),
    )
    yield against_both("the mean damage, 55A against 41D", 20, *jobs, times=10)
    for dice in (54, 200):
        jobs = (partial(each, dice) for each in (hq2.run_odds, icepool_run, dyce_run))
        yield against_both(f"the longest run of {dice} dice", 20, *jobs, rounds=3)
    jobs = lambda: hq2.fight_odds(MIRROR, MIRROR).first_wins, icepool_fight, dyce_fight
    yield against_both("a fight of 54A, 40D and 300 body points each", 10, *jobs, rounds=3)
