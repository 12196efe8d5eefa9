"""Going from chapter to chapter, with one Python for them all."""

import re

from playwright.sync_api import expect

from tests.browser.checks import settled

UNREADY = '[data-hq-widget]:not([data-hq-state="ready"])'


def test_python_stays_running_and_back_returns_to_the_same_place(visit):
    page = visit("en/hq2-basics.html")
    [worker] = page.workers
    link = page.locator('a[rel="next"]')
    link.click()
    expect(page).to_have_title(re.compile("Melee damage"))
    expect(page.locator(UNREADY)).to_have_count(0)
    slider = page.get_by_role("slider", name="Attack dice").first
    slider.fill("25")
    settled(page.locator("[data-hq-widget]").first)

    page.go_back()
    expect(page).to_have_title(re.compile("The basics"))
    expect(link).to_be_in_viewport()
    page.go_forward()
    slider.press("ArrowRight")
    expect(slider).to_have_value("26")
    page.locator("#hq2-criticals").get_by_role("link", name="wounds", exact=True).click()
    expect(page.locator("#hq2-wounds h2")).to_be_in_viewport()
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("navigation", name="Contents").get_by_text("Glossary").click()
    expect(page.get_by_role("heading", name="Glossary")).to_be_in_viewport()
    assert page.workers == [worker]
    page.get_by_role("link", name="Español").click()
    expect(page.get_by_role("heading", name="Glosario")).to_be_visible()


def test_a_tap_made_just_before_turning_the_page_is_saved(visit):
    page = visit("en/table-hq2.html")
    page.evaluate("""() => {
      document.querySelector('[data-action="ending.next_turn"]').click();
      document.querySelector('a[rel="next"]').click();
    }""")
    expect(page.locator('[data-hq-widget="PostQuimeriaEncounter"]')).to_be_visible()
    page.go_back()
    expect(page.locator('[data-hq-widget="Encounter"]')).to_contain_text("Round 1: Monk's turn")


def test_a_page_of_another_build_is_loaded_whole(visit):
    page = visit("en/glossary.html")
    page.evaluate("document.querySelector('script[blocking]').setAttribute('src', 'old.js')")
    with page.expect_event("load"):
        page.locator('a[rel="next"]').click()
    expect(page.locator("body")).to_have_attribute("data-page", "rulings")


def test_a_turned_page_starts_at_its_top_and_each_step_back_finds_its_own_place(new_page):
    page = new_page()
    page.goto("en/glossary.html")
    places = []
    for _ in range(2):
        name = page.locator("body").get_attribute("data-page")
        page.locator('a[rel="next"]').scroll_into_view_if_needed()
        places.append((name, page.evaluate("scrollY")))
        page.locator('a[rel="next"]').click()
        expect(page.locator("body")).not_to_have_attribute("data-page", name)
        assert page.evaluate("scrollY") == 0
    for name, place in reversed(places):
        page.go_back()
        expect(page.locator("body")).to_have_attribute("data-page", name)
        assert page.evaluate("scrollY") == place > 0
