from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.rolling import keep_for
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES

EVERY_ROLL = list(product(range(1, 21), repeat=3))
GAMES_ROWS = {
    "edged": {11: 0, 12: 1, 14: 1, 19: 3},
    "blunt": {6: 0},
    "ranged": {6: 0, 9: 0, 18: 1},
    "unarmed": {2: 0, 6: 0, 10: 0, 13: 1, 15: 1, 17: 1},
}


def blow_of(total, **options):
    return pq.attack((10, 10, 10), total - 10, 0, **options)


def test_pq_middle_die_matches_the_published_counts():
    half = [58, 166, 262, 346, 418, 478, 526, 562, 586, 598]
    assert [8000 * chance for chance in pq.total_odds(0, 0).values()] == half + half[::-1]


@pytest.mark.parametrize(("keep", "at"), [("lowest", 0), ("middle", 1), ("highest", 2)])
def test_pq_advantage_odds_match_brute_force(keep, at):
    counts = Counter(sorted(roll)[at] + 7 + 2 - 5 for roll in EVERY_ROLL)
    assert pq.total_odds(7, 5, 2, keep) == {total: Fraction(n, 8000) for total, n in counts.items()}
    assert pq.attack((9, 17, 2), 0, 0, keep=keep).kept == [2, 9, 17][at]


def test_pq_advantage_and_disadvantage_cancel_out():
    assert keep_for(advantage=True, disadvantage=True) == "middle"
    assert (keep_for(advantage=True), keep_for(disadvantage=True)) == ("highest", "lowest")


def test_pq_checks_succeed_on_eleven():
    assert pq.check((9, 1, 20), 4, bonus=1, difficulty=3).passed
    assert not pq.check((8, 1, 20), 4, bonus=1, difficulty=3).passed


def test_pq_opposed_rolls_match_icepool():
    middle = icepool.d20.middle(3)
    lead = (middle + 1) - (middle - 1)
    assert pq.opposed_odds(1, -1) == {each: lead.probability(each) for each in lead.outcomes()}


def test_pq_attack_the_mace():
    swing = pq.attack((8, 5, 1), (4, 1), 5, target_wounds=2, weapon="blunt")
    answer = pq.attack((18, 18, 3), (4, 2), 3)
    assert (swing.total, swing.wounds, answer.total, answer.kills) == (7, 0, 21, True)


def test_pq_forcing_the_capture():
    taken = pq.attack((20, 18, 4), 6, 4, 4, "unarmed", force=15)
    assert (taken.total, taken.result, taken.kills) == (24, 15, False)
    assert taken.row.conditions == ("knocked-down",)
    assert pq.attack((20, 18, 4), 6, 4, 4, "unarmed").kills


@pytest.mark.parametrize(("total", "result"), [(15, 15), (14, 10), (11, 10), (10, 10), (2, 2)])
def test_pq_forcing_a_hit_that_falls_short_counts_as_ten(total, result):
    assert blow_of(total, force=15).result == result


@pytest.mark.parametrize("force", [None, 11, 17])
def test_each_rows_chance_matches_brute_force(force):
    def result(roll):
        total = sorted(roll)[1] + 3
        return min(20, total) if not force or total < 11 else force if total >= force else 10

    odds = pq.outcome_odds(pq.total_odds(7, 4), STARTER_TABLES["blunt"], force)
    assert {each.result: 8000 * p for each, p in odds.items()} == Counter(map(result, EVERY_ROLL))


def test_pq_limbs_are_chosen_when_forced_and_otherwise_equally_likely():
    assert blow_of(16, weapon="unarmed", force=15, limb="right-leg", limb_die=1).limb == "right-leg"
    by_chance = [blow_of(15, weapon="unarmed", limb="right-leg", limb_die=n) for n in range(1, 5)]
    assert Counter(blow.limb for blow in by_chance) == {"left-leg": 2, "right-leg": 2}


def test_pq_tables_read_their_end_rows_far_beyond_either_end():
    assert (blow_of(-500).result, blow_of(500).result, blow_of(500).kills) == (1, 20, True)


@pytest.mark.parametrize("weapon", GAMES_ROWS)
def test_pq_tables_hold_the_games_rows_and_ours_follow_the_bands(weapon):
    rows = STARTER_TABLES[weapon].rows
    assert {row.low: row.wounds for row in rows if row.source == "game"} == GAMES_ROWS[weapon]
    for row in rows:
        if row.source != "game":
            assert (row.wounds, row.self_wounds) == (
                ([0] * 11 + [1] * 5 + [2] * 4 + [0])[row.low],
                0,
            )
    for lang in LANGUAGES:
        assert len({translator(lang)(f"row.{row.key}") for row in rows}) == 20


def test_pq_table_free_bands():
    blows = [blow_of(n, rules=pq.Rules(tables="table-free")) for n in (5, 10, 11, 15, 16, 19, 20)]
    assert [blow.kills or blow.wounds for blow in blows] == [0, 0, 1, 1, 2, 2, True]
    assert [blow.kills for blow in blows].count(True) == 1


def test_pq_secret_tables_and_pq_weapon_types_pick_the_table():
    mine = pq.Table([pq.Row(1, 12, 0, "low"), pq.Row(13, 14, 5, "high")], weapon="blunt")
    assert blow_of(19, table=mine).wounds == 5
    own, shelved = (pq.Rules(tables=tables, own_tables=[mine]) for tables in ("own", "starter"))
    assert blow_of(13, weapon="blunt", rules=own).row.text == "high"
    assert blow_of(13, weapon="edged", rules=own).wounds == 1
    assert blow_of(13, weapon="blunt", rules=shelved).wounds == 1


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"dice": (0, 5, 5)}, "dice: expected a whole number from 1 to 20"),
        ({"dice": (21, 5, 5)}, "dice: expected a whole number from 1 to 20"),
        ({"dice": (5, 5)}, "dice: expected three faces"),
        ({"force": 10}, "force: expected a whole number from 11 to 19"),
        ({"force": 20}, "force: expected a whole number from 11 to 19"),
        ({"target_wounds": -1}, "target_wounds: expected"),
        ({"weapon": "laser"}, "weapon: expected one of"),
    ],
)
def test_bad_input_names_its_field(bad, message):
    with pytest.raises(ValueError, match=message):
        pq.attack(**{"dice": (5, 5, 5), "attack": 1, "defence": 1, **bad})
