"""The martial-arts, collision and early-attack panels."""

from hqwidgets.panels.hq2.collision import Collision
from hqwidgets.panels.hq2.early_attack import EarlyAttack
from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.resolver.hq2 import Fighter, Rules
from hqwidgets.ui.blocks import Answer, Fold, Group, Stats
from hqwidgets.ui.drawings import LineChart
from tests.reader import Reader


def best(reader):
    return [group.title for group in reader.all(Group) if group.tone == "notice"]


def test_the_monk_opens_with_his_three_sums_and_the_best_marked():
    reader = Reader(MartialArts())
    sums = [(stats.stats[0].label, stats.stats[0].value) for stats in reader.all(Stats)]
    assert sums == [("7 × 2 + 40", "54A"), ("7 × 6", "42A"), ("7 + 40", "47A")]
    assert best(reader) == ["Arts with weapons"]
    assert best(reader.type("Base attack", 12)) == ["Arts alone"]


def test_the_chart_has_the_saw_tooth():
    stops = Reader(MartialArts()).one(LineChart).stops
    assert stops[9].text == "At +9A: samurai 16, monk 51, ninja 51"
    assert stops[10].text == "At +10A: samurai 17, monk 45, ninja 52"


def test_one_tap_sends_a_score_to_a_roller_that_then_follows_it():
    reader = Reader(MartialArts(level=8, warrior=True, weapon_attacks=2))
    reader.press("Attack: Arts with weapons")
    assert (reader.panel.roller.attack, reader.panel.roller.attacks) == (54, 6)
    assert reader.press("Remove the last").panel.roller.attack == 48
    assert reader.press("Defend: Arts alone").panel.roller.defence == 30
    assert reader.press("Roll 468 dice").panel.roller.turn.blows


def test_a_score_too_big_to_roll_is_refused_by_its_button():
    reader = Reader(MartialArts(base_attack=900)).press("Attack: Arts alone")
    assert ("at most 2,000 dice" in reader.text, reader.panel.roller) == (True, None)


def test_a_collision_shows_its_unopposed_attacks_and_its_odds():
    reader = Reader(
        Collision(first=Fighter(54, 0, 60), second=Fighter(42, 0, 60, attacks_per_turn=2))
    )
    assert reader.one(Stats).stats[0].value == "86.9%"
    reader.press("Enter real dice").type("Challenger · Skulls (54 attack dice)", 27)
    for at, skulls in enumerate((21, 19)):
        reader.type("Champion · Skulls (42 attack dice)", skulls, at)
    reader.press("Use these dice")
    assert [fold.title for fold in reader.all(Fold) if fold.informs] == [
        "Clash 1: 27 against 21. The champion takes 6.",
        "Attack 2 is unopposed. The challenger takes 19.",
    ]


def test_an_early_attack_is_paid_back_with_the_next_turn():
    tough = Fighter(1, 0, 99, extra_skulls=1, also_hits=["white", "black"], attacks_per_turn=2)
    reader = Reader(EarlyAttack(first=tough, second=tough, rules=Rules(early_attack=True)))
    reader.press("Next turn").press("The ogre answers at once")
    assert (reader.panel.bodies, reader.one(Answer).result) == (
        (95, 95),
        "The ogre loses the next turn",
    )
    reader.press("Next turn")
    assert (reader.panel.bodies, reader.panel.now.owed) == ((95, 95), (0, 0))
    assert reader.press("Undo").panel.now.owed == (0, 1)
