"""What a phone does to a page: it closes its database, ends its worker and erases its storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press
from tests.browser.table import assert_up, tap, widget

# As iOS does it: with no event, so that the next use of the connection throws.
CLOSE_CONNECTIONS = """() => {
  const [transaction, doomed] = [IDBDatabase.prototype.transaction, new Set()];
  IDBDatabase.prototype.transaction = function (...args) {
    if (doomed.size === 0) doomed.add(this);
    if (doomed.has(this)) this.close();
    return transaction.apply(this, args);
  };
}"""
REFUSE_TO_OPEN = """
  const open = indexedDB.open.bind(indexedDB);
  window.refusal = "%s";
  indexedDB.open = (...args) => {
    if (window.refusal) throw new DOMException("no", window.refusal);
    return open(...args);
  };
"""
CRASH_AT_START = """onmessage = ({ data }) => {
  if ("id" in data) postMessage({ fatal: "Out of memory", why: "ended" });
};"""
END_AT_THE_NEXT_REQUEST = "() => { self.onmessage = () => close(); }"


def test_a_closed_database_is_opened_again_and_the_caches_stay(visit):
    page = visit("en/table-hq2.html")
    page.evaluate(CLOSE_CONNECTIONS)
    expect(tap(page, "Next turn").get_by_role("alert")).to_have_count(0)
    assert page.evaluate("caches.keys()") == ["hqwidgets-snapshot"]
    page.reload()
    assert_up(page, "Monk")


def test_a_shelf_that_cannot_be_read_is_not_taken_for_empty(visit, problems):
    page = visit("en/table-hq2.html")
    tap(page, "Next turn")
    page.add_init_script(REFUSE_TO_OPEN % "UnknownError")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("would not let the book read")
    page.evaluate("window.refusal = null")
    press(page, "Try again")
    assert_up(page, "Monk")

    page.reload()
    press(page, "Go on without my saves")
    expect(tap(page, "Next turn").get_by_role("alert")).to_contain_text("would not save")
    assert page.evaluate("caches.keys()") == ["hqwidgets-snapshot"]
    problems.clear()


def test_a_browser_that_forbids_storage_still_plays(visit):
    page = visit("en/manifest.json")
    page.add_init_script(REFUSE_TO_OPEN % "SecurityError")
    page.goto("en/table-hq2.html")
    expect(tap(page, "Next turn").get_by_role("alert")).to_contain_text("would not save")


def test_a_fight_outlasts_the_erasing_of_its_storage(visit):
    page = visit("en/table-hq2.html")
    tap(page, "Next turn", "Next turn")
    page.reload()
    widget(page)
    erase = {"origin": page.evaluate("origin"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", erase)
    tap(page, "Next turn")
    expect(page.get_by_role("alert")).to_contain_text("The browser erased")
    page.reload()
    tap(page, "Undo")
    assert_up(page, "Orc")
    tap(page, "Undo", "Undo")
    assert_up(page, "Barbarian")


def test_a_worker_that_ends_without_a_word_is_reported_and_the_tap_is_kept(visit, problems):
    page = visit("en/table-hq2.html")
    page.workers[0].evaluate(END_AT_THE_NEXT_REQUEST)
    press(page, "Next turn")
    expect(page.get_by_role("alert")).to_contain_text("stopped unexpectedly")
    press(page, "Try again")
    assert_up(page, "Monk")
    problems.clear()


def test_a_start_that_runs_out_of_memory_is_tried_again_unasked(new_page):
    page = new_page()
    page.context.route(
        "**/worker.js",
        lambda route: route.fulfill(body=CRASH_AT_START, content_type="text/javascript"),
        times=1,
    )
    page.goto("en/table-hq2.html")
    tap(page, "Next turn")
    assert_up(page, "Monk")


def test_a_worker_that_never_answers_can_be_restarted(visit):
    page = visit("en/table-hq2.html")
    page.workers[0].evaluate("() => { self.onmessage = null; }")
    page.clock.install()
    press(page, "Next turn")
    page.clock.fast_forward("01:00")
    press(page.get_by_role("alert"), "Restart it")
    assert_up(page, "Monk")


def test_a_page_that_is_left_lets_its_python_go_and_goes_on_if_it_is_back(visit):
    page = visit("en/table-hq2.html")
    assert page.workers
    page.evaluate("""() => {
      document.querySelector('[data-action="ending.next_turn"]').click();
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    }""")
    while page.workers:  # the helper too, if it was weighing the fight
        with page.workers[0].expect_event("close"):
            pass
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert_up(page, "Monk")


@pytest.mark.parametrize(
    ("lack", "told"),
    [("Array.prototype.toSorted", "too old"), ("window.WebAssembly", "Lockdown Mode")],
)
def test_a_browser_that_cannot_run_the_book_is_told_why(new_page, problems, lack, told):
    page = new_page()
    page.add_init_script(f"delete {lack}")
    page.context.route("**/worker.js", lambda route: route.fulfill(status=404))
    page.goto("en/index.html")
    expect(page.locator(".notices")).to_contain_text(told)
    expect(page.locator("[data-hq-widget]").first.get_by_role("alert")).to_contain_text(told)
    problems.clear()


def test_an_app_on_the_home_screen_says_how_to_bring_the_saves(visit):
    page = visit("es/manifest.json")
    page.add_init_script("navigator.standalone = true")
    page.goto("es/table-hq2.html")
    expect(page.get_by_role("alert")).to_contain_text("guárdalos en un archivo")
    assert_fits_and_is_accessible(page)
    tap(page, "Siguiente turno")
    page.reload()
    widget(page)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_link_cut_short_anywhere_is_called_damaged_where_the_reader_looks(visit):
    page = visit("en/hq2-melee.html")
    second = page.locator('[data-hq-widget="DiceRoller"]').nth(1)
    press(second, "Open the whole tool")
    press(page.get_by_role("dialog"), "Copy link")
    base, _, link = page.get_by_label("Link to this example").input_value().partition("#")
    enough = len("example=DiceRoller.1")
    for length in (*range(1, enough + 3), len(link) - 1):
        page.evaluate("scrollTo(0, 0)")
        page.goto(f"{base}#{link[:length]}")
        where = second if length >= enough else page.locator(".notices")
        expect(where.get_by_text("link is damaged")).to_be_in_viewport()

    page.goto("en/table-hq2.html#exa")
    expect(widget(page).get_by_text("link is damaged")).to_be_in_viewport()
