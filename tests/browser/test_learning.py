import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import assert_fits_and_is_accessible, centre_of, press, settled


@pytest.mark.exhaustive
def test_the_first_fight_is_taken_up_again_after_a_reload_and_in_the_other_language(visit):
    page = visit("en/hq2-first.html")
    lesson = page.locator("[data-hq-widget]")
    page.mouse.click(*centre_of(lesson, 3, 1))
    press(lesson, "Attack the goblin")
    lesson.get_by_role("textbox").fill("1")
    press(lesson, "Show me")
    expect(lesson).to_contain_text("Right!")
    press(lesson, "Next")
    settled(lesson)
    expect(lesson.locator(".hq-meter").first).to_be_in_viewport()
    expect(lesson.locator("[data-step]")).to_be_focused()
    press(lesson, "End your turn")
    settled(lesson)
    page.goto("es/hq2-first.html")
    expect(lesson).to_contain_text("2 de 8")
    lesson.get_by_role("textbox").fill("2")
    press(lesson, "A ver")
    expect(lesson).to_contain_text("Goblin hace 2 de daño a Bárbaro")
    assert_fits_and_is_accessible(page)


def test_practice_marks_an_answer_and_keeps_the_score(visit):
    page = visit("en/pq-rolling.html")
    practice = page.locator('[data-hq-widget="Practice"]')
    practice.get_by_role("textbox").fill("21")
    page.keyboard.press("Enter")
    expect(practice).to_contain_text("Not 21, but")
    expect(practice.locator("a.hq-cite").first).to_be_visible()
    page.reload()
    expect(practice).to_contain_text("0 right out of 1")


@pytest.mark.parametrize(
    ("aid", "number"), [("aid-hq2", "8 .. 15"), ("aid-pq", "12 . 7 . 2 . 5 = 16")]
)
@pytest.mark.parametrize("lang", ["en", "es"])
def test_an_aid_prints_on_one_page_of_a4_or_letter(new_page, lang, aid, number):
    page = new_page(color_scheme="dark")
    page.goto(f"{lang}/{aid}.html")
    expect(page.locator(".cell_output")).to_contain_text(re.compile(number))
    for paper, height in (("A4", 842), ("Letter", 792)):
        [printed] = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert printed.mediabox.height == pytest.approx(height, abs=2)
        assert page.locator("dt").first.inner_text() in printed.extract_text()
