import pytest

from hqwidgets.site.sources import BOOK
from tests.browser.checks import assert_fits_and_is_accessible

PAGES = sorted(f"{path.parent.name}/{path.stem}.html" for path in BOOK.glob("*/*.ipynb"))


@pytest.mark.parametrize("path", PAGES)
def test_a_page_comes_alive_and_fits_a_phone(visit, path):
    # The editions share their markup, so each page is seen in light in one and dark in the other.
    page = visit(path, color_scheme="dark" if path.startswith("es") else "light")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")
    assert_fits_and_is_accessible(page)
