import re

from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press


def test_the_wound_timer_bleeds_bandages_undoes_and_overrules(visit):
    page = visit("es/hq2-wounds.html")
    timer = page.locator('[data-hq-widget="WoundTimer"]').first
    press(timer, "Terminar el turno 1")
    expect(timer.get_by_role("img")).to_have_accessible_name(re.compile("turno 1: 100;"))
    press(timer, "Abrir la herramienta")
    timer = page.get_by_role("dialog")
    answer = timer.locator(".hq-sum")
    expect(answer).to_have_text("Muere en el turno 6")
    press(timer, "Gastar el turno en vendar la herida seria")
    expect(answer).to_have_text("Muere en el turno 21")
    press(timer, "Deshacer")
    expect(answer).to_have_text("Muere en el turno 6")
    timer.get_by_role("radio", name="Reposo").check()
    press(timer, "Comida completa (+12)")
    expect(timer.get_by_role("alert")).to_contain_text("En combate no hay tiempo")
    assert_fits_and_is_accessible(page)
    press(timer, "Permitirlo igualmente")
    expect(timer.locator(".hq-meter").first).to_contain_text("112 de 120")


def test_the_monk_goes_to_the_roller_and_his_critical_to_the_timer(visit):
    page = visit("en/hq2-other-factors.html")
    press(page.locator("#hq2-martial-arts"), "Open the whole tool")
    monk = page.get_by_role("dialog")
    press(monk, "Attack: Arts with weapons")
    expect(monk.get_by_label("Attack dice", exact=True)).to_have_value("54")
    expect(monk.get_by_label("Attack dice", exact=True)).to_be_in_viewport()
    monk.get_by_label("Play with criticals and fumbles").check()
    monk.get_by_label("Defender's body points", exact=True).fill("100")
    press(monk, "Enter real dice")
    monk.get_by_label("Skulls (54 attack dice)", exact=True).fill("27")
    monk.get_by_label("Longest run of skulls (optional)", exact=True).first.fill("7")
    monk.get_by_label("White shields (12 defence dice)", exact=True).fill("2")
    press(monk, "Use these dice")
    press(monk, "Follow this wound in the timer")
    expect(monk.locator('[data-layout="opened"] .hq-sum').last).to_have_text("Dies on turn 5")
    assert_fits_and_is_accessible(page)


def test_a_collision_and_an_early_attack(visit):
    page = visit("en/hq2-other-factors.html")
    collision = page.locator('[data-hq-widget="Collision"]')
    collision.get_by_label("Challenger's attacks").fill("1")
    collision.get_by_label("Champion's attacks").fill("1")
    expect(collision.get_by_role("img")).to_have_count(1)

    duel = page.locator('[data-hq-widget="EarlyAttack"]')
    press(duel, "Next turn")
    press(duel, "The ogre answers at once")
    expect(duel.locator(".hq-answer")).to_contain_text("Turns owed: hero 0, ogre 1.")
