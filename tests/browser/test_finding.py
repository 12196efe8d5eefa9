"""Search, previews of terms and rules, and paper."""

import io
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from hqwidgets.locales import LANGUAGES
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.storage import saves
from tests.browser.checks import assert_fits_and_is_accessible


def best(page):
    return page.locator(".finder details[open]")


def test_the_search_page_takes_its_query_from_the_address_and_keeps_it_there(new_page):
    page = new_page()
    page.goto("es/search.html?q=zzzz")
    expect(page.get_by_role("status")).to_contain_text("No hay resultados")
    page.get_by_role("searchbox").fill("EN")
    expect(page.locator(".finder-term")).to_contain_text("Escudo negro")
    expect(page.locator(".finder-term")).to_be_in_viewport(ratio=1)
    assert page.url.endswith("search.html?q=EN")
    best(page).get_by_role("link", name="Leerlo en su capítulo").click()
    expect(page.locator("#hq2-die h2")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("EN")


def test_search_opens_over_the_page_and_leaves_it_as_it_was(new_page):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto("en/glossary.html")
    page.evaluate("document.querySelector('main').dataset.untouched = ''; scrollTo(0, 900)")
    address, dialog = page.url, page.get_by_role("dialog", name="Search")
    assert not {"search.js", "sections.json"} & set(asked)
    closings = (
        page.go_back,
        lambda: page.keyboard.press("Escape"),
        dialog.get_by_role("button", name="Close").click,
    )
    for close in closings:
        page.keyboard.press("/")
        expect(page.get_by_role("searchbox")).to_be_focused()
        page.keyboard.type("crit")
        expect(best(page)).to_contain_text("Light wound")
        expect(page.get_by_role("searchbox")).to_have_value("crit")
        close()
        expect(dialog).to_be_hidden()
        page.wait_for_function("history.state === null")
        assert (page.url, page.evaluate("scrollY")) == (address, 900)

    page.get_by_role("link", name="Search").click()
    page.keyboard.type("disengage")
    expect(best(page)).to_contain_text("Retreat")
    assert_fits_and_is_accessible(page)
    best(page).get_by_role("link", name="Read it in its chapter").click()
    expect(page.locator("#hq2-retreat h2")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("main[data-untouched]")).to_be_visible()
    expect(dialog).to_be_hidden()
    page.wait_for_function("scrollY === 900")


def test_the_game_last_read_comes_first(new_page):
    page = new_page()
    for name, game in [("sheet-hq2", "HQ2"), ("sheet-pq", "Post"), ("glossary", "Post")]:
        page.goto(f"en/{name}.html")
        page.keyboard.type("/wounds")
        expect(best(page).locator("summary")).to_contain_text(f"Wounds {game}")


def test_search_works_offline_and_leads_to_a_rule_on_the_same_page(visit):
    page = visit("es/hq2-healing.html", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
    page.context.set_offline(True)
    page.get_by_role("link", name="Buscar").click()
    page.keyboard.type("resucitar")
    expect(best(page)).to_contain_text("La muerte")
    page.keyboard.press("Enter")
    expect(best(page).locator("summary")).to_be_focused()
    best(page).get_by_role("link", name="Leerlo en su capítulo").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("#hq2-death h2")).to_be_in_viewport()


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
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sheet_prints_on_one_a4_page(new_page, lang, sheet):
    page = new_page(color_scheme="dark")
    page.goto(f"{lang}/{sheet}.html")
    [printed] = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert (round(printed.mediabox.width), round(printed.mediabox.height)) == (595, 842)
    assert "AM-B" in printed.extract_text() or "d20" in printed.extract_text()


@pytest.mark.exhaustive
def test_our_tables_rules_never_end_on_a_page_with_none_of_them(new_page):
    page, table = new_page(), replace(STARTER_TABLES["edged"], name="Fangs")
    rules = HouseRules(postquimeria=pq.Rules(tables="own", own_tables=[table]))
    file = {
        "name": "rules.json",
        "mimeType": "application/json",
        "buffer": saves.written(saves.Save(rules)).encode(),
    }
    page.goto("en/our-rules.html")
    page.locator('[data-hq-state="ready"] input[type="file"]').set_input_files(file)
    page.get_by_role("button", name="Make it mine").click()
    expect(page.get_by_role("button", name="Download these rules")).to_be_visible()
    lengths = set()
    for lowered in range(-375, 0, 25):  # so that the page ends at every place near the last row
        page.locator("h1").evaluate("(h1, px) => h1.style.marginTop = px + 'px'", lowered)
        pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
        assert "written for this book" in pages[-1].extract_text()
        lengths.add(len(pages))
    assert lengths == {1, 2}
