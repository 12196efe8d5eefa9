from dataclasses import replace

import pytest

from hqwidgets.panels.odds.games import MONK, OGRE, RAIDER, SCOUT, FightOdds, PostQuimeriaFightOdds
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.ui.blocks import Answer, Note
from hqwidgets.ui.drawings import HeatMap
from tests.fights import hq2_sample
from tests.reader import Reader


def chance(second, **changes):
    second = replace(second, **changes)
    if isinstance(second, pq.Fighter):
        odds = pq.fight_odds(SCOUT, second)
        return odds.first_wins / (odds.first_wins + odds.second_wins)
    return hq2.fight_odds(MONK.scores(), second.scores()).first_wins


@pytest.mark.parametrize("wanted", [10, 50, 95])
@pytest.mark.parametrize(
    ("panel", "second", "score", "values"),
    [
        (FightOdds, OGRE, "attack", range(30, 80)),
        (FightOdds, OGRE, "body", range(100, 300)),
        (PostQuimeriaFightOdds, RAIDER, "defence", range(-12, 18)),
        (PostQuimeriaFightOdds, RAIDER, "wounds", range(18)),
    ],
)
def test_the_fair_value_is_the_best_of_all(panel, second, score, values, wanted):
    value = panel(score=f"second.{score}", wanted=wanted).make_fair().finished().fair.best.value
    misses = [abs(chance(second, **{score: each}) - wanted / 100) for each in values]
    assert abs(chance(second, **{score: value}) - wanted / 100) == pytest.approx(
        min(misses), abs=1e-5
    )


def test_the_heat_map_fills_in_and_a_cell_takes_its_scores():
    reader = Reader(FightOdds()).press("Draw the map").wait(1)
    assert [bool(cell.text) for cell in reader.one(HeatMap).cells] == [True] * 7 + [False] * 42
    drawn = reader.wait().one(HeatMap)
    x, y, cell = int(drawn.xs[5]), int(drawn.ys[2]), drawn.cells[2 * 7 + 5]
    assert cell.text == str(round(100 * chance(OGRE, attack=x, defence=y)))
    reader.send(call=drawn.action, args=dict(cell.args), seed=0).wait()
    assert [each.text for each in reader.one(HeatMap).cells if each.here] == [cell.text]


def test_a_long_fight_goes_to_the_background_and_an_endless_one_can_only_be_estimated():
    reader = Reader(FightOdds()).type("Body points", 4000).type("Body points", 4000, nth=1)
    assert "Working it out" in reader.text
    assert "A wins" in reader.wait().text
    reader.type("Body points", 100_000).type("Body points", 100_000, nth=1)
    assert ("Lower the body points" in reader.text, reader.session.job) == (True, "")
    assert "Still going after 200 rounds" in reader.press("Simulate").all(Answer)[-1].detail


def test_a_fighter_comes_from_the_roster_and_the_match_up_becomes_the_fight():
    sheet = hq2_sample().press("More about Monk").press("Edit Monk")
    shelf = sheet.send(set="sheet.draft.in_roster", value=True).press("Save").saved
    reader = Reader(FightOdds(), shelf=shelf).press("Replace with Monk").type("Attack", 8)
    reader.press("Play this fight").send(call="fight.roll", args={}, seed=1)
    fight = hq2_sample(shelf)
    assert [each.name for each in fight.panel.fight.fighters] == ["Monk", "B"]
    assert fight.panel.fight.fighters[1].body < OGRE.body
    assert fight.panel.roster.fighters[0].attack == 7
    assert len(fight.menu("Fights").press("Open An HQ2 fight").panel.fight.fighters) == 5


def test_a_match_up_takes_its_rules_to_the_table_and_follows_them_there():
    shelf, bloody = {}, hq2.Rules(criticals=True)
    odds = Reader(FightOdds(rules=bloody), shelf=shelf).press("Play this fight")
    table = hq2_sample(shelf)
    assert table.panel.rules == bloody

    table.menu("This fight's rules").toggle("Play with criticals and fumbles")
    assert odds.recall().panel.fight.rules == hq2.Rules()
    odds.menu("This fight's rules").toggle("Play with criticals and fumbles")
    assert table.recall().panel.rules == bloody

    Reader(FightOdds(), shelf=shelf).press("Play this fight")
    assert table.recall().panel.rules == hq2.Rules()
    assert not table.panel.pinned


def test_the_opening_map_holds_the_even_band():
    shades = {
        cell.shade for cell in Reader(FightOdds()).press("Draw the map").wait().one(HeatMap).cells
    }
    assert {0, 3, 6} <= shades


def test_a_fighter_with_no_attack_is_at_a_certain_zero_whatever_the_enemy():
    reader = Reader(FightOdds()).type("Attack", 0).type("Attack", 0, nth=1)
    assert {cell.text for cell in reader.press("Draw the map").wait().one(HeatMap).cells} == {"0"}
    notes = reader.press("Find the value").wait().all(Note)
    assert any("makes no difference" in note.text for note in notes)


def test_body_points_of_zero_are_told_the_range():
    assert "from 1 to" in Reader(FightOdds()).type("Body points", 0).control("Body points").error


def test_the_chosen_scores_follow_their_fighter_across_a_swap():
    swapped = FightOdds(score="second.body").swap()
    assert swapped.contest.value(swapped.score) == OGRE.body
    assert swapped.contest.value(swapped.across) == OGRE.attack


def test_a_slow_postquimeria_duel_is_worked_out_in_the_background():
    reader = Reader(PostQuimeriaFightOdds()).type("Defence", 12).type("Defence", 13, nth=1)
    assert "Working it out" in reader.text
    assert "A wins" in reader.wait().text
