"""Every way in which a fight might be lost, or shown to the wrong people."""

import shutil
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from hqwidgets.site import offline
from hqwidgets.site.server import listen
from tests.browser.checks import assert_fits_and_is_accessible, press
from tests.browser.table import CONTROLLED, assert_up, tap, tap_main, widget


def test_two_tabs_follow_each_other_and_a_stale_one_overwrites_nothing(visit):
    first = visit("en/table-hq2.html")
    second = first.context.new_page()
    second.goto("en/table-hq2.html")
    widget(second)
    tap(first, "Next turn")
    assert_up(second, "Monk")

    second.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    tap(first, "Next turn")
    expect(tap(second, "Undo").get_by_role("alert")).to_contain_text("changed in another tab")
    for page in (first, second):
        assert_up(page, "Orc")


def test_keys_play_before_anything_has_had_the_focus_and_the_board_keeps_still(visit):
    page = visit("en/table-hq2.html")

    def measured(part):
        return widget(page).locator(part).bounding_box()

    board, pane = measured(".hq-board"), measured(".hq-pane")
    page.keyboard.press("n")
    assert_up(page, "Monk")
    assert measured(".hq-pane")["height"] != pane["height"]
    assert measured(".hq-board") == board


@pytest.mark.exhaustive
def test_a_tab_stays_turned_to_the_players_and_follows_the_fight(visit):
    first = visit("en/table-hq2.html")
    tap(first, "More", "Player view")
    second = first.context.new_page()
    second.goto("en/table-hq2.html")
    tap(second, "More", "Player view")
    tap(first, "Back to the game master's view")
    tap_main(first)
    expect(widget(second)).to_contain_text("Barbarian deals")
    assert "Goblin" not in widget(second).evaluate("(el) => el.outerHTML")

    second.reload()
    expect(widget(second)).to_contain_text("Barbarian deals")
    assert_fits_and_is_accessible(second)
    expect(tap(first, "Next turn")).to_contain_text("Goblin")
    expect(widget(second)).to_contain_text("Monk's turn")
    assert "Goblin" not in widget(second).evaluate("(el) => el.outerHTML")


FULL = """(times) => {
  const put = IDBObjectStore.prototype.put;
  const refused = new WeakSet();
  IDBObjectStore.prototype.put = function (...args) {
    if (!refused.has(this.transaction) && times-- > 0) refused.add(this.transaction);
    if (refused.has(this.transaction)) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, args);
  };
}"""


def test_full_storage_drops_the_caches_first_and_then_offers_the_file(visit):
    page = visit("en/table-hq2.html", service_workers="allow")
    page.wait_for_function(CONTROLLED)
    page.evaluate(FULL, 1)
    expect(tap(page, "Next turn").get_by_role("alert")).to_have_count(0)
    assert page.evaluate("caches.keys()") == []

    page.evaluate(FULL, 2)
    expect(tap(page, "Next turn").get_by_role("alert")).to_contain_text("would not save")
    with page.expect_download() as download:
        press(page.get_by_role("alert"), "Download the file")
    assert '"up":"Orc"' in download.value.path().read_text(encoding="utf-8")
    expect(tap(page, "Next turn").get_by_role("alert")).to_have_count(0)
    page.reload()
    tap(page, "Undo")
    assert_up(page, "Orc")


def test_house_rules_reach_other_pages_and_travel_in_a_link(visit):
    page = visit("en/house-rules.html")
    widget(page).get_by_text("HQ2: the switches").click()
    widget(page).get_by_label("Play with criticals and fumbles").check()
    widget(page)
    page.goto("en/index.html")
    expect(widget(page)).to_contain_text("House rules")
    tool = tap(page, "Open the whole tool").get_by_role("dialog")
    expect(tool).to_contain_text("Your house rules apply here")
    tool.get_by_label("Attack dice", exact=True).fill("77")
    link = tap(page, "Copy link").get_by_label("Link to this example").input_value()

    other = visit(link)
    tool = other.get_by_role("dialog")
    expect(tool).to_contain_text("Criticals with 77A")
    expect(tool.get_by_label("Play with criticals")).to_be_checked()
    press(tool, "Reset")
    expect(tool).to_contain_text("Criticals with 20A, if you play them")
    assert "#" not in other.url


@pytest.fixture
def own_site(site, tmp_path):
    """A copy of the site to publish a new edition in, and its address."""
    shutil.copytree(site, tmp_path / "site")
    with listen(tmp_path / "site", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield tmp_path / "site", f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_new_edition_waits_until_no_other_page_is_open(browser, own_site):
    folder, url = own_site
    with browser.new_context(base_url=url) as context:
        fight = context.new_page()
        fight.goto("en/table-hq2.html")
        tap(fight, "Next turn")
        fight.wait_for_function(CONTROLLED)
        errors = context.new_cdp_session(fight).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}

        errata = folder / "en/errata.html"
        errata.write_text(errata.read_text("utf-8").replace("<h1>", "<h1>Second "), "utf-8")
        offline.write_service_worker(folder)
        fight.evaluate("""async () => {
          window.uninterrupted = true;
          const registration = await (await navigator.serviceWorker.ready).update();
          while (!registration.waiting) await new Promise((wake) => setTimeout(wake, 50));
        }""")
        reading = context.new_page()
        reading.goto("en/errata.html")
        tap(fight, "Next turn")
        assert_up(fight, "Orc")
        expect(reading.locator("h1")).not_to_contain_text("Second")
        assert fight.evaluate("window.uninterrupted")
        fight.close()
        # The browser goes on listing a closed page for a while, and until then the edition waits.
        for _ in range(10):
            with suppress(AssertionError, Error):  # the page may be reloading by itself
                reading.reload()
                expect(reading.locator("h1")).to_contain_text("Second", timeout=5_000)
                break
        expect(reading.locator("h1")).to_contain_text("Second")
