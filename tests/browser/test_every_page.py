import pytest
from playwright.sync_api import expect

from hqwidgets.locales import LANGUAGES
from hqwidgets.site.sources import BOOK
from tests.browser.checks import faults

PAGES = [*sorted(path.stem for path in (BOOK / "en").glob("*.ipynb")), "search"]
# The editions share their markup, so these two see every page in both themes.
SAMPLE = [("en", "light", 360), ("es", "dark", 360)]
WAYS = [
    pytest.param(*way, marks=[] if way in SAMPLE else pytest.mark.exhaustive)
    for way in (
        (lang, theme, width)
        for lang in LANGUAGES
        for theme in ("light", "dark")
        for width in (360, 1280)
    )
]


@pytest.mark.parametrize(("lang", "theme", "width"), WAYS)
def test_every_page_comes_alive_fits_and_is_accessible(new_page, lang, theme, width):
    page, found = new_page(color_scheme=theme, viewport={"width": width, "height": 740}), {}
    for name in PAGES:
        page.goto(f"{lang}/{name}.html")
        expect(page.locator('[data-hq-widget]:not([data-hq-state="ready"])')).to_have_count(0)
        page.evaluate(
            "document.querySelectorAll('details').forEach((fold) => { fold.open = true })"
        )
        found[name] = faults(page)
    assert {name: each for name, each in found.items() if each} == {}
