from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press


def test_the_capture_a_limb_and_the_whole_tool(visit):
    page = visit("es/pq-forcing.html")
    attacks = page.locator('[data-hq-widget="TableAttack"]')
    capture, aim = attacks.nth(1), attacks.nth(2)
    expect(capture.locator("[data-lit] > b")).to_have_text("15")
    capture.get_by_role("radio", name="Sin forzar").check()
    expect(capture.locator("[data-lit] > b")).to_have_text("20+")
    expect(capture.locator("[data-lit]").get_by_role("img")).to_have_accessible_name(
        "escrita para este libro"
    )
    aim.get_by_role("button", name="Pierna izquierda").click()
    expect(aim.locator("[data-lit]")).to_contain_text("pierna izquierda")
    assert_fits_and_is_accessible(page)

    capture.locator(".hq-open-tool").click()
    tool = page.locator("dialog[open]")
    press(tool, "Anotar dados reales")
    tool.get_by_label("Dado 1", exact=True).fill("0")
    expect(tool.get_by_role("alert")).to_have_text("Un d20 saca un número entero de 1 a 20.")


def test_the_duel_steps_and_its_dice_tumble_only_once_rolled(visit):
    duel = visit("en/pq-duel.html").locator('[data-hq-widget="DuelReplay"]').first
    expect(duel.locator(".hq-d20s:not([data-rolled])")).to_be_visible()
    press(duel, "Next roll")
    expect(duel.locator(".hq-d20s[data-rolled]")).to_have_accessible_name(
        "The dice show 3, 6, 19, and 6 is kept."
    )


def test_a_simultaneous_turn(visit):
    page = visit("en/pq-turn.html")
    turn = page.locator('[data-hq-widget="SimultaneousTurn"]').first
    press(turn, "Reveal the plans for turn 1")
    press(turn, "Resolve it all at once")
    expect(turn.locator(".hq-d20s")).to_have_count(2)
    assert_fits_and_is_accessible(page)
