import pytest

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels.learning.practice import TOPICS, Practice, Progress
from hqwidgets.resolver.practice import hq2
from hqwidgets.runtime import links
from hqwidgets.ui.blocks import Answer, Button, Note
from hqwidgets.ui.drawings import Map
from tests.reader import Reader

FIVE_SKULLS = hq2.CountDamage(("skull",) * 5, ("white", "white", "black"), "black")


def reply(reader, answer):
    t = reader.session.t
    if isinstance(answer, int):
        return reader.type(t("quiz.reply"), answer)
    for x, y in answer:
        reader.send(call="tap", args={"x": x + 0.5, "y": y + 0.5}, seed=0)
    return reader


def press_the_main_button(reader, seed=1):
    [button, *_] = [each for each in reader.all(Button) if each.primary and not each.disabled]
    return reader.send(call=button.action, args=dict(button.args), seed=seed)


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_wrong_answer_gets_the_steps_and_a_link_to_the_rule(lang, topic):
    reader, t = Reader(Practice(topic=topic), lang), translator(lang)
    for seed in range(len(TOPICS[topic])):
        solution = press_the_main_button(reader, seed).panel.question.solution()
        assert all(t(f"mistake.{name}") for name in solution.mistakes)
        press_the_main_button(reply(reader, 999 if isinstance(solution.answer, int) else {(0, 0)}))
        assert reader.one(Answer).tone == "bad"
        cited = [note.citation.anchor for note in reader.all(Note) if note.citation]
        assert len(cited) == len(set(cited)) > 0
    assert reader.panel.progress == Progress(asked=len(TOPICS[topic]))


def test_the_usual_mistake_is_named_and_the_score_is_kept():
    shelf = {}
    reader = Reader(Practice(question=FIVE_SKULLS), shelf=shelf)
    assert "wrong colour" in reader.type("Your answer", 3).press("Check").text
    again = Reader(Practice(), shelf=shelf).press("Ask me a question")
    again.type("Your answer", again.panel.question.solution().answer).press("Check")
    assert "1 right out of 2" in Reader(Practice(), shelf=shelf).text
    assert "right out of" not in Reader(Practice(topic="pq-turn"), shelf=shelf).text


def test_a_returning_reader_is_not_asked_the_opening_question_again():
    shelf = {}
    first = Reader(Practice(question=FIVE_SKULLS), shelf=shelf).type("Your answer", 3)
    assert first.press("Check").panel.question == FIVE_SKULLS
    assert Reader(Practice(question=FIVE_SKULLS), shelf=shelf).panel.question != FIVE_SKULLS


@pytest.mark.parametrize("typed", ["", "many", "1.5"])
def test_no_proper_reply_is_neither_marked_nor_counted(typed):
    reader = Reader(Practice(question=FIVE_SKULLS)).type("Your answer", typed).press("Check")
    assert reader.control("Your answer").error
    assert (reader.panel.marked, reader.panel.progress.asked) == (False, 0)


def test_squares_can_be_picked_by_keyboard():
    reader = Reader(Practice(topic="hq2-facing")).press("Ask me a question")
    for arrow in ("east", "south", None, "south", None, None):
        reader.send(call=f"{reader.one(Map).prefix}key", args={"arrow": arrow}, seed=0)
    assert reader.panel.squares == {(1, 1)}


def test_a_link_holds_the_question_and_neither_the_reply_nor_the_score():
    reader = Reader(Practice(question=FIVE_SKULLS)).type("Your answer", 4).press("Check")
    assert links.unpacked(links.packed(reader.panel)[0]) == Practice(question=FIVE_SKULLS)
