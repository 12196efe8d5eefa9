"""Martial arts, multiple attacks, early attacks and collisions."""

from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hqwidgets.resolver import ForbiddenError, hq2
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.hq2 import Fighter, Rules
from hqwidgets.resolver.hq2.exchange_odds import exchange_odds
from hqwidgets.resolver.hq2.moves import EndTurn, Strike
from tests.combat_dice import script


def monk(*weapons, style="B", base=7, rank=6, **rules):
    return hq2.martial_attack(
        base=base, rank=rank, style=style, weapons=weapons, rules=Rules(**rules)
    ).total


def test_hq2_martial_arts_worked_example():
    assert (monk(20, 20), monk(), monk(20, 20, rank=1)) == (54, 42, 47)


def test_hq2_martial_arts_types():
    assert [monk(20, 20, style=style) for style in "ABC"] == [47, 54, 82]


def test_hq2_unarmed_keeps_the_whole_rank_or_just_the_base():
    assert [monk(style=style) for style in "ABC"] == [42, 42, 42]
    assert monk(rank=1) == 7


def test_hq2_martial_arts_bonuses_both_ways():
    assert (monk(15, 15), monk(15, 15, weapon_bonuses="per-weapon")) == (51, 58)


def test_hq2_martial_arts_oddities_and_floor():
    assert (monk(9), monk(10), monk(90)) == (51, 45, 97)
    assert monk(10, base=11) < monk(base=11)


def test_hq2_martial_arts_defence_shares_the_multiplier_and_adds_armour_after():
    assert hq2.martial_defence(5, 6, "B", [20, 20], armour=8).total == 5 * 2 + 8


@pytest.mark.parametrize(
    ("field", "bad"),
    [("base", -1), ("rank", 0), ("style", "D"), ("weapons", [2.5]), ("weapons", 20)],
)
def test_hq2_martial_arts_bad_input_names_its_field(field, bad):
    with pytest.raises(ValueError, match=f"^{field}: expected"):
        hq2.martial_attack(**{"base": 7, "rank": 6, "style": "B", "weapons": [], field: bad})


def test_hq2_multiple_attacks_compound():
    assert hq2.attacks_per_turn(8, warrior=True, weapon_attacks=[2, 1]).total == 6
    assert [hq2.attacks_per_turn(level, warrior=True).total for level in (3, 4, 7, 8)] == [
        1,
        2,
        2,
        3,
    ]
    assert hq2.attacks_per_turn(20, techniques=1, haste=2).total == 4


def test_hq2_early_attack_is_optional_and_each_answer_costs_a_later_turn():
    pair = [hq2.Character("Elf", 1, 0, 9), hq2.Character("Orc", 1, 0, 9, "monsters", owed=1)]
    fight, dice = hq2.Fight(pair, rules=Rules(early_attack=True)), SeededDice(1)
    blow, answer = Strike("Elf", "Orc"), Strike("Orc", "Elf", manner="answer")
    with pytest.raises(ForbiddenError, match="early_attack on"):
        hq2.Fight(pair).play(blow, dice).play(answer, dice)
    with pytest.raises(ForbiddenError, match="an attack to answer"):
        fight.play(answer, dice)
    fight = fight.play(blow, dice).play(answer, dice)
    for sits_out, owed in ((True, 1), (True, 0), (False, 0)):
        orc = (fight := fight.play(EndTurn())).fighters[1]
        assert (orc.sits_out, orc.owed) == (sits_out, owed)
        fight = fight.play(EndTurn())


def test_hq2_collision_pairs_attacks_and_leaves_the_rest_unopposed():
    first, second = Fighter(3, 9, 20, attacks_per_turn=2), Fighter(2, 9, 20, attacks_per_turn=3)
    exchange = hq2.collide(first, second, script("sss sw  sww sb  ss"))
    assert [clash.taken for clash in exchange.clashes] == [(0, 2), (0, 0), (2, 0)]
    assert [clash.unopposed for clash in exchange.clashes] == [False, False, True]
    assert exchange.bodies == (18, 18)


def test_hq2_collision_counts_faces_and_value_before_comparing_and_doubles_after():
    first = Fighter(2, 0, 20, also_hits=["black"], skull_value=2, doublings=1)
    assert hq2.collide(first, Fighter(3, 0, 20, doublings=3), script("sb sss")).taken == (0, 2)


def test_hq2_collision_stops_at_a_death():
    first, second = Fighter(1, 0, 1), Fighter(1, 0, 1, attacks_per_turn=2)
    assert hq2.collide(first, second, script("s w s")).bodies == (1, 0)


def test_hq2_collision_odds_match_icepool_and_the_published_figure():
    odds = hq2.collision_odds(first=54, second=42)
    margin = 54 @ icepool.Die([0, 1]) - 42 @ icepool.Die([0, 1])
    assert dict(odds) == {outcome: margin.probability(outcome) for outcome in margin}
    assert round(100 * float(odds.at_least(1)), 1) == 86.9


fighters = st.builds(
    Fighter,
    attack=st.integers(0, 2),
    defence=st.just(0),
    body=st.integers(1, 4),
    attacks_per_turn=st.integers(1, 3),
    skull_value=st.integers(1, 2),
    extra_skulls=st.integers(0, 1),
    doublings=st.integers(0, 1),
)


@given(fighters, fighters)
def test_hq2_collision_deaths_match_playing_out_every_roll(first, second):
    dice = sum(each.attack * each.attacks_per_turn for each in (first, second))
    ends = [
        hq2.collide(first, second, script("".join(roll))).bodies
        for roll in product("sw", repeat=dice)
    ]
    deaths = [Fraction(sum(end[side] == 0 for end in ends), len(ends)) for side in (0, 1)]
    odds = exchange_odds(first, second)
    assert [odds.first_dies, odds.second_dies] == deaths
