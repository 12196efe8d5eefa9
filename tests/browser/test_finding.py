"""Search, previews of terms and rules, and paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

SEARCHES = {
    "es": {
        "dano": "hq2-damage",
        "DAÑOS": "hq2-damage",
        "héroe": "hq2-die",
        "heroes": "hq2-die",
        "linea de vista": "hq2-sight",
        "EN": "hq2-die",
        "pc": "hq2-terms",
        "AM-B": "hq2-martial-arts",
        "3d20i": "pq-middle-die",
        "pifias": "hq2-fumbles",
        "desmallo": "hq2-fainting",
        "backstab": "hq2-stealth",
        "curar": "hq2-magic-healing",
        "desangrarse": "hq2-wounds",
    },
    "en": {
        "fumble": "hq2-fumbles",
        "line of sight": "hq2-sight",
        "am-b": "hq2-martial-arts",
        "temples": "hq2-temples",
        "forcing": "pq-forcing",
        "pifia": "hq2-fumbles",
        "defense": "hq2-die",
        "flanking": "hq2-sight",
        "5.5": "hq2-melee.html",
        "5.7": "hq2-facing.html",
    },
}


@pytest.mark.parametrize("lang", SEARCHES)
def test_the_first_result_is_the_rule_itself(new_page, lang):
    page = new_page()
    page.goto(f"{lang}/search.html?q=zzzz")
    expect(page.locator(".no-results")).to_be_visible()
    found = {}
    for query in SEARCHES[lang]:
        page.get_by_role("searchbox").fill(query)
        found[query] = (
            page.locator("#search-results a").first.get_attribute("href").rpartition("#")[2]
        )
    assert found == SEARCHES[lang]


def test_search_works_offline_and_enter_opens_the_best_result(visit):
    page = visit("es/glossary.html", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
    page.context.set_offline(True)
    page.get_by_role("link", name="Buscar").click()
    page.get_by_role("searchbox").fill("colision")
    page.keyboard.press("Enter")
    expect(page.locator("#hq2-collision h2")).to_be_in_viewport()


def test_a_term_shows_its_meaning_on_hover_and_on_focus(new_page):
    page = new_page()
    page.goto("en/hq2-wounds.html")
    term, card = page.locator("a.term", has_text="body points").first, page.locator(".preview")
    for reach in (term.hover, lambda: (page.keyboard.press("Tab"), term.focus())):
        reach()
        expect(card).to_contain_text("With none left, it is dead")
        expect(card).to_be_visible()
        page.keyboard.press("Escape")
        expect(card).to_be_hidden()


def test_a_tap_on_a_rule_link_shows_the_rule_in_place(new_page):
    page = new_page(has_touch=True)
    page.goto("es/sheet-hq2.html")
    page.get_by_role("link", name="Retirada").tap()
    card = page.locator(".preview")
    expect(card).to_be_in_viewport(ratio=1)
    assert page.url.endswith("sheet-hq2.html")
    card.get_by_role("link").tap()
    expect(page.locator("#hq2-retreat h2")).to_be_in_viewport()


@pytest.mark.parametrize("sheet", ["sheet-hq2", "sheet-pq"])
@pytest.mark.parametrize("lang", SEARCHES)
def test_a_sheet_prints_on_one_a4_page(new_page, lang, sheet):
    page = new_page(color_scheme="dark")
    page.goto(f"{lang}/{sheet}.html")
    [printed] = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert (round(printed.mediabox.width), round(printed.mediabox.height)) == (595, 842)
    assert "AM-B" in printed.extract_text() or "d20" in printed.extract_text()
