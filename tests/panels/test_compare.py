"""`Compare`, as a notebook's cell makes it and as a reader then uses it."""

import csv
import io
from dataclasses import replace

import icepool
import pytest

from hqwidgets import Compare, FightOdds
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.fight_odds import FightOdds as Odds
from hqwidgets.ui.blocks import Answer, Table
from hqwidgets.ui.drawings import LineChart
from tests.reader import Reader

SWORD, AXE = hq2.damage_odds(24, 12), hq2.damage_odds(14, 12, doublings=1)
MONK, OGRE = hq2.Fighter(8, 4, 6), hq2.Fighter(7, 4, 8, "black")


def damage(attack, defence, times=1):
    unblocked = attack @ icepool.Die([0, 1]) - defence @ icepool.Die([0, 0, 1])
    return unblocked.map(lambda points: times * max(0, points))


def reading(widget, lang="en"):
    return Reader(widget._session.panel, lang)


def said(reader):
    return reader.one(Answer).detail


def won(wins, fights):
    return Estimate((wins, fights - wins, 0, 0), (fights,), (), (), ())


def test_the_sentence_has_icepools_means_and_crossing():
    sword, axe = damage(24, 12), damage(14, 12, 2)
    ahead = [n for n in range(29) if axe.probability(">=", n) > sword.probability(">=", n)]
    assert ahead == list(range(ahead[0], 29))
    a, b = float(sword.mean()), float(axe.mean())
    widget = Compare(sword=SWORD, axe=AXE)
    assert widget.best == "sword"
    assert said(reading(widget)) == (
        f"“sword” is better than “axe”, by {a - b:.2f} on average ({a:.2f} against {b:.2f}), "
        f"but “axe” is likelier to reach any total from {ahead[0]} up."
    )


def test_every_stop_of_the_chart_reads_out_both_lines_in_either_mode():
    reader = reading(Compare(sword=SWORD, axe=AXE))
    sword, axe = damage(24, 12), damage(14, 12, 2)
    chart = reader.one(LineChart)
    assert chart.stops[7].text == f"7: sword {float(sword.probability(7)):.1%} · axe 0%"
    assert {each.sign for each in chart.pins} == {each.mark for each in reader.one(Table).rows}
    a, b = (float(each.probability(">=", 7)) for each in (sword, axe))
    stops = reader.choose("Chance of", "At least").one(LineChart).stops
    assert stops[7].text == f"7 or more: sword {a:.1%} · axe {b:.1%}"


@pytest.mark.parametrize(
    ("other", "ending"),
    [
        ({1: 1, 2: 1}, "(3.50 against 1.50), and is at least as likely to reach any total."),
        ({3: 1}, "(3.50 against 3.00), but “b” is likelier to reach any total under 4."),
        (
            {0: 1, 7: 1},
            "level, at 3.50 on average, but “b” is likelier to reach any total from 5 up.",
        ),
        (dict.fromkeys(range(1, 7), 2), "“a” and “b” are level, at 3.50 on average."),
    ],
)
def test_a_d6_against_others(other, ending):
    d6 = Distribution(dict.fromkeys(range(1, 7), 1))
    assert said(reading(Compare(a=d6, b=Distribution(other)))).endswith(ending)


def test_estimates_say_when_a_difference_is_within_the_noise():
    # The standard error of the difference is 7 points with 100 fights each, and 0.7 with 10,000.
    few = Compare(a=won(55, 100), b=won(50, 100))
    assert few.best is None
    assert "within the noise (55% of wins against 50%)" in said(reading(few))
    many = Compare(a=won(5500, 10_000), b=won(5000, 10_000))
    assert many.best == "a"
    assert "by about 5 points in the chance to win (55% against 50%)" in said(reading(many))
    assert reading(Compare(a=won(0, 23), b=won(23, 23))).one(Table).rows[0].cells[1] == "<15%"


@pytest.mark.parametrize(("wins", "fights"), [(34, 35), (33, 35), (4, 5), (0, 1)])
def test_a_few_lost_fights_settle_nothing(wins, fights):
    widget = Compare(stopped=won(wins, fights), whole=won(9990, 10_000))
    assert widget.best is None
    assert "too few fights to tell “whole” and “stopped” apart (>99% of" in said(reading(widget))


def test_intervals_that_overlap_are_within_the_noise():
    reader = reading(Compare(a=won(9999, 10_000), b=won(994, 1000)))
    assert [row.cells[2] for row in reader.one(Table).rows] == ["99–100%", "98–100%"]
    assert "within the noise" in said(reader)


