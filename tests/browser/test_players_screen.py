from playwright.sync_api import expect

from tests.browser.checks import faults
from tests.browser.table import players_window

TV = {"width": 1366, "height": 768}
HIDE = "Object.defineProperty(document, 'hidden', { value: true })"


def test_one_tap_opens_a_screen_that_follows_and_leads_nowhere(visit):
    gm = visit("en/table-hq2.html")
    screen = players_window(gm)
    expect(screen.locator("[data-hq-fighter]")).to_have_count(4)
    assert faults(screen) == []

    screen.set_viewport_size(TV)
    screen.goto("en/players-hq2.html#example=Encounter.0.x")
    screen.evaluate(HIDE)
    gm.locator("[data-hq-primary]").click()
    expect(screen.get_by_text("Barbarian deals")).to_be_visible()
    expect(screen.locator("a, button:visible, input")).to_have_count(0)
    assert "Goblin" not in screen.content()
    assert screen.evaluate("[opener, document.documentElement.scrollHeight]") == [None, 768]
