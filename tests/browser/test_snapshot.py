"""Python starts from a copy of its memory, and must be none the worse for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import press, settled

CACHE = 'await caches.open("hqwidgets-snapshot")'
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
    roller = page.locator("[data-hq-widget]")
    expect(roller).to_have_attribute("data-hq-state", "ready")
    press(roller, "Roll 94 dice")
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
