"""Exact fights against icepool's Markov chains, and simulated ones against the exact."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.estimates import interval

CLOSE = {"abs": 1e-9}
SIDES = {"white": 2, "black": 1}


def test_the_barbarian_kills_the_goblin_unhurt_39_times_in_43():
    odds = hq2.fight_odds(hq2.Fighter(3, 2, 8), hq2.Fighter(2, 1, 1, "black"))
    assert odds.first_wins * odds.first_left[8] == pytest.approx(39 / 43, **CLOSE)


def turn_damage(attacker, victim):
    sides = SIDES[victim.shield]
    hits = attacker.attack @ icepool.Die([0, 1]) + attacker.extra_skulls
    margin = hits * attacker.skull_value - victim.defence @ icepool.Die({1: sides, 0: 6 - sides})
    return attacker.attacks_per_turn @ margin.map(lambda n: max(0, n) * 2**attacker.doublings)


hq2_fighters = st.builds(
    hq2.Fighter,
    st.integers(1, 5),
    st.integers(0, 3),
    st.integers(1, 7),
    st.sampled_from(list(SIDES)),
    st.integers(1, 2),
    skull_value=st.integers(1, 2),
    extra_skulls=st.integers(0, 1),
    doublings=st.integers(0, 1),
)


@settings(max_examples=25)
@given(hq2_fighters, hq2_fighters)
def test_hq2_fights_match_a_chain_over_both_fighters_at_once(first, second):
    def fight_round(one, two, dealt, taken):
        if not (one and two):
            return one, two
        return (one, 0) if dealt >= two else (max(0, one - taken), two - dealt)

    dice = turn_damage(first, second), turn_damage(second, first)
    start = icepool.Die([(first.body, second.body)])
    step = lambda state: icepool.map(fight_round, *state, *dice)  # noqa: E731
    ends, odds = start.map(step, repeat="inf", star=False), hq2.fight_odds(first, second)
    assert odds.first_wins == pytest.approx(ends.marginals[1].probability(0), **CLOSE)
    assert odds.rounds.mean == pytest.approx(start.mean_time_to_absorb(step, star=False), abs=1e-7)
    for (one, two), chance in zip(ends, ends.probabilities(), strict=True):
        left = (
            odds.first_wins * odds.first_left[one]
            if one
            else odds.second_wins * odds.second_left[two]
        )
        assert left == pytest.approx(chance, **CLOSE)


def test_a_long_mirror_match_is_won_by_the_first_except_when_the_second_is_quicker():
    # With equal times to kill, the first wins every tie: 1/2 + P(tie)/2.
    turn, falls, damage = turn_damage(*[hq2.Fighter(54, 40, 300)] * 2), [], {0: 1.0}
    chances = [(n, float(turn.probability(n))) for n in turn]
    for _ in range(60):
        before, damage = damage, dict.fromkeys(range(300), 0.0)
        for had, chance in before.items():
            for dealt, other in chances:
                if had + dealt < 300:
                    damage[had + dealt] += chance * other
        falls.append(sum(before.values()) - sum(damage.values()))
    odds = hq2.fight_odds(*[hq2.Fighter(54, 40, 300)] * 2)
    assert odds.first_wins == pytest.approx((1 + sum(each**2 for each in falls)) / 2, **CLOSE)


def test_hq2_fights_that_nobody_or_only_one_can_win():
    harmless, armed = hq2.Fighter(0, 3, 5), hq2.Fighter(1, 0, 5)
    assert hq2.fight_odds(harmless, harmless).stalemate == 1
    odds = hq2.fight_odds(harmless, armed)
    assert (odds.first_wins, odds.second_wins, odds.first_left) == (0, 1, None)


@pytest.mark.parametrize("fighter", [hq2.Fighter(54, 40, 100_000), hq2.Fighter(1, 2000, 5)])
def test_a_fight_too_long_to_work_out_is_refused(fighter):
    with pytest.raises(InputError, match="fewer body points"):
        hq2.fight_odds(fighter, fighter)


BACKFIRING = pq.Table([pq.Row(1, 6, self_wounds=1), pq.Row(7, 12), pq.Row(13, 20, 3)])
MIDDLE = icepool.d20.pool(3).middle().sum()
pq_fighters = st.builds(
    pq.Fighter,
    st.integers(10, 14),
    st.integers(0, 3),
    st.sampled_from(["edged", "unarmed"]),
    st.integers(0, 3),
    table=st.sampled_from([None, BACKFIRING]),
)


@pytest.mark.slow
@settings(max_examples=8)
@given(pq_fighters, pq_fighters, st.sampled_from(["simultaneous", "listed"]))
def test_postquimeria_fights_match_a_chain_of_single_attacks(first, second, order):
    def blows(attacker, target, wounds):
        def read(face):
            numbers = attacker.attack, target.defence, wounds, attacker.weapon
            blow = pq.attack((face,) * 3, *numbers, table=attacker.table)
            return blow.kills, blow.wounds, blow.self_wounds

        return MIDDLE.map(read)

    def turn(one, two, ended):
        def answered(kills, deals, own):
            if kills and order == "listed":
                return 0, 0, "first"

            def both(killed, takes, theirs):
                end = {(1, 0): "first", (0, 1): "second", (1, 1): "both"}.get((kills, killed))
                return (0, 0, end) if end else (one + own + takes, two + deals + theirs, "")

            return blows(second, first, one + own * (order == "listed")).map(both, star=True)

        return (one, two, ended) if ended else blows(first, second, two).map(answered, star=True)

    start = icepool.Die([(first.wounds, second.wounds, "")])
    ends = start.map(turn, repeat="inf", star=True).marginals[2]
    odds = pq.fight_odds(first, second, pq.Rules(turn_order=order))
    expected = [ends.probability(end) for end in ("first", "second", "both")]
    assert [odds.first_wins, odds.second_wins, odds.both_fall] == pytest.approx(expected, **CLOSE)
    assert odds.rounds.mean == pytest.approx(start.mean_time_to_absorb(turn, star=True), abs=1e-7)


def test_postquimeria_stalemates_and_sure_kills():
    assert pq.fight_odds(pq.Fighter(0, 30), pq.Fighter(0, 30)).stalemate == 1
    odds = pq.fight_odds(pq.Fighter(30, 30, wounds=2), pq.Fighter(0, 0))
    assert (odds.first_wins, dict(odds.rounds), dict(odds.first_left)) == (
        pytest.approx(1),
        {1: 1},
        {2: 1},
    )
    # Only a 20 kills, and no lesser row wounds: each has 58 chances in 8,000 every turn.
    duellist, kill = pq.Fighter(0, 0, table=pq.Table([pq.Row(1, 20)])), Fraction(58, 8000)
    assert pq.fight_odds(duellist, duellist).both_fall == pytest.approx(kill / (2 - kill), **CLOSE)


def assert_agrees(estimate, exact):
    low, high = estimate.interval
    assert low < exact.first_wins < high < low + 0.04
    assert estimate.rounds.mean == pytest.approx(exact.rounds.mean, rel=0.03)


def test_the_hq2_simulation_agrees_with_the_exact_odds():
    one = hq2.Character("a", 8, 6, 14, extra_attacks=1)
    two = hq2.Character("b", 9, 4, 22, "monsters", doublings=1)
    assert_agrees(hq2.simulate([one], [two], fights=3000), hq2.fight_odds(one, two))


def test_the_postquimeria_simulation_agrees_with_the_exact_odds():
    one, two = pq.Fighter(7, 5), pq.Fighter(6, 5, table=BACKFIRING)
    rules = pq.Rules(tables="table-free")  # which has no conditions
    estimate = pq.simulate([one], [two], rules=rules, fights=3000)
    assert_agrees(estimate, pq.fight_odds(one, two, rules))


def test_each_end_of_the_interval_is_196_standard_errors_from_what_was_seen():
    for end in interval(81, 263):
        assert abs(81 / 263 - end) / (end * (1 - end) / 263) ** 0.5 == pytest.approx(1.96)


@pytest.mark.parametrize("defence", [9, 11, 12])
@pytest.mark.parametrize("weapon", ["edged", "blunt"])
def test_a_slow_mirror_match_is_even(weapon, defence):
    odds = pq.fight_odds(pq.Fighter(3, defence, weapon), pq.Fighter(3, defence, weapon))
    assert odds.first_wins == pytest.approx(odds.second_wins)
    assert odds.first_wins * 2 + odds.both_fall + odds.stalemate == pytest.approx(1)


def test_one_who_cannot_be_hurt_wins_however_long_it_takes():
    slow, harmless = hq2.Fighter(1, 40, 100), hq2.Fighter(0, 40, 100)
    odds = hq2.fight_odds(slow, harmless)
    assert (odds.first_wins, odds.rounds, dict(odds.first_left)) == (1, None, {100: 1})
    assert hq2.fight_odds(harmless, slow).second_wins == 1
