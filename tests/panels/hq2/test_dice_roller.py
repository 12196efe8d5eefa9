import pytest

from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.resolver.hq2 import Rolls, Rules
from hqwidgets.ui.blocks import Stats, Table
from hqwidgets.ui.drawings import BarChart, DiceTray
from tests.combat_dice import faces
from tests.reader import Reader, headline

CRITICALS = Rules(criticals=True)


def rolled(attack, defence, lang="en", **options):
    rolls = Rolls(faces(attack), faces(defence))
    panel = DiceRoller(
        attack=len(rolls.attack), defence=len(rolls.defence), rolls=(rolls,), **options
    )
    return Reader(panel, lang)


def test_the_answer_is_the_sum_in_the_readers_language():
    assert headline(rolled("sssw", "wb")) == "3 skulls − 1 shield = 2 damage"
    assert headline(rolled("sssw", "wb", "es")) == "3 calaveras − 1 escudo = 2 de daño"
    assert headline(rolled("s", "ww")) == "1 skull − 2 shields: no damage"
    special = rolled("ssb", "w", also_hits=["black"], extra_skulls=1, skull_value=2, doublings=1)
    assert headline(special) == "((3 hits + 1) × 2 − 1 shield) × 2 = 14 damage"


def test_dice_keep_their_order_with_blocked_skulls_and_the_longest_run_marked():
    attack, defence = rolled("swsssbs", "wsw").all(DiceTray)
    assert (attack.faces, attack.marks, attack.run) == ("swsssbs", "x-x++-+", (2, 5))
    assert (defence.faces, defence.marks) == ("wsw", "+-+")


def test_the_odds_of_two_dice_against_two():
    reader = rolled("ss", "wb", body=2)
    assert [stat.value for stat in reader.one(Stats).stats] == ["0.6", "44.4%", "11.1%"]
    chart = reader.one(BarChart)
    assert ([bar.height for bar in chart.bars], chart.pointer) == ([1000, 600, 200], 1)
    assert "The chance of that much or more is 44.4%" in reader.text
    reader.choose("Chance of", "At least")
    assert [bar.height for bar in reader.one(BarChart).bars] == [1000, 445, 112]


def test_a_new_weapon_rereads_the_dice_and_a_new_pool_clears_them():
    reader = rolled("ssb", "w").choose("Also hits on", "Black shield")
    assert headline(reader) == "3 hits − 1 shield = 2 damage"
    assert headline(reader.type("Attack dice", 4)) == ""


@pytest.mark.parametrize("typed", ["-1", "2.5", "", "2001", "many"])
def test_a_bad_number_stays_in_its_field_and_holds_up_the_roll(typed):
    reader = rolled("sss", "w", "es").type("Dados de ataque", typed).press("Tirar 4 dados")
    field = reader.control("Dados de ataque")
    assert (field.value, field.error) == (typed, "Escribe un número entero entre 0 y 2000.")
    assert "Corrige antes el campo marcado: Dados de ataque." in reader.text
    assert headline(reader) == "3 calaveras − 1 escudo = 2 de daño"
    assert reader.type("Dados de ataque", 3).control("Dados de ataque").error is None


def test_real_dice_are_typed_in_and_checked():
    reader = Reader(DiceRoller(attack=54, defence=40, rules=CRITICALS)).press("Enter real dice")
    reader.type("Skulls (54 attack dice)", 55).type("White shields (40 defence dice)", 2).press(
        "Use these dice"
    )
    assert reader.control("Skulls (54 attack dice)").error == "Enter a whole number from 0 to 54."
    reader.type("Skulls (54 attack dice)", 27).type("Longest run of skulls (optional)", 6)
    reader.press("Use these dice")
    assert headline(reader) == "27 skulls − 2 shields = 25 damage"
    assert "Critical: light wound." in reader.text
    assert headline(reader.choose("The defender blocks with", "Black (monster)")) == ""


def test_the_bm_may_take_the_dice_after_a_fumble_and_give_them_back():
    reader = rolled("sss", "sssss ww", rules=CRITICALS).press("Cancel the last 2 defence dice")
    assert headline(reader) == "3 skulls − 0 shields = 3 damage"
    assert headline(reader.press("Give the defence dice back")) == "3 skulls − 2 shields = 1 damage"


def test_rows_can_be_edited_and_the_odds_follow():
    reader = rolled("sss", "", rules=CRITICALS).type("In a row", 3)
    assert reader.one(Table).rows[0].cells == ["3–4", "Off balance", "12.5%"]
    assert reader.one(Table).rows[0].lit
    reader.type("In a row", 5)
    assert reader.control("In a row").error == "Another row already uses a run of 5."
    reader.press("Remove the row for 3").press("Add a row")
    assert [row.run for row in reader.panel.rules.critical_rows] == [5, 6, 7, 8, 10, 11]
    assert reader.press("Back to the book's table").panel.rules == CRITICALS


def test_a_bms_own_text_stays_text():
    reader = rolled("ssss", "", rules=CRITICALS).choose("Effect", "Your own effect")
    reader.send(set=reader.control("What happens").field, value="<b>{boom}</b>")
    assert "&lt;b&gt;{boom}&lt;/b&gt;" in reader.text
    assert "<b>" not in reader.text


@pytest.mark.parametrize(
    ("label", "typed"), [("Attack dice", "5000"), ("Defender's body points", "2.5")]
)
def test_the_valid_start_of_a_bad_number_leaves_no_trace(label, typed):
    reader = rolled("sss", "w")
    before = reader.panel
    assert reader.type_key_by_key(label, typed).control(label).error
    assert reader.panel == before


def test_a_turn_of_attacks_stops_at_a_death_and_its_wounds_go_to_the_timer():
    rolls = tuple(Rolls(faces(each), faces("w")) for each in ("ssssssw", "swswswb", "sssssss"))
    reader = Reader(
        DiceRoller(attack=7, defence=1, attacks=3, body=50, rolls=rolls, rules=CRITICALS)
    )
    assert headline(reader) == "5 + 2 + 6 = 13 damage"
    reader.press("Follow these 2 wounds in the timer").press("End turn 1")
    assert (reader.panel.timer.body, reader.panel.timer.dies_on) == (50 - 13 - 20, 2)
    reader.press("Close").type("Defender's body points", 7)
    assert headline(reader) == "5 + 2 = 7 damage"
    assert "1 attack is left for another target" in reader.text


def test_real_dice_for_a_turn_may_leave_the_last_attacks_blank():
    reader = Reader(DiceRoller(attack=9, defence=2, body=5)).press("Enter real dice")
    reader.type("Attacks a turn", 3)
    for at, skulls in enumerate((3, 4)):
        reader.type("Skulls (9 attack dice)", skulls, at).type(
            "White shields (2 defence dice)", 1, at
        )
    assert headline(reader.press("Use these dice")) == "2 + 3 = 5 damage"


def test_a_turn_too_large_for_odds_still_rolls():
    reader = Reader(DiceRoller(attack=1000, attacks=30)).press("Roll 30,360 dice")
    assert "too many to work out" in reader.wait().text
    assert "The defender dies" in reader.text