@pytest.mark.parametrize(
    ("a", "b", "gap", "figures"),
    [
        (won(924, 1000), won(446, 1000), "about 47 points", "92% against 45%"),
        (Odds(0.994, 0.006), won(726, 1000), "about 26 points", "99% against 73%"),
        (Odds(0.999, 0.001), won(726, 1000), "more than 26 points", ">99% against 73%"),
        (Odds(0.6004, 0.3996), Odds(0.4006, 0.5994), "19.9 points", "60.0% against 40.1%"),
    ],
)
def test_a_gap_is_the_difference_of_the_figures_shown(a, b, gap, figures):
    assert f"by {gap} in the chance to win ({figures})" in said(reading(Compare(a=a, b=b)))


def test_wins_come_before_their_interval_and_leave_room_for_the_losses():
    table = reading(Compare(a=won(4450, 10_000), b=won(9950, 10_000))).one(Table)
    assert list(table.columns) == ["Which", "Wins", "95% interval", "Loses"]
    cells = [list(row.cells[1:]) for row in table.rows]
    assert cells == [["45%", "43–46%", "55%"], [">99%", "99–100%", "<1%"]]


def test_a_duel_in_which_both_fall_counts_as_a_death():
    reader = reading(Compare(a=Odds(0.5, 0.2, 0.3), b=Odds(0.5, 0.2, 0, 0.3)))
    assert [row.cells[2] for row in reader.one(Table).rows] == ["50.0%", "20.0%"]
    assert "fewer deaths with “b” than with “a” (0.20 a fight against 0.50)" in said(reader)


def test_a_fights_estimate_is_within_the_noise_of_its_exact_odds():
    exact, estimate = hq2.fight_odds(MONK, OGRE), hq2.simulate([MONK], [OGRE], fights=500)
    reader = reading(Compare(exact=exact, played=estimate, shown=FightOdds(MONK, OGRE)))
    assert "within the noise" in said(reader)
    wins = [row.cells[1] for row in reader.one(Table).rows]
    assert wins[0] == wins[2] == f"{exact.first_wins:.0%}"
    assert len(reader.one(LineChart).lines) == 3


@pytest.mark.parametrize(
    ("listed", "named", "message"),
    [
        ([], dict.fromkeys("abcde", AXE), "At most 4 results can be compared, and there are 5"),
        ([], {"a": AXE, "b": won(1, 2)}, "“b” is a fight and “a” is a distribution"),
        ([], {"a": AXE, "b": 7}, "b: This cannot be compared: int"),
        ([], {"a": Distribution({})}, "a: This cannot be compared"),
        ([SWORD, AXE], {}, "Give each result a name"),
        ([SWORD], {}, "Give each result a name"),
        ([{" ": AXE}], {}, "Give each result a name"),
        ([], {"a": AXE, "chart": "pie"}, "chart: Choose one of these"),
    ],
)
def test_bad_input_is_explained(listed, named, message):
    with pytest.raises(InputError, match=message):
        Compare(*listed, **named)


def test_a_link_opens_the_same_comparison():
    reader = reading(Compare({"Big": hq2.damage_odds(300, 200), "chart": AXE}, chart="at-least"))
    link = reader.send(call="$link", args={}).answer["link"]
    assert Reader(DiceRoller()).send(link=link).view["blocks"] == reader.view["blocks"]
    assert len(reader.one(LineChart).stops) <= 62


@pytest.mark.parametrize(("lang", "separator", "point"), [("en", ",", "."), ("es", ";", ",")])
def test_the_csv_has_every_chance_and_keeps_names_as_text(lang, separator, point):
    reader = reading(Compare({"=1+1": SWORD, 'an "axe", big; old': AXE}), lang)
    reader.press(reader.session.t("compare.download"))
    text = reader.answer["download"]["text"].removeprefix("\ufeff")
    head, mean, *rows = csv.reader(io.StringIO(text), delimiter=separator)
    assert head[2:] == ["'=1+1", 'an "axe", big; old']
    assert point in mean[2]
    axe, half = damage(14, 12, 2), len(rows) // 2
    for at, (_, outcome, _, chance) in enumerate(rows):
        expected = axe.probability("==" if at < half else ">=", int(outcome))
        assert float(chance.replace(point, ".")) == pytest.approx(float(expected), abs=1e-9)


def test_exact_odds_say_what_they_leave_out():
    odds = replace(hq2.fight_odds(MONK, OGRE), uncounted=("Venom",))
    assert "The exact odds leave out Venom." in reading(Compare(a=odds)).text
