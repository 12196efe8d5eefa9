from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, centre_of, press, settled


def test_the_first_fight_is_taken_up_again_after_a_reload_and_in_the_other_language(visit):
    page = visit("en/hq2-first.html")
    lesson = page.locator("[data-hq-widget]")
    for answer in "1205":
        lesson.get_by_role("textbox").fill(answer)
        press(lesson, "Show me")
        expect(lesson).to_contain_text("Right!")
        press(lesson, "Next")
        settled(lesson)
        expect(lesson.locator(".hq-meter")).to_be_in_viewport()
        expect(lesson.locator("[data-step]")).to_be_focused()
    page.goto("es/hq2-first.html")
    expect(lesson).to_contain_text("5 de 8")
    for square in [*((0, y) for y in range(5)), (4, 2), (5, 2)]:
        page.mouse.click(*centre_of(lesson, *square))
    press(lesson, "A ver")
    expect(lesson.locator('.hq-answer[data-tone="good"]')).to_be_visible()
    assert_fits_and_is_accessible(page)


def test_practice_marks_an_answer_and_keeps_the_score(visit):
    page = visit("en/pq-rolling.html")
    practice = page.locator('[data-hq-widget="Practice"]')
    practice.get_by_role("textbox").fill("21")
    page.keyboard.press("Enter")
    expect(practice).to_contain_text("Not quite")
    expect(practice.locator("a.hq-cite").first).to_be_visible()
    page.reload()
    expect(practice).to_contain_text("0 right out of 1")
