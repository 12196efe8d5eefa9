import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from hqwidgets.site.server import listen
from scripts.chromium import MISSING, find

PHONE = {"width": 360, "height": 740}
expect.set_options(timeout=40_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = find(playwright)
        if path is None:
            pytest.skip(MISSING)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def site_url(site):
    root = site.parent.parent
    with listen(root, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.relative_to(root).as_posix()}/"
        server.shutdown()


@pytest.fixture
def problems():
    """Console errors, exceptions and outside requests. A test that expects some clears the list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_page(browser, site_url, problems):
    """Opens a blank page in a new phone-sized profile that can reach the site and nothing else."""
    contexts = []

    def refuse(route):
        problems.append(f"asked for {route.request.url}")
        route.abort()

    def open_page(**options):
        context = browser.new_context(
            **{"viewport": PHONE, "base_url": site_url, "service_workers": "block", **options}
        )
        contexts.append(context)
        context.route(lambda url: not url.startswith(site_url), refuse)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page):
    """Opens a page of the book and waits until Python has answered all its widgets."""

    def visit_page(path, **options):
        page = new_page(**options)
        page.goto(path)
        expect(page.locator('[data-hq-widget]:not([data-hq-state="ready"])')).to_have_count(0)
        return page

    return visit_page
