"""A short journey in the two engines that the other tests do not run."""

from contextlib import suppress

import pytest
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import engines

BUSY = '[data-hq-widget]:not([data-hq-state="ready"]), [data-waiting]'
TEXT = "return document.querySelector(arguments[0])?.innerText ?? ''"
CENTRE = "arguments[0].scrollIntoView({block: 'center'})"


class Reader:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 90).until

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def shown(self, selector):
        return self.driver.execute_script(TEXT, selector)

    def is_busy(self):
        return bool(self.driver.find_elements(By.CSS_SELECTOR, BUSY))

    def sees(self, selector, text):
        with suppress(TimeoutException):  # the assertions say more
            self.until(lambda _: text in self.shown(selector) and not self.is_busy())
        assert text in self.shown(selector)
        assert not self.is_busy(), self.shown(selector)

    def reach(self, selector):
        element = self.find(selector)
        self.driver.execute_script(CENTRE, element)
        return element

    def drag(self, selector, start, end):
        board = self.reach(selector)
        _, _, columns, rows = self.find(f"{selector} svg").get_dom_attribute("viewBox").split()
        size = board.rect["width"] / int(columns)

        def from_centre(x, y):
            return (x + 0.5 - int(columns) / 2) * size, (y + 0.5 - int(rows) / 2) * size

        moves = ActionChains(self.driver).move_to_element_with_offset(board, *from_centre(*start))
        moves.click_and_hold().move_to_element_with_offset(board, *from_centre(*end))
        moves.release().perform()


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_roll_drag_save_reload_turn_a_page_and_go_back(engine, site_url, tmp_path):
    with engine(tmp_path) as driver:
        reader = Reader(driver)
        driver.set_window_size(500, 800)
        driver.get(f"{site_url}en/index.html")
        reader.sees(".hq", "Roll")
        assert reader.shown(".notices") == ""
        reader.reach(".hq-open-tool").click()
        reader.sees("dialog[open]", "Roll 31 dice")
        reader.reach('dialog [aria-label="Increase: Attack dice"]').click()
        reader.sees("dialog[open]", "Roll 32 dice")
        reader.reach("dialog [data-primary]").click()
        reader.sees("dialog[open]", "Attack: 21 dice")
        driver.back()
        reader.sees(".hq-slider", "21")

        driver.get(f"{site_url}en/hq2-facing.html")
        reader.sees("#hq2-darkness .hq-answer", "54A → 27A → 14A against 24D")
        reader.drag("#hq2-darkness .hq-board", (3, 2), (5, 2))
        reader.sees("#hq2-darkness .hq-answer", "54A against 12D")  # lit, and with his back turned

        driver.get(f"{site_url}en/table-hq2.html")
        reader.sees(".hq", "Barbarian's turn")
        reader.reach('[data-action="ending.next_turn"]').click()
        reader.sees(".hq", "Monk's turn")
        driver.refresh()
        reader.sees(".hq", "Monk's turn")

        reader.find(".menu-button").click()
        reader.reach('.contents a[href="glossary.html"]').click()
        reader.sees("h1", "Glossary")
        assert driver.execute_script("return scrollY") == 0
        driver.back()
        reader.sees(".hq", "Monk's turn")
        reader.reach('[data-action="ending.next_turn"]').click()
        reader.sees(".hq", "Orc's turn")
