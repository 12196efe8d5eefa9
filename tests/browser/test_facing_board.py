from playwright.sync_api import expect

from tests.browser.checks import assert_fits_and_is_accessible, centre_of, press, settled


def test_figures_move_by_drag_tap_and_keyboard(visit):
    page = visit("en/hq2-facing.html")
    widget = page.locator("#hq2-darkness [data-hq-widget]")
    answer = widget.locator(".hq-answer").first
    expect(answer).to_contain_text("54A → 27A → 14A against 24D")
    widget.get_by_role("application").press("Shift+ArrowUp")
    expect(answer).to_contain_text("54A → 27A against 24D")
    page.mouse.move(*centre_of(widget, 3, 2))
    page.mouse.down()
    page.mouse.move(*centre_of(widget, 4, 1), steps=4)
    page.mouse.up()
    expect(answer).to_contain_text("54A against 24D")
    page.mouse.click(*centre_of(widget, 6, 4))
    expect(answer).to_contain_text("Melee: not possible")
    expect(widget.get_by_role("img", name="Orc: 24D")).to_be_visible()
    expect(widget.get_by_text("Arrow keys step")).to_be_visible()


def test_the_classic_board_is_edited_and_zoomed_by_touch_and_lets_the_page_scroll(visit):
    page = visit("es/hq2-facing.html", has_touch=True)
    widget = page.locator("#sandbox [data-hq-widget]")
    press(widget, "Editar el tablero")
    expect(widget.locator(".hq-map-keys")).to_be_hidden()
    widget.get_by_role("radio", name="Monstruo").check()
    settled(widget)
    page.touchscreen.tap(*centre_of(widget, 2, 2))
    expect(widget.locator(".hq-token")).to_have_count(6)
    press(widget, "Acercar")
    assert widget.get_by_role("application").bounding_box()["width"] > 360
    assert_fits_and_is_accessible(page)

    press(widget, "Alejar")
    (x, y), before = centre_of(widget, 20, 10), page.evaluate("scrollY")
    touch = page.context.new_cdp_session(page)
    for kind, drop in (("touchStart", 0), ("touchMove", 40), ("touchMove", 120)):
        points = [{"x": x, "y": y + drop}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("(before) => scrollY < before", arg=before)
