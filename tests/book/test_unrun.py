"""What the chapters offer before they are run: a way through, and pictures that stay small."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from hqwidgets.locales import LANGUAGES
from hqwidgets.runtime.wire import MIME_TYPE
from hqwidgets.site.sources import BOOK
from scripts.navigation import TAG, with_navigation
from tests.book.test_editions import PAGES, cells

PICTURED = {"DiceTray", "Pairing", "D20Tray", "Map", "BarChart", "LineChart", "Columns", "Gauge"}


def outputs(lang):
    found = (o for page in PAGES for cell in cells(lang, page, "code") for o in cell["outputs"])
    return [{kind: "".join(text) for kind, text in o.get("data", {}).items()} for o in found]


def kinds_on_show(blocks):
    for block in blocks:
        if block.get("open", True):
            yield block["kind"]
            yield from kinds_on_show(block.get("blocks", ()))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_navigation_is_up_to_date(lang):
    for page in PAGES:
        fresh = with_navigation(BOOK / lang / f"{page}.ipynb").cells
        written = ["".join(cell["source"]) for cell in cells(lang, page, "markdown")]
        wanted = [cell.source for cell in fresh if cell.cell_type == "markdown"]
        assert written == wanted, "Run `make outputs`."


@pytest.mark.parametrize("lang", LANGUAGES)
def test_next_previous_and_the_contents_follow_the_table_of_contents(lang):
    order = re.findall(r"(?:root|file): (.+)", (BOOK / lang / "_toc.yml").read_text("utf-8"))
    for at, page in enumerate(order):
        *contents, last = (
            re.findall(r"\]\((.+?)\.ipynb", "".join(cell["source"]))
            for cell in cells(lang, page, "markdown")
            if {TAG, "remove-cell"} <= set(cell["metadata"].get("tags", ()))
        )
        assert last == ([order[at - 1], "index"] if at else []) + order[at + 1 : at + 2]
        assert contents == ([] if at else [order[1:]])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_dice_boards_and_charts_are_stored_as_pictures_with_alt_text(lang):
    counts = []
    for data in (each for each in outputs(lang) if MIME_TYPE in each):
        kinds = kinds_on_show(json.loads(data[MIME_TYPE])["view"]["blocks"])
        counts.append(sum(kind in PICTURED for kind in kinds))
        images = BeautifulSoup(data["text/html"], "html.parser").select('img:not([alt=""])')
        assert len(images) >= counts[-1], data["text/plain"]
    assert sum(counts) > 50


@pytest.mark.parametrize("lang", LANGUAGES)
def test_pictures_are_a_small_part_of_the_files(lang):
    html = "".join(each.get("text/html", "") for each in outputs(lang))
    sizes = [len(each) for each in re.findall("<img.*?>", html)]
    whole = sum(path.stat().st_size for path in (BOOK / lang).glob("*.ipynb"))
    assert max(sizes) < 5_000
    assert sum(sizes) < 0.14 * whole
