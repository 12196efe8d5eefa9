"""Python starts from a copy of its memory, and must be none the worse for it."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.checks import press, settled
from tests.browser.test_editor import opened, run

CACHE = 'await caches.open("hqwidgets-snapshot")'
UNTIL_KEPT = f"""async () => {{
  while (!(await ({CACHE}).keys()).length) await new Promise((wake) => setTimeout(wake, 100));
}}"""
TAMPER = f"""async (how) => {{
  const cache = {CACHE};
  const [key] = await cache.keys();
  const stored = await cache.match(key);
  let bytes = new Uint8Array(await stored.arrayBuffer());
  const headers = new Headers(stored.headers);
  if (how === "damaged") bytes[9_000_000] ^= 1;
  if (how === "not a snapshot at all") {{
    bytes = new Uint8Array();
    headers.set("x-checksum", "0");
  }}
  await cache.delete(key);
  await cache.put(how === "stale" ? "old" : key, new Response(bytes, {{ headers }}));
}}"""


def roll_after_a_reload(page):
    """Whether Python was restored, the dice that it rolled, and its own generator's next number."""
    page.reload()
    roller = page.locator("[data-hq-widget]").first
    expect(roller).to_have_attribute("data-hq-state", "ready")
    press(roller, "Roll")
    dice = settled(roller).get_by_role("img").first.get_attribute("aria-label")
    restored, number = page.workers[-1].evaluate(
        "[Boolean(pyodide.wasRestored), pyodide.runPython('import random; random.random()')]"
    )
    return restored, dice, number


def test_dice_differ_from_one_restored_start_to_the_next(visit):
    page = visit("en/index.html")
    restored, dice, numbers = zip(*(roll_after_a_reload(page) for _ in range(2)), strict=True)
    assert restored == (True, True)
    assert len(set(dice)) == len(set(numbers)) == 2


@pytest.mark.parametrize("how", ["stale", "damaged", "not a snapshot at all"])
def test_a_bad_snapshot_falls_back_to_a_plain_start(visit, how):
    page = visit("en/index.html")
    page.evaluate(TAMPER, how)
    restored, dice, _ = roll_after_a_reload(page)
    assert not restored
    assert "skull" in dice


def test_a_first_visit_needs_no_sources_and_leaves_a_snapshot(new_page):
    page, asked, warnings = new_page(), [], []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.on("console", lambda line: "Error" in line.text and warnings.append(line.text))
    page.goto("en/index.html")
    press(page.locator("[data-hq-widget]").first, "Roll")
    page.evaluate(UNTIL_KEPT)
    assert {name for name in asked if name.endswith(".zip")} == {"python_core.zip", "hqwidgets.zip"}
    assert warnings == []
    assert roll_after_a_reload(page)[0]


def test_a_module_that_needs_more_of_the_standard_library_gets_it(new_page, site, tmp_path):
    edited = tmp_path / "hqwidgets.zip"
    with (
        ZipFile(next(site.glob("assets/*/hqwidgets-source.zip"))) as old,
        ZipFile(edited, "w") as new,
    ):
        for name in old.namelist():
            more = b"import statistics" if name.endswith("runtime/wire.py") else b""
            new.writestr(name, old.read(name) + more)
    page = new_page()
    page.context.route("**/hqwidgets*.zip", lambda route: route.fulfill(path=edited))
    page.goto("en/index.html")
    page.evaluate(UNTIL_KEPT)
    restored, dice, _ = roll_after_a_reload(page)
    assert restored
    assert "skull" in dice


def test_a_readers_code_has_the_whole_standard_library_and_every_source(visit):
    cell = opened(visit("en/cookbook.html"))
    code = """import inspect, statistics, traceback
from hqwidgets.locales import Translator
print(statistics.median([1, 9, 4]), "é".encode("cp850"), inspect.getsource(Translator)[:16])
try: __import__("random").choice([])
except IndexError: print(traceback.format_exc())"""
    run(cell, code)
    expect(cell).to_contain_text("4 b'\\x82' class Translator")
    expect(cell).to_contain_text("raise IndexError(")
