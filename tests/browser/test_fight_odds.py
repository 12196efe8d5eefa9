from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press, settled

MATCH_UPS = '[data-hq-widget="FightOdds"]'


def test_an_estimate_sharpens_on_the_helper_and_outlasts_a_reload_but_not_a_reset(visit):
    page = visit("en/preparing.html")
    party = page.locator(MATCH_UPS).first
    enemies = party.get_by_role("slider")
    enemies.fill("6")
    expect(party.locator(".hq-answer")).not_to_contain_text(">99%")
    expect(party).to_contain_text("10,000 fights")
    assert len(page.workers) == 2
    assert_fits_and_is_accessible(page)

    page.reload()
    expect(enemies).to_have_value("6")
    press(party, "Reset")
    expect(enemies).to_have_value("5")
    page.reload()
    expect(party).to_have_attribute("data-hq-state", "ready")
    expect(settled(party).get_by_role("slider")).to_have_value("5")

    press(party, "Open the whole tool")
    press(party, "Play this fight")
    expect(party).to_contain_text("Monk's turn")
    page.goto("en/table-hq2.html")
    expect(page.get_by_role("button", name="More about Orc 5")).to_be_visible()
