"""Figures: each fits a phone's screen, opens its whole tool, and folds to a line."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from hqwidgets.site.sources import BOOK
from tests.browser.checks import assert_fits_and_is_accessible, press, settled

TALLEST = 680
CHAPTERS = [
    "index",
    "preparing",
    *sorted(path.stem for game in ("hq2", "pq") for path in BOOK.glob(f"en/{game}-*.ipynb")),
]
ALIVE = '[data-hq-widget]:not([data-hq-state="ready"])'
# Its main action is its primary button, or else its slider taken to the far end.
USE = """(figure) => {
  const [button, slider] = ["[data-primary]", "[type=range]"].map((s) => figure.querySelector(s));
  if (button || !slider) return button?.click();
  slider.value = slider.value === slider.max ? slider.min : slider.max;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""
SAME_DICE = """() => {
  let count = 0;
  crypto.getRandomValues = (words) => words.map(() => ++count * 2654435761);
}"""


def height(element):
    return round(element.bounding_box()["height"])


@pytest.mark.parametrize("lang", ["es", pytest.param("en", marks=pytest.mark.exhaustive)])
def test_every_example_of_a_rule_fits_one_screen_before_and_after_its_main_action(visit, lang):
    page, heights = visit(f"{lang}/index.html", has_touch=True), {}
    for chapter in CHAPTERS:
        page.evaluate(f"location.href = '{chapter}.html'")
        expect(page.locator("body")).to_have_attribute("data-page", chapter)
        expect(page.locator(ALIVE)).to_have_count(0)
        page.evaluate(SAME_DICE)
        for at, figure in enumerate(page.locator("[data-hq-widget]").all()):
            opening = height(figure)
            figure.evaluate(USE)
            heights[f"{chapter} {at}"] = opening, height(settled(figure))
    assert len(heights) > 50
    assert {name: each for name, each in heights.items() if max(each) > TALLEST} == {}


def test_a_few_struck_skulls_can_be_counted_beside_many_that_get_through(visit):
    figure = visit("en/hq2-melee.html").locator("[data-hq-widget]:has(.hq-pairing)").first
    figure.page.evaluate(SAME_DICE)
    figure.get_by_label("Attack dice").fill("30")
    press(settled(figure), "Roll")
    struck = settled(figure).locator("[data-struck]").all()
    edges = [each.bounding_box()["x"] for each in struck]
    assert len(edges) > 1
    assert min(right - left for left, right in pairwise(edges)) >= 6


def test_the_whole_tool_opens_on_the_same_state_and_back_closes_it(visit):
    page = visit("en/hq2-melee.html")
    figure, tool = page.locator("[data-hq-widget]").first, page.get_by_role("dialog")
    figure.get_by_role("slider").first.fill("27")
    press(figure, "Open the whole tool")
    expect(tool.get_by_label("Attack dice", exact=True)).to_have_value("27")
    tool.get_by_label("Attack dice", exact=True).fill("41")
    assert_fits_and_is_accessible(page)
    press(tool, "Copy link")
    link, place = tool.get_by_label("Link to this example").input_value(), page.evaluate("scrollY")

    page.go_back()
    expect(tool).to_have_count(0)
    expect(figure.get_by_role("slider").first).to_have_value("41")
    assert (page.url.rpartition("/")[2], page.evaluate("scrollY")) == ("hq2-melee.html", place)

    page.goto("en/glossary.html")
    page.goto(link)
    expect(tool.get_by_label("Attack dice", exact=True)).to_have_value("41")
    press(tool, "Close")
    expect(figure.get_by_role("slider").first).to_have_value("41")


def test_rules_only_is_remembered_and_the_other_language_keeps_the_examples(visit):
    page = visit("en/hq2-melee.html")
    figures = page.locator("[data-hq-widget]")
    figures.first.get_by_role("slider").first.fill("27")
    settled(figures.first)
    page.get_by_role("switch", name="Rules only").check()
    page.get_by_role("link", name="Español").click()

    expect(page.get_by_role("switch", name="Solo reglas")).to_be_checked()
    assert max(map(height, figures.all())) < 50
    expect(page.get_by_role("row", name="Herida leve")).to_be_visible()
    figures.first.get_by_role("button").first.click()
    expect(figures.first.get_by_role("slider", name="Dados de ataque")).to_have_value("27")


def test_the_front_pages_first_screen_offers_three_doors_to_each_game(visit):
    page = visit("es/index.html")
    doors = page.locator("h1 ~ ul a")
    expect(doors).to_have_count(6)
    for door in doors.all():
        expect(door).to_be_in_viewport(ratio=1)
