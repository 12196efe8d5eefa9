from itertools import product

import pytest
from playwright.sync_api import expect

from hqwidgets.locales import LANGUAGES
from hqwidgets.site.sources import BOOK
from tests.browser.checks import faults

PAGES = [*sorted(path.stem for path in (BOOK / "en").glob("*.ipynb")), "search"]
# The editions share their markup, so these two halves see every page once.
SAMPLE = [("en", "light", 360, 0), ("es", "dark", 360, 1)]
WAYS = [
    pytest.param(*way, marks=[] if way in SAMPLE else pytest.mark.exhaustive)
    for way in product(LANGUAGES, ("light", "dark"), (360, 1280), (0, 1))
]


@pytest.mark.parametrize(("lang", "theme", "width", "half"), WAYS)
def test_every_page_comes_alive_fits_and_is_accessible(visit, lang, theme, width, half):
    viewport, found = {"width": width, "height": 740}, {}
    page = visit(f"{lang}/search.html", color_scheme=theme, viewport=viewport)
    for name in PAGES[half::2]:
        page.goto(f"{lang}/{name}.html")
        expect(page.locator('[data-hq-widget]:not([data-hq-state="ready"])')).to_have_count(0)
        page.evaluate(
            "document.querySelectorAll('details').forEach((fold) => { fold.open = true })"
        )
        found[name] = faults(page)
    assert {name: each for name, each in found.items() if each} == {}
