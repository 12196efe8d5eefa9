"""The chapters in real JupyterLab, untrusted and not yet run."""

import pytest
from playwright.sync_api import expect

from tests.browser.notebooks import IS_IDLE, JupyterLab, serving

IS_DRAWN = "image => image.decode().then(() => image.width > 100)"


@pytest.mark.exhaustive
def test_the_front_page_shows_its_dice_and_leads_through_the_chapters(browser, tmp_path):
    with (
        serving(JupyterLab(), tmp_path) as url,
        browser.new_context(viewport={"width": 1100, "height": 2600}) as context,
    ):
        page = context.new_page()
        page.goto(url, timeout=120_000)
        page.wait_for_function(IS_IDLE, timeout=120_000)
        assert page.get_by_role("img", name="En el orden en que salieron").first.evaluate(IS_DRAWN)

        page.get_by_role("link", name="Tu primer combate de HQ2").first.click()
        assert page.get_by_role("img", name="Bárbaro; Goblin").evaluate(IS_DRAWN)
        onward = page.get_by_role("paragraph").filter(has_text="Siguiente: Lo básico")
        onward.get_by_role("link", name="Lo básico").click()
        expect(page.get_by_role("heading", name="Lo básico", level=1)).to_be_visible()
