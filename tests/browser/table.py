"""The game master's hands, on a page that the table fills."""

from playwright.sync_api import expect

from tests.browser.checks import settled

CONTROLLED = "navigator.serviceWorker.controller"


def widget(page):
    found = page.locator("[data-hq-widget]").first
    expect(found).to_have_attribute("data-hq-state", "ready")
    return settled(found)


def tap(page, *names):
    """Each button in turn. One in a drawer comes before its namesake beneath."""
    for name in names:
        widget(page).get_by_role("button", name=name, exact=True).last.click()
    return widget(page)


def close(page):
    """The open drawer. It goes by way of the history, so a moment after the tap."""
    drawer = widget(page).get_by_role("dialog")
    drawer.locator("header button").click()
    expect(drawer).to_have_count(0)
    widget(page)


def tap_main(page):
    widget(page).locator("[data-hq-primary]").click()
    return widget(page)


def bar(page):
    """The button that names the fight and says where it has got to. It opens the list of fights."""
    return widget(page).locator('[data-layout="table-bar"] > button').first


def assert_up(page, who):
    expect(bar(page)).to_contain_text(f"{who}'s turn")


def upload(within, action, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    within.locator(f'[data-action="{action}"] input').set_input_files(file)


def players_window(page):
    """Open it from the menu, and come back: Chromium draws a covered tab once a second."""
    with page.context.expect_page() as opened:
        tap(page, "More").get_by_role("link", name="Players' screen").click()
    widget(opened.value)
    page.bring_to_front()
    return opened.value
