import re

import pytest
from playwright.sync_api import expect

from hqwidgets import DiceRoller
from tests.browser.checks import assert_fits_and_is_accessible, press, settled

# Notes whether a canvas has drawn a die askew, and whether the last one was.
WATCH_TILT = """(canvas) => {
  const pen = canvas.getContext("2d");
  const turn = pen.setTransform.bind(pen);
  window.hasTilted = false;
  pen.setTransform = (...matrix) => {
    window.isTilted = matrix[1] !== 0;
    window.hasTilted ||= window.isTilted;
    turn(...matrix);
  };
}"""


def first_figure(page):
    return page.locator('[data-hq-widget="DiceRoller"]').first


def first_roller(page):
    """The whole tool, opened from the figure."""
    first_figure(page).locator(".hq-open-tool").click()
    tool = page.get_by_role("dialog")
    expect(tool.locator(".hq-stats")).to_be_visible()
    return tool


def roll(roller):
    roller.locator('[data-action="roll"]').click()
    told = " ".join(
        tray.get_attribute("aria-label") for tray in settled(roller).get_by_role("img").all()
    )
    return "".join(face[0] for face in re.findall("skull|white|black", told))


def test_the_browser_rolls_and_resolves_as_cpython_does(visit):
    page = visit("en/hq2-melee.html")
    page.evaluate("() => { crypto.getRandomValues = (words) => Object.assign(words, [0, 2026]) }")
    [blow] = (twin := DiceRoller(attack=20, defence=11, seed=2026)).blows
    roller = first_roller(page)
    assert roll(roller) == "".join(face[0] for face in blow.rolls.attack + blow.rolls.defence)
    expect(roller.locator(".hq-sum strong")).to_have_text(f"{blow.damage} damage")
    expect(roller.locator(".hq-stats")).to_contain_text(f"{twin.kill_chance:.1%}")


def test_every_click_and_every_fresh_visit_rolls_different_dice(visit):
    rollers = [first_roller(visit("en/hq2-melee.html")) for _ in range(2)]
    assert len({roll(roller) for roller in rollers * 2}) == 4


def test_bad_numbers_get_a_message_at_the_field(visit):
    roller = first_roller(visit("es/hq2-melee.html"))
    attack = roller.get_by_label("Dados de ataque", exact=True)
    answer = roller.locator(".hq-sum").inner_text()
    attack.press_sequentially("5000")
    expect(roller.get_by_role("alert")).to_be_visible()
    expect(roller.locator(".hq-sum")).to_have_text(answer)
    for typed in ["-3", "2,5", "", "2001"]:
        attack.fill(typed)
        expect(attack).to_have_accessible_description("Escribe un número entero entre 0 y 2000.")
        attack.blur()
        expect(settled(roller).get_by_label("Dados de ataque", exact=True)).to_have_value(typed)
        attack.fill("54")
        expect(roller.get_by_role("alert")).to_have_count(0)


def test_real_dice_by_keyboard_alone(visit):
    page = visit("en/hq2-melee.html")
    roller = first_roller(page)
    roller.get_by_role("button", name="Enter real dice").press("Enter")
    expect(roller.get_by_label("Skulls (20 attack dice)", exact=True)).to_be_focused()
    page.keyboard.type("17")
    page.keyboard.press("Tab")
    page.keyboard.type("1")
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(roller.locator(".hq-sum")).to_have_text("17 skulls − 2 shields = 15 damage")
    chart = roller.get_by_role("slider")
    chart.press("Home")
    assert chart.get_attribute("aria-valuetext").startswith("0 damage")


@pytest.mark.parametrize("dice", [200, 2000])
def test_big_pools_fit_a_phone(visit, dice):
    page = visit("en/hq2-melee.html")
    roller = first_roller(page)
    roller.get_by_label("Attack dice", exact=True).fill(str(dice))
    assert len(roll(roller)) == dice + 11
    assert_fits_and_is_accessible(page)


def test_a_step_links_to_its_rule(visit, site_url):
    page = visit("en/hq2-basics.html")
    first_roller(page).get_by_role("link", name="Damage").first.click()
    expect(page).to_have_url(f"{site_url}en/hq2-melee.html#hq2-damage")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_dice_tumble_for_a_roll_but_not_for_a_slider(visit, motion):
    page = visit("en/hq2-melee.html")
    page.emulate_media(reduced_motion=motion)
    figure = first_figure(page)
    figure.locator("canvas").first.evaluate(WATCH_TILT)
    figure.get_by_label("Attack dice", exact=True).fill("25")
    settled(figure)
    assert not page.evaluate("hasTilted")
    press(figure, "Roll")
    settled(figure)
    assert page.evaluate("hasTilted") == (motion != "reduce")
    page.wait_for_function("!isTilted")
