"""The figures of combat dice and of the other factors, as a reader uses them."""

from itertools import groupby, product

import pytest

from hqwidgets.panels.hq2.arranging import with_run
from hqwidgets.panels.hq2.collision import Collision
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.early_attack import EarlyAttack
from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.resolver.hq2 import Fighter, Rolls, Rules, Tally
from hqwidgets.resolver.hq2.collision import ClashRolls
from hqwidgets.resolver.hq2.die import FACES, faces_of
from hqwidgets.ui.blocks import Answer, Table
from hqwidgets.ui.drawings import Bunches, Meter, Pairing, TurnTrack
from tests.reader import Reader, headline

CRITICALS = Rules(criticals=True)


def rolled(figure, attack, defence, **fields):
    rolls = (Rolls(faces_of(attack), faces_of(defence)),)
    roller = DiceRoller(attack=len(attack), defence=len(defence), rolls=rolls, **fields)
    return Reader(roller, figure=figure)


def lit(reader):
    return [row.cells[1] for row in reader.one(Table).rows if row.lit]


def test_the_same_dice_block_differently_for_a_monster():
    reader = rolled("die", "sss", "wwb")
    assert [each.remark for each in reader.one(Bunches).bunches] == ["3 in 6", "2 in 6", "1 in 6"]
    assert headline(reader) == "3 skulls − 2 shields = 1 damage"
    reader.choose("The defender blocks with", "Black (monster)")
    assert headline(reader) == "3 skulls − 1 shield = 2 damage"


def test_shields_pair_off_with_skulls_and_a_slider_keeps_the_dice():
    reader = rolled("damage", "swsbss", "wsbw")
    pairs = reader.one(Pairing)
    assert (pairs.upper, pairs.lower, pairs.surplus) == ("ssss", "ww", "2")
    assert headline(reader.slide("Defence dice", 3)) == "4 skulls − 1 shield = 3 damage"
    assert reader.slide("Attack dice", 30).panel.rolls[0].attack[:6] == faces_of("swsbss")


def test_the_damage_figure_owns_up_to_a_critical_that_changes_its_sum():
    reader = rolled("damage", "sssss", "w", rules=CRITICALS)
    assert headline(reader) == "5 skulls + 10 − 1 shield = 14 damage"
    assert reader.one(Pairing).upper == "s" * 15
    assert "Critical: heavy damage." in reader.text


def test_each_exception_reads_the_same_roll():
    reader = rolled("weapons", "sssssbw", "wwbs")
    assert [each.result for each in reader.all(Pairing)] == [f"{n} damage" for n in (3, 4, 2, 8, 6)]


def test_the_slider_reaches_every_critical():
    reader = rolled("criticals", "sswsb" * 4, "w", rules=CRITICALS, minor=True)
    reached = [lit(reader.slide("Skulls in a row", run)) for run in range(3, 11)]
    wounds = [[f"{kind} wound."] for kind in ("Light", "Serious", "Grave", "Grave")]
    assert reached == [[], ["Off balance."], ["Heavy damage."], *wounds, ["Death."]]


def test_a_major_enemy_is_said_to_be_spared():
    assert "would be a grave wound" in rolled("criticals", "s" * 10, "w", rules=CRITICALS).text


def test_a_fumble_of_five_offers_the_later_dice():
    reader = rolled("fumbles", "s", "sswwwwww", rules=CRITICALS).slide("Skulls in a row", 5)
    assert lit(reader) == ["Lost balance."]
    assert reader.press("Cancel the last 3 defence dice").panel.turn.blows[0].blocks == 0


def test_any_roll_can_be_given_any_longest_run():
    for roll, face, length in product(product(FACES, repeat=5), FACES, range(6)):
        arranged = with_run(roll, face, length)
        runs = [len(list(run)) for shown, run in groupby(arranged) if shown == face]
        assert (len(arranged), max(runs, default=0)) == (5, length)


def test_runs_grow_with_the_pool():
    reader = Reader(DiceRoller(), figure="runs").slide("Dice", 5)
    # Of the 32 ways for five dice to be skulls or not, 3 have four in a row and 1 has five.
    assert [each.value for each in reader.all(Meter)][:3] == ["9.4%", "3.1%", "0%"]


def test_a_turn_stops_at_a_death():
    reader = rolled("turn", "sss", "b", body=3).slide("Attacks a turn", 3)
    assert len(reader.all(Pairing)) == 1
    assert "The defender dies. 2 attacks are left for another target." in reader.text


