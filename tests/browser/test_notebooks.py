"""One journey through the widgets, in each program that runs a notebook."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.checks import centre_of, press, settled
from tests.browser.notebooks import JupyterLab, Marimo, Notebook, Voila, serving
from tests.browser.table import upload

IMPORTS = """
from hqwidgets import DiceRoller, Encounter, book_table, live, set_language
from hqwidgets.resolver import hq2
set_language("es")
"""
LIVE = """
@live(n=(1, 9))
def twice(n=2):
    return f"Twice is {2 * n}"
twice
"""
CELLS = [LIVE, "hq2.damage_odds(12, 0)", 'book_table("hq2-criticals")', "Encounter()"]
LIGHT_CARD, DARK_CARD = "rgb(255, 251, 241)", "rgb(36, 31, 26)"
OTHERS = [pytest.param(each, marks=pytest.mark.exhaustive) for each in (Notebook, Voila, Marimo)]


@pytest.fixture(params=[JupyterLab, *OTHERS])
def host(request):
    return request.param()


@pytest.fixture
def page(host, browser, tmp_path):
    """The notebook, run. It can reach its server and nothing else."""
    host.write(tmp_path, IMPORTS, CELLS)
    refused = set()

    def refuse(route):
        refused.add(urlsplit(route.request.url).netloc)
        route.abort()

    with (
        serving(host, tmp_path) as url,
        browser.new_context(viewport={"width": 1100, "height": 900}) as context,
    ):
        context.route(lambda asked: urlsplit(asked).netloc != urlsplit(url).netloc, refuse)
        page = context.new_page()
        page.goto(url, timeout=120_000)
        host.run(page)
        yield page
    assert refused <= host.outside


def last(page, name):
    return page.locator(f'[data-hq-widget="{name}"][data-hq-state="ready"]').last


def roll_in_the_figure_and_the_tool(page, host):
    expect(page.locator('[data-hq-widget="DiceRoller"]')).to_have_count(host.rollers)
    roller = last(page, "DiceRoller")
    expect(roller).to_have_css("background-color", LIGHT_CARD)
    expect(roller.locator(".hq-sum")).to_have_count(0)
    press(roller, "Tirar")
    expect(roller.locator(".hq-sum")).to_contain_text("de daño")
    roller.get_by_role("slider", name="Dados de ataque").press("ArrowRight")
    expect(page.get_by_text("Observed 4", exact=True)).to_be_visible()

    press(roller, "Abrir la herramienta")
    tool = roller.get_by_role("dialog")
    tool.locator("label").get_by_text("Dados de ataque", exact=True).click()
    page.keyboard.type("123")
    press(tool, "Tirar 123 dados")
    expect(tool.locator(".hq-sum")).to_contain_text("de daño")
    rule = tool.locator(".hq-cite").first
    expect(rule).to_be_attached()
    assert (rule.get_attribute("href") is not None) == host.links_to_chapters
    page.keyboard.press("Escape")
    expect(tool).to_have_count(0)
    expect(page.get_by_text("Observed 123", exact=True)).to_be_visible()


def play_a_turn(page, host):
    table, cells = last(page, "Encounter"), page.locator(host.cell).count()
    page.mouse.click(*centre_of(table, 3, 0))
    expect(table).to_contain_text("Bárbaro está en (3, 0)")
    page.keyboard.press("ArrowDown")
    expect(table).to_contain_text("Bárbaro está en (3, 1)")
    page.keyboard.press("z")
    expect(table).to_contain_text("Bárbaro está en (3, 0)")
    page.keyboard.press("z")
    expect(table).to_contain_text("Movido 0/6")
    # The roll takes this button away, and the next keys must still reach the table.
    table.get_by_role("button", name="Anotar dados reales").press(" ")
    expect(table.locator('[data-layout="result"]')).to_contain_text("Orco")
    page.keyboard.press("n")
    expect(table).to_contain_text("Ronda 1: Monje")
    # These add a cell, or leave this one, if the notebook hears them.
    for key in "abj":
        page.keyboard.press(key)
    page.keyboard.press("z")
    expect(table).to_contain_text("Ronda 1: Bárbaro")
    expect(page.locator(host.cell)).to_have_count(cells)


def save_and_load_in_a_drawer(page):
    table = last(page, "Encounter")
    drawer = table.get_by_role("dialog")
    press(table, "Más")
    press(drawer, "Copia de seguridad")
    with page.expect_download() as download:
        press(drawer, "Descargar el archivo")
    press(settled(drawer), "Cerrar")
    press(table, "Siguiente turno")
    expect(table).to_contain_text("Ronda 1: Monje")

    press(table, "Más")
    press(drawer, "Copia de seguridad")
    upload(drawer, "file.open_file", "night.json", download.value.path().read_bytes())
    press(drawer, "Cargarlo")
    expect(table).to_contain_text("Ronda 1: Bárbaro")
    press(drawer, "Cerrar")


def test_the_widgets_are_at_home(page, host):
    expect(last(page, "Encounter")).to_be_attached(timeout=120_000)
    roll_in_the_figure_and_the_tool(page, host)
    expect(page.get_by_role("img", name="Una distribución de 0 a 12, con media 6")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Racha de calaveras")).to_be_visible()
    last(page, "Live").get_by_role("slider").press("ArrowRight")
    expect(last(page, "Live")).to_contain_text("Twice is 6")
    play_a_turn(page, host)
    save_and_load_in_a_drawer(page)
    host.darken(page)
    expect(last(page, "Encounter")).to_have_css("background-color", DARK_CARD, timeout=120_000)
