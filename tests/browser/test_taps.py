"""What a finger does besides what it meant to."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import centre_of, press, settled
from tests.browser.table import tap


def double_tap(page, button, *, touch):
    """The second tap comes after Python has answered the first, and no time has passed."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.set_fixed_time("2026-01-01")
    for count in (1, 2):
        if touch:
            page.touchscreen.tap(x, y)
        else:
            page.mouse.move(x, y)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        settled(page)


@pytest.mark.parametrize("touch", [True, False])
def test_a_double_tap_is_one_turn_but_two_undos(visit, touch):
    page = visit("en/table-hq2.html", has_touch=touch)
    fight = page.locator("[data-hq-widget]").first
    undo, redo = (fight.get_by_role("button", name=name, exact=True) for name in ("Undo", "Redo"))
    double_tap(page, fight.get_by_role("button", name="Next turn"), touch=touch)
    undo.press("Enter")
    expect(undo).to_be_disabled()

    for _ in range(2):
        fight.get_by_role("button", name="Next turn").press("Enter")
        settled(fight)
    expect(redo).to_be_disabled()
    double_tap(page, undo, touch=touch)
    expect(undo).to_be_disabled()


def test_a_double_tap_on_an_answer_leaves_its_feedback_on_show(visit):
    page = visit("en/hq2-first.html", has_touch=True)
    lesson = page.locator("[data-hq-widget]")
    page.mouse.click(*centre_of(lesson, 3, 1))
    press(lesson, "Attack the goblin")
    lesson.get_by_role("textbox").fill("1")
    double_tap(page, settled(lesson).get_by_role("button", name="Show me"), touch=True)
    expect(lesson).to_contain_text("Right!")
    expect(lesson).to_contain_text("1 of 8")


def test_a_fold_stays_open_as_its_contents_change_and_no_other_opens(visit):
    page = visit("en/table-hq2.html")
    fight = tap(page, "Show the list", "More about Orc", "Edit Orc")
    weapons = fight.locator("details", has=page.locator('[data-action="sheet.add"]')).first
    weapons.locator("summary").click()
    opened = fight.locator("details[open]")
    count = opened.count()
    for _ in range(2):
        press(fight, "Add a weapon")
        expect(settled(fight).get_by_role("button", name="Add a weapon")).to_be_focused()
        expect(opened).to_have_count(count)