def test_three_attacks_with_a_two_attack_sword_make_six():
    reader = Reader(MartialArts(warrior=True), figure="attacks")
    reader.slide("Warrior's level", 8).slide("Weapon's attacks", 2)
    assert headline(reader) == "3 × 2 = 6 attacks a turn"
    assert [(each.columns, each.rows) for each in reader.one(Bunches).bunches] == [(1, 2), (2, 2)]


def test_the_rank_multiplies_the_level_card():
    reader = Reader(MartialArts(rank=1), figure="unarmed")
    assert [each.label for each in reader.one(Bunches).bunches] == ["7A", "5D"]
    reader.slide("Martial arts rank (1 for none)", 6)
    assert [each.label for each in reader.one(Bunches).bunches] == ["42A", "30D"]


def test_the_tenth_point_of_a_weapon_costs_the_monk_a_rank():
    reader = Reader(MartialArts(), figure="arts")
    assert "54A.</strong> Arts alone: 42A · Weapons alone: 47A" in reader.text
    attacks = [reader.slide("Weapon bonus (+A)", bonus).one(Answer).result for bonus in (9, 10)]
    assert attacks == ["51A", "45A"]


def test_an_answer_leaves_a_gap_where_its_turn_was():
    reader = Reader(EarlyAttack(rules=Rules(early_attack=True)), figure="turns")
    reader.press("Next turn").press("The ogre answers at once")
    expected = [(0, "played", None), (1, "early", None), (1, "lost", 1), (0, "due", None)]
    for now in (2, 3):  # before the debt is paid, and after
        track = reader.one(TurnTrack)
        assert [(each.lane, each.mark, each.lent_to) for each in track.slots[:4]] == expected
        assert track.now == now
        reader.press("Next turn")


def test_a_spare_attack_lands_in_full_until_it_is_matched():
    rolls = (ClashRolls(faces_of("sss"), faces_of("sw")), ClashRolls(None, faces_of("ss")))
    fighters = {"first": Fighter(3, 0, 9), "second": Fighter(2, 0, 9, attacks_per_turn=2)}
    reader = Reader(Collision(**fighters, rolls=rolls), figure="clashes")
    assert [(each.title, each.result) for each in reader.all(Pairing)] == [
        ("Clash 1", "The champion takes 2"),
        ("Unopposed", "The challenger takes 2"),
    ]
    first, second = reader.slide("Challenger's attacks", 2).all(Pairing)
    assert (first.upper, second.title, second.lower) == ("sss", "Clash 2", "ss")


def test_real_dice_reopen_with_what_was_typed():
    labels = "Skulls (20 attack dice)", "White shields (12 defence dice)"
    reader = Reader(DiceRoller()).press("Enter real dice").type(labels[0], 9).type(labels[1], 2)
    reader.press("Use these dice").press("Enter real dice")
    assert [reader.control(label).value for label in labels] == ["9", "2"]
    reader.press("Cancel").press("Roll 32 dice").press("Enter real dice")
    assert [reader.control(label).value for label in labels] == ["", ""]


def test_a_collisions_real_dice_reopen_too():
    rolls = (ClashRolls(Tally(30), Tally(20)),) * 2 + (ClashRolls(None, Tally(7)),)
    reader = Reader(Collision(rolls=rolls)).press("Enter real dice")
    assert reader.control("Champion · Skulls (42 attack dice)", 2).value == "7"
    assert reader.press("Use these dice").panel.rolls == rolls


@pytest.mark.parametrize(
    "figure", ["die", "damage", "weapons", "criticals", "fumbles", "runs", "turn"]
)
@pytest.mark.parametrize(
    "fields",
    [
        {"rolls": (Rolls(Tally(12, 5), Tally(3)),), "rules": CRITICALS, "also_hits": ("black",)},
        {
            "attack": 0,
            "defence": 0,
            "rules": Rules(criticals=True, critical_rows=(), fumble_rows=()),
        },
        {"attack": 2000, "attacks": 2, "skull_value": 3},
    ],
)
def test_a_figure_draws_counted_empty_and_huge_pools(figure, fields):
    reader = Reader(DiceRoller(**fields), figure=figure)
    assert reader.view["blocks"]
    assert reader.press("Roll").panel.rolls
