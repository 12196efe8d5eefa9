"""A reader comes back with what release 1 left in their browser."""

from playwright.sync_api import expect

from tests.browser.checks import press, settled
from tests.released import release_1

# The database as release 1 made it.
SEED = """(records) => new Promise((resolve, reject) => {
  const request = indexedDB.open("hqwidgets", 1);
  request.onerror = () => reject(request.error);
  request.onupgradeneeded = () => {
    const shelf = request.result.createObjectStore("shelf");
    for (const [key, text] of Object.entries(records)) shelf.put(text, key);
  };
  request.onsuccess = () => resolve(request.result.close());
})"""

# The worst that a tab of release 1 can do, by setting records aside, clearing a log or loading a
# file: delete or write over every key that it knows.
OLD_TAB = """(keys) => new Promise((resolve) => {
  indexedDB.open("hqwidgets", 1).onsuccess = ({ target: { result } }) => {
    const writing = result.transaction("shelf", "readwrite");
    const shelf = writing.objectStore("shelf");
    for (const key of keys) key.startsWith("fight/") ? shelf.put("{", key) : shelf.delete(key);
    writing.oncomplete = () => resolve(result.close());
  };
})"""


def test_the_fight_is_there_whole_and_an_old_tab_cannot_damage_it(visit):
    page = visit("en/manifest.json")
    page.evaluate(SEED, release_1.RECORDS["campaign"])
    page.goto("en/table-hq2.html")
    fight = page.locator("[data-hq-widget]").first
    expect(fight).to_have_attribute("data-hq-state", "ready")
    expect(settled(fight)).to_contain_text('Ñuño "el Rojo"')
    expect(fight.locator("[data-pictured]")).to_be_visible()
    press(fight, "Redo")
    expect(fight).to_contain_text("Orc dies")

    page.evaluate(OLD_TAB, list(release_1.RECORDS["campaign"]))
    page.reload()
    expect(fight).to_have_attribute("data-hq-state", "ready")
    expect(settled(fight).locator("[data-pictured]")).to_be_visible()
    for label in ("Undo", "More", "The log"):
        press(fight, label)
    with page.expect_download() as download:
        press(fight, "Log as Markdown")
    log = download.value.path().read_text(encoding="utf-8")
    assert log == release_1.text("logs/campaign.hq2.en.md")
