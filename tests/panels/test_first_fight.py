from random import Random

import pytest

from hqwidgets.locales import LANGUAGES
from hqwidgets.panels.learning.first_fight import LESSONS, FirstFight
from hqwidgets.ui.blocks import Answer, Button
from hqwidgets.ui.drawings import D20Tray, DiceTray, Map, Meter
from tests.panels.test_learning import press_the_main_button, reply
from tests.reader import Reader
from tests.released.internals import following
from tests.released.release_1 import LINKS

# Worked out by hand, from what each stage shows.
ANSWERS = {
    "hq2": [1, 2, 0, 5, {(0, y) for y in range(5)} | {(4, 2), (5, 2)}, 8, 4],
    "postquimeria": [12, 15, 13, 16, 20, 10, 2],
}
LONGEST = 300


def is_asking(reader):
    return any(each.action == "check" for each in reader.all(Button))


def tap(reader, x, y, seed=0):
    return reader.send(call="tap", args={"x": x + 0.5, "y": y + 0.5}, seed=seed)


def until_asked(reader):
    while not is_asking(reader):
        press_the_main_button(reader)
    return reader


def at_stage(game, stage, shelf=None):
    return Reader(FirstFight(game=game), shelf=shelf).send(call="go", args={"stage": stage}, seed=0)


def rolled(reader):
    return [list(each.faces) for each in reader.all(DiceTray | D20Tray)]


def blunder(reader, random):
    """Any answer, any square, and any button but Back."""
    seed, boards = random.randrange(10**6), [each for each in reader.all(Map) if not each.fixed]
    if boards and random.random() < 0.5:
        return tap(reader, random.randrange(boards[0].width), random.randrange(3), seed)
    if is_asking(reader) and not boards:
        reply(reader, random.randrange(21))
    ways = [b for b in reader.all(Button) if b.action in ("onward", "play", "check")]
    button = random.choice([each for each in ways if not each.disabled])
    reader.send(call=button.action, args=dict(button.args), seed=seed)
    assert not reader.session.refusal
    return reader


@pytest.mark.parametrize("game", LESSONS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_prediction_is_about_the_dice_that_the_engine_then_plays(lang, game):
    reader = Reader(FirstFight(game=game), lang)
    for answer in ANSWERS[game]:
        shown = rolled(until_asked(reader))
        press_the_main_button(reply(reader, answer))
        assert reader.one(Answer).tone == "good", answer
        assert not shown or rolled(reader) == shown


@pytest.mark.parametrize(
    ("game", "stage", "told"),
    [
        ("hq2", 0, "Barbarian deals 1 damage to Goblin"),
        ("hq2", 1, "Goblin deals 2 damage to Barbarian"),
        ("hq2", 2, "deals 0 damage"),
        ("hq2", 3, "deals 5 damage"),
        ("hq2", 6, "from 18 body points to 13. Turn 4"),
        ("postquimeria", 2, "11 + 7 + 0 wounds − 5 = 13"),
        ("postquimeria", 3, "11 + 7 + 3 wounds − 5 = 16"),
        ("postquimeria", 4, "Dead"),
        ("postquimeria", 5, "= 13. Short of 15: row 10"),
    ],
)
def test_a_wrong_guess_does_not_change_what_happens(game, stage, told):
    reader = until_asked(at_stage(game, stage)).type("Your answer", 19).press("Show me")
    assert (reader.one(Answer).tone, told in reader.text) == ("bad", True)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", LESSONS)
def test_a_blunderer_meets_every_idea_and_finishes_and_may_leave_at_any_time(game, seed):
    shelf, random, met = {}, Random(seed), set()
    reader = Reader(FirstFight(game=game), shelf=shelf)
    for _ in range(LONGEST):
        met.add((reader.panel.stage, reader.panel.beat))
        if blunder(reader, random).panel.finished:
            break
        if random.random() < 0.1:
            fight = reader.panel.fight
            reader = Reader(FirstFight(game=game), random.choice(LANGUAGES), shelf)
            assert reader.panel.fight.position == fight.position
    stages = enumerate(LESSONS[game])
    assert met == {(at, beat) for at, each in stages for beat in range(len(each.beats) or 1)}
    returning = Reader(FirstFight(game=game), shelf=shelf)
    assert "Lesson finished" in returning.session.caption
    assert "Lesson finished" in returning.press("Back to the start").session.caption


def test_a_wanderer_gets_fresh_points_and_can_walk_by_keyboard():
    reader = tap(tap(Reader(FirstFight()), 3, 0), 0, 2)
    assert reader.one(Map).hint == "6 movement points left"
    for arrow in ("north", "east", "east", "east"):
        reader.send(call="key", args={"arrow": arrow}, seed=0)
    assert reader.button("Attack the goblin")


def test_a_barred_square_is_refused_with_no_offer_to_overrule():
    reader = tap(Reader(FirstFight()), 6, 1)
    assert reader.session.refusal.message in reader.text
    assert [each.action for each in reader.all(Button)] == ["go", "onward", "$link"]


def test_turning_brings_the_goblin_into_sight_and_the_dice_back():
    reader = at_stage("hq2", 4).press("Show me").press("Next").press("Turn left")
    assert len(reader.one(Map).tokens) == 1
    assert len(reader.press("Turn left").one(Map).tokens) == 2
    assert at_stage("hq2", 7).button("Goblin: 8A")
    assert at_stage("hq2", 7).press("Turn left").button("Goblin: 15A")


def test_the_book_walks_the_orc_over_and_strikes():
    reader = at_stage("hq2", 7).press("End turn")
    assert "Orc deals" in reader.text
    assert "Goblin deals" in reader.press("Next").text
    assert reader.press("Next").button("Orc: 15A")


def test_the_enemys_plan_is_face_down_until_the_reveal():
    reader = Reader(FirstFight(game="postquimeria")).press("Declare: attack")
    assert reader.text.count("Plan: attack") == 1
    assert reader.press("Reveal the plans").text.count("Plan: attack") == 2


def test_the_cast_changes_language_with_the_page():
    shelf = {}
    at_stage("hq2", 7, shelf).press("End turn")
    reader = Reader(FirstFight(), "es", shelf)
    assert [each.label for each in reader.all(Meter)[1:]] == ["Bárbaro", "Orco", "Goblin"]
    assert "Orco hace" in reader.text


def test_a_typed_reply_outlasts_a_change_to_the_shelf():
    reader = until_asked(Reader(FirstFight())).type("Your answer", 3).recall()
    assert reader.control("Your answer").value == "3"


@pytest.mark.parametrize("name", ["FirstFight 4", "FirstFight 6"])
def test_a_fight_from_an_old_link_can_be_played_out(name):
    reader, random = following(LINKS[name]), Random(0)
    assert any(blunder(reader, random).panel.finished for _ in range(LONGEST))
    assert reader.saved == {}


def test_stepping_down_from_zero_is_no_mistake():
    reader = at_stage("hq2", 5).type("Your answer", 0)
    before = reader.text
    assert reader.send(nudge=reader.control("Your answer").field, by=-1).text == before
    assert not reader.control("Your answer").error


def test_a_wrong_reply_with_no_usual_mistake_is_still_explained_and_none_is_negative():
    reader = at_stage("hq2", 5)
    assert reader.type("Your answer", -1).control("Your answer").error
    answer = reader.type("Your answer", 2).press("Show me").one(Answer)
    assert (answer.result, "15" in answer.detail) == ("8", True)
