"""Hosts and connections that do not simply hand over the files."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press
from tests.browser.conftest import PHONE
from tests.browser.hosts import hosting

INSTALLED = """async () => {
  const { installing } = await navigator.serviceWorker.register("../service-worker.js");
  while (!["activated", "redundant"].includes(installing.state))
    await new Promise((wake) => installing.addEventListener("statechange", wake));
  return installing.state;
}"""
END_NOTICED = "async () => { while ((await navigator.locks.query()).pending.length); }"


@pytest.fixture
def host(site):
    with hosting(site) as running:
        yield running


@pytest.fixture
def page(browser, host):
    with browser.new_context(base_url=host.url, viewport=PHONE, service_workers="block") as context:
        yield context.new_page()


def test_with_pretty_urls_pages_turn_links_preview_and_the_book_works_offline(browser, host):
    host.has_pretty_urls = True
    with browser.new_context(base_url=host.url, viewport=PHONE) as context:
        page = context.new_page()
        page.goto("en/hq2-melee.html")
        page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
        [worker] = page.workers
        host.edit = lambda *_: None
        context.set_offline(True)
        link = page.locator("#hq2-criticals").get_by_role("link", name="wounds", exact=True)
        expect(link).to_have_attribute("href", "/en/hq2-wounds#hq2-wounds")
        link.hover()
        expect(page.locator(".preview")).to_contain_text("Wounds")
        link.click()
        expect(page.locator("#hq2-wounds h2")).to_be_in_viewport()
        page.go_back()
        expect(link).to_be_in_viewport()
        assert page.workers == [worker]
        page.get_by_role("link", name="Español").click()
        expect(page.locator("html")).to_have_attribute("lang", "es")
        expect(page.locator("[data-hq-widget]").first).to_have_attribute("data-hq-state", "ready")


def test_an_edition_with_a_page_of_another_is_not_kept(browser, host, site):
    other = (site / "es/errata.html").read_bytes()
    host.edit = lambda path, body: other if path == "/en/errata.html" else body
    with browser.new_context(base_url=host.url) as context:
        page = context.new_page()
        page.goto("en/manifest.json")
        assert page.evaluate(INSTALLED) == "redundant"


@pytest.mark.parametrize(
    "file",
    ["worker.js", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_core.zip", "pyodide-lock.json"],
)
def test_a_part_of_python_that_is_cut_off_is_reported(page, host, file):
    host.cut_off = file
    page.goto("en/index.html")
    expect(page.get_by_role("alert").first).to_contain_text("did not finish downloading")
    expect(page.get_by_role("button", name="Try again").first).to_be_visible()


@pytest.mark.parametrize(
    ("file", "path"),
    [
        ("host.js", "index"),
        ("widgets.js", "index"),
        ("search.js", "search"),
        ("sections.json", "search"),
    ],
)
def test_a_part_of_the_page_that_is_cut_off_is_reported_and_reloaded(page, host, file, path):
    host.cut_off = file
    page.goto(f"en/{path}.html")
    expect(page.get_by_role("alert")).to_contain_text("Part of this page did not finish")
    assert_fits_and_is_accessible(page)
    host.cut_off = None
    with page.expect_event("load"):
        press(page, "Reload the page")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_page_whose_edition_has_gone_says_so(page, host):
    page.goto("en/index.html")
    roller = page.locator("[data-hq-widget]").first
    expect(roller).to_have_attribute("data-hq-state", "ready")
    host.publish_new_edition()
    page.get_by_text("Python for this example").first.click()
    press(page, "Edit and run")
    expect(page.get_by_role("alert")).to_contain_text("A new edition")
    press(page, "Close")

    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("setTimeout(close)")
    page.evaluate(END_NOTICED)
    press(roller, "Roll")
    expect(roller.get_by_role("alert")).to_contain_text("A new edition")
    with page.expect_event("load"):
        press(roller, "Reload the page")
