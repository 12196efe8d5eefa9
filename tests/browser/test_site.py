import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("locale", "lang"), [("es-MX", "es"), ("en-GB", "en"), ("de-DE", "en")])
def test_the_root_picks_the_readers_language(new_page, site_url, locale, lang):
    page = new_page(locale=locale)
    page.goto(site_url, wait_until="commit")
    expect(page).to_have_url(f"{site_url}{lang}/index.html")


def test_the_twin_opens_at_the_same_rule_and_the_choice_is_remembered(new_page, site_url):
    page = new_page(locale="en-GB")
    page.goto("en/hq2-melee.html#hq2-fumbles")
    page.get_by_role("link", name="Español").click()
    expect(page).to_have_url(f"{site_url}es/hq2-melee.html#hq2-fumbles")
    page.goto(site_url, wait_until="commit")
    expect(page).to_have_url(f"{site_url}es/index.html")


def test_the_phone_menu_and_the_theme(new_page):
    page = new_page(color_scheme="light")
    page.goto("en/index.html")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("navigation", name="Contents").get_by_text("5.5 Melee damage").click()
    expect(page).to_have_url(re.compile("hq2-melee"))
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_menu_closes_at_a_tap_outside_it_and_at_escape(new_page):
    page = new_page()
    page.goto("en/glossary.html")
    menu = page.get_by_role("navigation", name="Contents")
    for close in (lambda: page.mouse.click(350, 400), lambda: page.keyboard.press("Escape")):
        page.get_by_role("button", name="Contents").click()
        expect(menu.get_by_role("link", name="Glossary")).to_be_focused()
        close()
        expect(menu).to_be_hidden()


def test_without_javascript_an_example_reads_as_text(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("en/index.html")
    expect(page.get_by_text(re.compile(r"\d+ skulls − \d+ shields? = \d+ damage"))).to_be_visible()
    expect(page.get_by_role("navigation", name="Contents")).to_be_visible()


def test_clicks_made_before_python_is_ready_wait_their_turn(new_page):
    page, held = new_page(), []
    page.context.route("**/hqwidgets.zip", lambda route: held.append(route))  # noqa: PLW0108
    with page.context.expect_event("request", lambda request: "hqwidgets.zip" in request.url):
        page.goto("en/index.html")
    roller = page.locator("[data-hq-widget]").first
    expect(roller.get_by_text("Loading the rules")).to_be_visible()
    height = roller.bounding_box()["height"]
    roller.get_by_role("slider", name="Attack dice").fill("26")
    roller.get_by_role("button", name="Roll", exact=True).click()
    roller.get_by_role("button", name="Open the whole tool").click()
    assert roller.get_attribute("data-hq-state") == "loading"
    assert roller.bounding_box()["height"] == height
    held[0].continue_()
    expect(roller.get_by_text("Attack: 26 dice")).to_be_visible()


@pytest.mark.parametrize(
    "file", ["worker.js", "pyodide.asm.wasm", "python_core.zip", "hqwidgets.zip"]
)
def test_a_failed_download_is_reported_and_can_be_retried(new_page, problems, file):
    page = new_page()
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=503))
    page.goto("es/hq2-melee.html")
    rollers = page.locator("[data-hq-widget]")
    expect(rollers.last).to_have_attribute("data-hq-state", "error")
    expect(rollers.first.get_by_role("alert")).to_contain_text("No se ha podido cargar")
    expect(rollers.first.locator(".hq-sum")).to_contain_text("de daño")
    page.context.unroute(f"**/{file}")
    rollers.first.get_by_role("button", name="Reintentar").click()
    expect(rollers.last).to_have_attribute("data-hq-state", "ready")
    problems.clear()
