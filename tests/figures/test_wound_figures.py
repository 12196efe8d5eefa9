"""The figures of the chapters on wounds and healing."""

import random
from dataclasses import replace

import pytest

from hqwidgets import WoundTimer as Widget
from hqwidgets.figures.catalogue import FIGURES
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.resolver.hq2 import Wound
from hqwidgets.runtime.session import Session
from hqwidgets.ui.blocks import Answer, Button, walk
from hqwidgets.ui.drawings import Columns, Gauge, LineChart
from tests.reader import Reader


def figure(topic, **inputs):
    return Reader(Widget(topic=topic, **inputs)._session.panel, figure=topic)


def values(reader):
    return [column.value for column in reader.one(Columns).columns]


def gauges(reader):
    return [gauge.value for gauge in reader.all(Gauge)]


def test_each_turn_cuts_a_slice_and_another_wound_brings_the_tombstone_nearer():
    reader = figure("bleeding", total=120, wounds=["light", "serious"])
    assert values(reader) == ["120", "100", "80", "60", "40", "20", "", ""]
    reader.press("End turn 1").press("Add a grave wound")
    assert values(reader)[:4] == ["120", "100", "30", ""]
    first = reader.one(Columns).columns[:5]
    assert [column.ahead for column in first] == [False, False, True, True, True]
    assert [column.sign for column in first] == ["", "", "", "tombstone", ""]


@pytest.mark.parametrize("wounds", [["serious"], ["grave", "serious", "serious", "light"]])
@pytest.mark.parametrize("delay", range(3))
def test_the_bandage_foretells_what_the_tool_then_plays(wounds, delay):
    reader = figure("bandage", total=175, wounds=wounds, in_combat=False)
    foretold = reader.slide("Turns before the bandage", delay).one(Answer).result
    reader.open_tool()
    for turn in range(delay):
        reader.press(f"End turn {turn + 1}")
    while bandages := [each for each in reader.all(Button) if each.action == "bandage"]:
        reader.press(bandages[0].label)
    body, turn = reader.panel.body, reader.panel.turn
    assert foretold == (f"Lives, with {body} body points" if body else f"Dies on turn {turn}")


def test_a_bandage_on_the_last_turn_is_in_time_and_one_turn_later_is_not():
    reader = figure("bandage", total=120, wounds=["serious"]).slide("Turns before the bandage", 7)
    assert reader.one(Answer).result == "Lives, with 15 body points"
    assert [pin.sign for pin in reader.one(LineChart).pins] == ["bandage", "tombstone"]
    reader.slide("Turns before the bandage", 8)
    assert reader.one(Answer).result == "Dies on turn 8"
    assert [pin.sign for pin in reader.one(LineChart).pins] == ["tombstone"]


def test_each_die_for_fainting_stands_over_its_chance_until_the_hero_is_woken():
    reader = Reader(WoundTimer(total=500, body=500, wounds=("grave",)), figure="fainting")
    for turn, face in enumerate(("skull", "white", "black"), 1):
        reader.send(set="die", value=face).press(f"End turn {turn}")
    assert values(reader)[:3] == ["16.7%", "30.6%", "42.1%"]
    assert [each.sign for each in reader.one(Columns).columns[:4]] == [
        "skull",
        "white",
        "black",
        "",
    ]
    assert reader.one(Answer).result == "Unconscious"
    assert not any(each.sign for each in reader.press("The BM wakes them").one(Columns).columns)


def test_rest_fills_the_body_in_four_days_and_closes_the_wound_in_seven():
    wounds = [Wound("serious", bandaged=True)]
    reader = figure("rest", total=125, body=40, wounds=wounds, in_combat=False)
    assert values(reader)[:5] == ["40", "66", "92", "118", "125"]
    assert gauges(reader.slide("Days of rest", 6)) == ["6 of 7 days"]
    assert gauges(reader.slide("Days of rest", 7)) == ["Healed"]
    assert "Bandage them first" in figure("rest", in_combat=False).text


def test_magic_counts_toward_the_wound_even_past_the_total():
    reader = figure("magic", total=120, body=70, wounds=["serious"])
    assert gauges(reader) == ["100 of 120", "30 of 60 healed"]
    assert gauges(reader.slide("Points that it heals", 55)) == ["120 of 120", "55 of 60 healed"]
    assert reader.open_tool().press("Heal").panel.wounds == (Wound("serious", healing=55),)


def test_a_hired_healer_applies_a_vial_only_out_of_combat_and_for_a_fee():
    reader = figure("vials", total=120, body=70, wounds=[]).choose("Healer", "Hired")
    assert gauges(reader) == ["70 of 120"]
    assert gauges(reader.toggle("A fight is under way")) == ["100 of 120"]
    assert "charges a fee" in reader.text
    assert "Only a healer" in reader.choose("Healer", "None").text


def test_the_temple_cures_and_the_dead_return_with_less():
    reader = figure("temple", total=200, body=35, wounds=["grave"], in_combat=False)
    assert gauges(reader.press("Visit a temple")) == ["200 of 200", "Healed"]
    reader = figure("death", total=200, body=0, wounds=[]).slide("Total on returning", 120)
    assert gauges(reader.press("Raise the hero")) == ["120 of 120"]
    assert "80 fewer" in reader.text


@pytest.mark.parametrize("seed", range(6))
def test_every_figure_draws_whatever_the_tool_leaves(seed):
    chance = random.Random(seed)
    start = WoundTimer(total=chance.choice([1, 90, 900]), body=1, in_combat=seed % 2 == 0)
    reader = Reader(replace(start, body=start.total, points=25, raised_total=400, days=9))
    for _ in range(30):
        reader.send(set="topic", value=chance.choice(["bleeding", "magic", "rest", "temple"]))
        pressable = [each for each in walk(reader.session.blocks) if isinstance(each, Button)]
        reader.press(chance.choice([b.label for b in pressable if not b.disabled]), seed)
        for topic in FIGURES["WoundTimer"]:
            blocks = list(walk(Session(reader.panel, "es", topic).blocks))
            assert sum(isinstance(block, Answer) for block in blocks) == 1
            for chart in (block for block in blocks if isinstance(block, Columns)):
                assert all(sum(s.size for s in each.slices) <= 1000 for each in chart.columns)
