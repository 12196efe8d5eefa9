"""A timer or a roller that was opened from another widget."""

from hqwidgets import FacingBoard
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.resolver.hq2 import Rolls, Rules
from tests.reader import Reader

FOLLOW, YES = "Follow this wound in the timer", "Yes, go ahead"
BODY, EARLIER = "Defender's body points", "an earlier"


def timer_open():
    rolls = (Rolls(("skull",) * 6, ("black",)),)
    roller = DiceRoller(attack=6, defence=1, body=50, rolls=rolls, rules=Rules(criticals=True))
    return Reader(roller).press(FOLLOW)


def board_roller_open():
    return Reader(FacingBoard(scene="darkness")._session.panel).press("Roll 14A against 24D")


def test_a_timer_says_when_it_belongs_to_an_earlier_roll():
    assert EARLIER not in timer_open().press("End turn 1").text
    assert EARLIER in timer_open().press("Roll 7 dice").text
    reader = timer_open().type(BODY, 80)
    assert EARLIER in reader.text
    assert (reader.press(FOLLOW).panel.timer.body, EARLIER in reader.text) == (74, False)


def test_a_timer_that_was_used_is_replaced_only_on_request():
    reader = timer_open().type("Total body points", 300).press(FOLLOW)
    assert reader.panel.timer.total == 300
    assert reader.press(YES).panel.timer.total == 50
    assert timer_open().press("End turn 1").press(FOLLOW).panel.timer.turn == 1


def test_the_boards_roller_goes_with_its_attack_unless_something_was_typed_in_it():
    assert board_roller_open().press("Roll 38 dice").press("Turn left").panel.roller is None
    reader = board_roller_open().type(BODY, 77)
    assert EARLIER not in reader.text
    assert EARLIER in reader.press("Turn left").text
    assert reader.press("Roll 27A against 24D").panel.roller.body == 77
    assert (reader.press(YES).panel.roller.attack, EARLIER in reader.text) == (27, False)


def test_a_roller_stops_following_a_score_that_was_typed_over():
    reader = Reader(MartialArts()).press("Attack: Arts with weapons").type("Attack dice", 33)
    assert reader.press("Remove the last").panel.roller.attack == 33
    assert "not following" in reader.text
    assert reader.press("Attack: Arts with weapons").panel.roller.attack == 33
    assert (reader.press(YES).panel.roller.attack, "not following" in reader.text) == (48, False)


def test_a_number_typed_for_the_other_side_is_kept_while_the_score_is_followed():
    reader = Reader(MartialArts()).press("Attack: Arts with weapons").type("Defence dice", 9)
    roller = reader.press("Remove the last").panel.roller
    assert (roller.attack, roller.defence) == (48, 9)
    assert reader.press("Defend: Arts alone").panel.roller.defence == 9
