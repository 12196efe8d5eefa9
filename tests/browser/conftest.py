import threading
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from hqwidgets.site.server import listen
from scripts.chromium import MISSING, find

PHONE = {"width": 360, "height": 740}
READ_SNAPSHOT = """async () => {
  const cache = await caches.open("hqwidgets-snapshot");
  while (!(await cache.keys()).length) await new Promise((wake) => setTimeout(wake, 100));
  const [key] = await cache.keys();
  const stored = await cache.match(key);
  const href = URL.createObjectURL(await stored.blob());
  Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
  return [key.url, [...stored.headers]];
}"""
WRITE_SNAPSHOT = """async ([key, headers]) => {
  const [cache, file] = [await caches.open("hqwidgets-snapshot"), await fetch("/snapshot")];
  await cache.put(key, new Response(await file.blob(), { headers }));
}"""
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


@pytest.fixture(scope="session")
def snapshot(browser, site, site_url):
    """The record that a first visit stores. Its bytes are served from beside the site."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{site_url}en/index.html")
        with page.expect_download(timeout=90_000) as download:
            record = page.evaluate(READ_SNAPSHOT)
        download.value.save_as(site.parent.parent / "snapshot")
    return record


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

    def watch(page):
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("pageerror", lambda error: problems.append(str(error)))

    def open_page(**options):
        context = browser.new_context(
            **{"viewport": PHONE, "base_url": site_url, "service_workers": "block", **options}
        )
        contexts.append(context)
        context.route(
            lambda url: not (url.startswith(site_url) or url == urljoin(site_url, "/snapshot")),
            refuse,
        )
        context.on("page", watch)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page, snapshot):
    """Opens a page as a returning reader, and waits until Python has answered all its widgets."""

    def visit_page(path, **options):
        page = new_page(**options)
        page.goto("en/manifest.json")
        page.evaluate(WRITE_SNAPSHOT, snapshot)
        page.goto(path)
        expect(page.locator('[data-hq-widget]:not([data-hq-state="ready"])')).to_have_count(0)
        return page

    return visit_page
