from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press


def test_the_capture_kills_once_it_is_not_forced(visit):
    page = visit("es/pq-forcing.html")
    capture = page.locator('[data-hq-widget="TableAttack"]').first
    expect(capture.locator("[data-lit] th")).to_have_text("15")
    press(capture, "No forzar")
    expect(capture.locator(".hq-answer")).to_contain_text("Fila 20: mata.")
    press(capture, "Anotar dados reales")
    capture.get_by_label("Dado 1", exact=True).fill("0")
    expect(capture.get_by_role("alert")).to_have_text("Un d20 saca un número entero de 1 a 20.")
    assert_fits_and_is_accessible(page)


def test_the_duel_steps_and_ends_sooner_under_the_strict_reading(visit):
    duel = visit("en/pq-duel.html").locator('[data-hq-widget="DuelReplay"]')
    press(duel, "Next roll")
    expect(duel.get_by_role("img")).to_have_accessible_name(
        "The dice show 19, 6, 3, and 6 is kept."
    )
    duel.get_by_role("radio", name="11 always wounds").check()
    expect(duel).to_contain_text("Julton dies on turn 7")


def test_a_simultaneous_turn_and_a_check(visit):
    page = visit("en/pq-turn.html")
    turn = page.locator('[data-hq-widget="SimultaneousTurn"]')
    for button in (
        "Reveal the plans",
        "Change plan: Guard",
        "Take this plan",
        "Resolve it all at once",
    ):
        press(turn, button)
    expect(turn).to_contain_text("With disadvantage the lowest")
    assert_fits_and_is_accessible(page)

    check = visit("en/pq-rolling.html").locator('[data-hq-widget="SkillCheck"]').first
    check.get_by_label("Advantage", exact=True).check()
    expect(check).to_contain_text("87.5%")
