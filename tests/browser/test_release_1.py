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


def test_the_fight_is_there_with_its_picture_its_log_and_its_undone_step(visit):
    page = visit("en/manifest.json")
    page.evaluate(SEED, release_1.RECORDS["campaign"])
    page.goto("en/table-hq2.html")
    fight = page.locator("[data-hq-widget]").first
    expect(fight).to_have_attribute("data-hq-state", "ready")
    expect(settled(fight)).to_contain_text('Ñuño "el Rojo"')
    expect(fight.locator("[data-pictured]")).to_be_visible()
    with page.expect_download() as download:
        press(fight, "Log as Markdown")
    log = download.value.path().read_text(encoding="utf-8")
    assert log == release_1.text("logs/campaign.hq2.en.md")
    press(fight, "Redo")
    expect(fight).to_contain_text("Orc dies")
