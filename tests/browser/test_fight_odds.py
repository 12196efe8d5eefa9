from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press, settled


def test_a_simulation_runs_beside_the_other_widgets_and_stops(visit):
    page = visit("en/preparing.html")
    duel, fair, _, party = page.locator('[data-hq-widget="FightOdds"]').all()
    press(party, "Simulate")
    expect(party).to_contain_text("95% interval")
    assert len(page.workers) == 2

    press(fair, "Find the value")
    duel.get_by_label("Attack", exact=True).first.fill("0")
    expect(duel.locator(".hq-answer").first).to_contain_text("Monk wins: 0%")
    expect(party.get_by_role("button", name="Stop")).to_be_visible()
    press(party, "Stop")
    expect(settled(party)).to_contain_text("Stopped")
    fair.get_by_role("button", name="Use ").click()
    assert_fits_and_is_accessible(page)

    press(party, "Play this fight")
    expect(party).to_contain_text("Monk's turn")
    page.goto("en/table-hq2.html")
    expect(page.get_by_role("button", name="More about Zog")).to_be_visible()
