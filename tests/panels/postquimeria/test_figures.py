import json
from dataclasses import replace

import pytest

from hqwidgets import book_table
from hqwidgets.figures.catalogue import FIGURES
from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels.postquimeria.duel_replay import DuelReplay
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn, chase, standoff
from hqwidgets.panels.postquimeria.skill_check import SkillCheck
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.runtime.session import Session
from hqwidgets.ui.blocks import Answer, Footnotes, Stats
from hqwidgets.ui.drawings import D20Tray, Ladder, Limbs, Stage, Strip, Sum
from tests.reader import Reader

EN = translator("en")
LEECH = pq.Table([pq.Row(1, 10, 0, "unseen"), pq.Row(11, 20, 1, "It bites.")], name="Leech")


def lit(reader):
    [rung] = [each for each in reader.one(Ladder).rungs if each.lit]
    return rung


def widths(strip):
    return [each.text for each in strip.stretches]


def test_the_sum_lights_the_middle_of_three_rows_and_the_ends_keep_three():
    reader = Reader(TableAttack(target_wounds=1, dice=(17, 4, 11)), figure="attack")
    assert [each.value for each in reader.one(Sum).terms] == ["11", "+ 7", "+ 1", "− 5", "= 14"]
    assert [each.heading for each in reader.one(Ladder).rungs] == ["13", "14", "15"]
    assert lit(reader).heading == "14"
    reader.slide("Attack", 15)
    assert [each.heading for each in reader.one(Ladder).rungs] == ["18", "19", "20+"]
    assert lit(reader).harm == "kills"


def test_a_row_carries_its_mark_and_the_key_says_whose_it_is():
    ladder = Reader(TableAttack(dice=(12, 12, 12)), figure="attack").one(Ladder)
    assert [each.story[-1] for each in ladder.rungs] == ["◇", "◆", "◇"]
    assert {each.mark: each.text for each in ladder.signs} == {
        "◆": "the game's row, in our words",
        "◇": "written for this book",
    }
    printed = book_table("pq-edged", "en")._repr_html_()
    assert printed.count('aria-label="the game&#x27;s row, in our words"') == 4
    assert printed.count('role="img"') == 20
    assert "<summary>All 20 rows, with 4 from the game</summary>" in printed


def test_a_narrated_blow_is_marked_and_has_a_key():
    reader = Reader(SimultaneousTurn(position=standoff(EN))).press("Reveal the plans")
    reader.toggle("Enter real dice").press("Resolve it all at once")
    reader.type_d20s(20, 20, 20).type_d20s(1, 1, 1)
    [told] = [each for each in reader.all(Answer) if each.signs]
    assert "their last.”◇" in told.detail
    assert "written for" not in told.detail
    assert reader.one(Footnotes).signs == told.signs


def test_wounds_slide_the_odds_toward_the_kill():
    reader = Reader(TableAttack(attack=5, defence=5), figure="wounds")
    assert reader.one(Stats).stats[-1].value == "0.73%"  # 58 of 8,000
    assert reader.slide("Target's wounds", 9).one(Stats).stats[-1].value == "50.0%"


def test_the_capture_kills_unless_it_is_forced():
    scores = {"attack": 6, "defence": 4, "target_wounds": 4, "weapon": "unarmed"}
    reader = Reader(TableAttack(**scores, force=15, dice=(20, 18, 4)), figure="capture")
    assert lit(reader).heading == "15"
    assert lit(reader.choose("The attack", "Unforced")).harm == "kills"


def test_a_limb_is_left_to_chance_until_it_is_picked():
    reader = Reader(TableAttack(weapon="blunt", force=17, dice=(20, 20, 20)), figure="limb")
    assert [each.chance for each in reader.one(Limbs).aims] == ["25.0%"] * 4
    aims = reader.send(set=reader.one(Limbs).field, value="left-leg").one(Limbs).aims
    assert [(each.limb, each.chance) for each in aims if each.struck] == [("left-leg", "100%")]


@pytest.mark.parametrize("topic", FIGURES["TableAttack"])
def test_no_figure_gives_a_secret_roll_away(topic):
    panel = TableAttack(attack=77, defence=71, table=LEECH, secret=True, dice=(13, 13, 13))
    view = json.dumps(Reader(panel, figure=topic).view["blocks"], ensure_ascii=False)
    assert "It bites." in view
    assert [word for word in ("unseen", "Leech", "77", "71", "13", "19") if word in view] == []


def test_advantage_moves_the_pick_and_both_cancel():
    reader = Reader(SkillCheck(dice=(14, 4, 7)), figure="advantage")
    assert (reader.one(D20Tray).faces, reader.one(D20Tray).kept) == ([4, 7, 14], 1)
    assert reader.toggle("Advantage").one(D20Tray).kept == 2
    assert "87.5%" in reader.text
    assert reader.toggle("Disadvantage").one(D20Tray).kept == 1


def test_a_check_passes_on_11_and_fails_on_10():
    reader = Reader(SkillCheck(skill=4, dice=(10, 10, 10)), figure="check")
    assert reader.slide("Difficulty", 3).one(Answer).result == "Passed"
    assert reader.slide("Difficulty", 4).one(Answer).result == "Failed"
    assert widths(reader.one(Strip)) == ["50.0%", "50.0%"]


def test_plans_stay_face_down_until_revealed_and_then_both_blows_land():
    reader = Reader(SimultaneousTurn(position=standoff(EN)), figure="reveal")
    assert "Close in" not in reader.text
    assert "Close in and attack" in reader.press("Reveal the plans for turn 1").text
    assert len(reader.press("Resolve it all at once").all(D20Tray)) == 2


def test_the_guard_may_dive_for_cover_and_may_not_act_twice():
    reader = Reader(SimultaneousTurn(position=chase(EN)), figure="change")
    assert (
        "Guard takes cover." in reader.press("Dive for cover").press("Resolve it all at once").text
    )
    reader = Reader(SimultaneousTurn(position=standoff(EN)), figure="moves")
    assert "Guard has two actions" in reader.choose("First", "Use a skill").text


def test_the_duel_is_told_to_the_last_blow_and_a_changed_die_changes_it():
    reader = Reader(DuelReplay(at=17), figure="story").press("Next roll")
    assert [(p.wounds, p.pose) for p in reader.one(Stage).players] == [(4, "standing"), (6, "dead")]
    reader = Reader(DuelReplay(at=1), figure="what-if").slide("Die 1", 20).slide("Die 2", 20)
    assert lit(reader).heading == "19"


def states():
    yield from (TableAttack(), TableAttack(force=11), TableAttack(attack=(1, -2, 3), defence=-4))
    for dice in ((1, 1, 1), (20, 20, 20)):
        yield TableAttack(dice=dice, force=19, limb="left-arm", table=LEECH)
        yield TableAttack(dice=dice, rules=pq.Rules(tables="table-free"), advantage=True)
    yield from (SkillCheck(), SkillCheck(rival=40), SkillCheck(rival=0, dice=(1, 2, 3) * 2))
    yield from (DuelReplay(at=at) for at in range(19))
    for order in ("simultaneous", "listed"):
        reader = Reader(SimultaneousTurn(position=chase(EN), rules=pq.Rules(turn_order=order)))
        yield reader.panel
        yield reader.send(call="form.race", args={}, seed=2).panel
        yield reader.send(call="form.resolve", args={}, seed=2).panel
        yield replace(reader.panel, position=standoff(EN))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_figure_draws_whatever_the_tool_leaves(lang):
    for panel in states():
        for topic in FIGURES[type(panel).__name__]:
            assert Session(panel, lang, topic).blocks[1:]
