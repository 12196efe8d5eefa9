from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.resolver.hq2 import Rules, Wound
from hqwidgets.ui.blocks import Answer, Stats, Table
from hqwidgets.ui.drawings import LineChart, Meter
from tests.reader import Reader


def timer(body, *wounds, total=200, **options):
    return Reader(WoundTimer(total=total, body=body, wounds=wounds, **options))


def test_the_timeline_shows_what_each_bandage_buys():
    reader = timer(90, "light", "serious")
    assert reader.one(Answer).result == "Dies on turn 5"
    assert [row.cells for row in reader.one(Table).rows] == [
        ["Nobody helps", "dies on turn 5"],
        ["Only a serious wound is bandaged", "dies on turn 18"],
        ["Only a light wound is bandaged", "dies on turn 6"],
        ["All are bandaged, worst first", "lives, with 85"],
    ]
    assert reader.one(LineChart).stops[2].text == "After turn 2: 50 · 80 · 60 · 85"


def test_turns_pass_and_are_undone():
    reader = timer(90, "light", "serious")
    start = reader.panel
    reader.press("End turn 1").press("Spend the turn bandaging: serious wound")
    assert (reader.panel.body, reader.one(Answer).result) == (65, "Dies on turn 15")
    assert "death would have come on turn 5" in reader.text
    assert reader.press("Undo").press("Undo").panel == start


def test_a_failed_check_wastes_the_turn():
    reader = timer(90, "serious", rules=Rules(bandage_check=True)).press("Check failed")
    assert (reader.panel.turn, reader.panel.body) == (1, 75)
    assert reader.press("Check passed").one(Answer).result == "Not bleeding"


def test_fainting_is_typed_in_and_its_odds_mount():
    reader = timer(500, "grave", total=500).choose("The die for fainting", "Skull")
    reader.press("End turn 1").press("End turn 2").press("End turn 3")
    assert [stat.value for stat in reader.one(Stats).stats] == ["42.1%", "51.8%"]
    reader.choose("The die for fainting", "Black shield").press("End turn 4")
    assert reader.one(Answer).working == "Unconscious."
    assert (
        "ally has to do the bandaging" in reader.press("Spend the turn bandaging: grave wound").text
    )


def test_what_is_forbidden_is_explained_and_then_allowed_on_request():
    reader = timer(50, topic="rest").press("Complete meal (+20)")
    assert ("no time for that in combat" in reader.text, reader.panel.body) == (True, 50)
    assert reader.press("Allow it anyway").panel.body == 70
    reader.toggle("A fight is under way").press("Broken night")
    assert ("A broken night heals nothing" in reader.text, reader.panel.body) == (True, 70)


def test_meals_and_nights_match_days_of_rest_and_the_timer_says_why_the_wound_does_not():
    by_parts, by_days = (
        timer(50, Wound("light", bandaged=True), topic="rest", in_combat=False) for _ in range(2)
    )
    for _ in range(2):
        by_parts.press("Complete meal (+20)").press("Whole night (+20)")
    by_days.type("Days of rest", 2).press("Rest for 2 days")
    assert by_parts.panel.body == by_days.panel.body == 130
    assert (len(by_parts.panel.wounds), len(by_days.panel.wounds)) == (1, 0)
    assert "do nothing for a wound: that takes whole days spent resting" in by_parts.text


def test_a_vial_needs_its_points_and_a_healer_and_shows_on_the_wound():
    reader = timer(50, "serious", topic="magic").choose("Remedy", "Vial").press("Heal")
    assert reader.control("Points that it heals").error
    assert "Only a healer" in reader.type("Points that it heals", 45).press("Heal").text
    reader.choose("Healer", "In the party").press("Heal")
    assert [meter.value for meter in reader.all(Meter)] == ["95 of 200", "45 of 60", "0 of 7"]


def test_dying_and_being_raised():
    reader = timer(50, "light").press("Die")
    assert reader.one(Answer).result == "Dead"
    reader.type("Total body points at the level of return", 150).press("Raise from the dead")
    assert (reader.panel.body, reader.panel.total, reader.panel.wounds) == (150, 150, ())


def test_an_allys_bandage_leaves_the_victims_turn_free():
    reader = timer(90, "light", "serious").toggle("An adjacent ally does the bandaging")
    reader.press("An ally spends a turn bandaging: serious wound")
    assert (reader.panel.turn, reader.panel.body, reader.panel.health.drain) == (0, 90, 5)


def test_a_new_total_carries_a_whole_character_with_it_and_caps_a_hurt_one():
    totals = [(200, "300"), (90, "150"), (90, "60")]
    bodies = [
        timer(body).type_key_by_key("Total body points", total).panel.body for body, total in totals
    ]
    assert bodies == [300, 90, 60]
