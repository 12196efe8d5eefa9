"""Editing and running an example's code."""

import nbformat
from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, press, settled
from tests.browser.table import assert_up, tap

# This runs once the page is parsed, and before its own scripts.
REMOVE_A_CELL = """document.addEventListener("readystatechange",
    () => document.querySelector(".example-code").remove(), { once: true })"""


def opened(page, nth=0):
    cell = page.locator(".example-code").nth(nth)
    cell.evaluate("(fold) => { fold.open = true }")
    press(cell, "Edit and run")
    expect(cell.get_by_role("textbox", name="Python code")).to_be_visible()
    return cell


def run(cell, code):
    cell.get_by_role("textbox", name="Python code").fill(code)
    press(cell, "Run")
    return cell.locator(".cell-outputs")


def test_the_editor_loads_when_opened_and_runs_the_cookbook_when_told(new_page):
    page, fetched = new_page(), []
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto("en/cookbook.html")
    expect(page.locator("[data-hq-widget]").last).to_have_attribute("data-hq-state", "ready")
    assert "editor.js" not in fetched
    chart, _, table, linked = (opened(page, nth) for nth in range(4))
    assert "editor.js" in fetched
    assert len(page.workers) == 2  # the page's, and the live example's

    for cell in (chart, table, linked):
        press(cell, "Run")
    expect(chart.get_by_role("img", name="A distribution from 0 to 40")).to_be_visible()
    expect(table.locator(".cell-outputs")).to_contain_text("By the book")
    monk, roller = linked.locator(".hq").first, linked.locator(".hq").nth(1)
    press(monk, "Increase: Rank (×)")
    expect(roller).to_contain_text("61A against 40D")
    press(roller, "Roll 101 dice")
    expect(roller).to_contain_text("Attack: 61 dice")
    expect(run(chart, "print('<b>')\n1 / 0")).to_contain_text(
        "<b>\nLine 2: 1 / 0\nZeroDivisionError"
    )
    assert_fits_and_is_accessible(page)


def test_a_runaway_loop_is_stopped_and_the_saved_fight_is_untouched(visit):
    page = visit("en/table-hq2.html")
    page.locator(".help-link").click()
    cell = opened(page)
    printed = run(cell, "print('So far')\nwhile True: pass")
    expect(cell.get_by_role("status")).to_have_text("Running…")
    expect(printed).to_have_text("So far")
    page.locator(".back-to-fight").click()
    tap(page, "Next turn")
    assert_up(page, "Monk")
    page.locator(".help-link").click()
    press(cell, "Stop")
    expect(cell.get_by_role("status")).to_contain_text("Stopped")
    expect(printed).to_have_text("So far")

    expect(run(cell, "6 * 7")).to_have_text("42")
    copy = run(cell, "from hqwidgets import Encounter\nEncounter()")
    for _ in range(2):
        press(copy, "Next turn")
        settled(copy)
    expect(copy).to_contain_text("Round 1: Orc's turn")
    page.locator(".back-to-fight").click()
    expect(copy.locator(".hq")).to_be_hidden()
    page.reload()
    assert_up(page, "Monk")


def test_a_scripted_fight_shows_as_sentences(visit):
    cell = opened(visit("en/cookbook.html"), 4)
    press(cell, "Run")
    expect(cell.locator(".cell-outputs")).to_contain_text("Round 2. Orc is up.")


def test_interact_redraws_in_place_and_stopping_another_cell_says_so_in_both(visit):
    page = visit("en/cookbook.html")
    first, second = opened(page, 0), opened(page, 1)
    shown = run(first, "import ipywidgets\nipywidgets.interact(lambda n: 60 // (n - 2), n=(0, 8));")
    expect(shown.locator("pre")).to_have_text("30")
    shown.get_by_role("textbox").press("ArrowDown")
    expect(shown.locator("pre")).to_have_text("60")
    page.locator('a[rel="next"]').click()
    expect(page.locator("body")).to_have_attribute("data-page", "api")
    page.go_back()
    shown.get_by_role("textbox").press("ArrowDown")
    expect(shown.locator("pre")).to_contain_text("ZeroDivisionError")

    expect(run(second, "print(1)\nwhile True: pass")).to_have_text("1")
    press(second, "Stop")
    for cell in (first, second):
        expect(cell.get_by_role("status")).to_contain_text("Stopped")


def test_edited_code_is_kept_and_marked_for_its_own_cell_and_restoring_is_undone(visit):
    first = visit("en/hq2-wounds.html")
    opened(first, 1).get_by_role("textbox").fill("print('mine')")
    page = first.context.new_page()
    page.goto(first.url)
    first.close()
    cell, marked = page.locator(".example-code").nth(1), page.locator(".example-code:has(.edited)")
    expect(cell.get_by_text("edited", exact=True)).to_be_visible()
    expect(marked).to_have_count(1)
    cell.locator("summary").click()
    press(cell, "Open your version")
    expect(cell.get_by_role("textbox")).to_have_text("print('mine')")
    expect(cell.locator(".cell-outputs")).to_be_empty()
    press(cell, "Restore")
    expect(cell.get_by_role("textbox")).to_contain_text("WoundTimer(total=120")
    expect(marked).to_have_count(0)
    press(cell, "Undo")
    expect(cell.get_by_role("textbox")).to_have_text("print('mine')")

    # The chapter is rewritten: first the cell moves up, and then it is gone.
    for still_marked in (1, 0):
        page.add_init_script(REMOVE_A_CELL)
        page.reload()
        expect(page.locator(".stray-code")).to_have_count(1 - still_marked)
        expect(marked.filter(has_text="bleeding")).to_have_count(still_marked)
        expect(marked).to_have_count(still_marked)
    page.get_by_text("Code that you edited in an earlier version").click()
    expect(page.locator(".stray-code pre")).to_have_text("print('mine')")
    assert_fits_and_is_accessible(page)
    press(page, "Discard it")
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('draft'))")


def test_a_chapter_downloads_as_its_notebook(new_page):
    page = new_page()
    page.goto("es/glossary.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="Descargar este capítulo").click()
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    assert download.value.suggested_filename == "glossary.ipynb"
    assert 'set_language("es")' in notebook.cells[1].source
