"""A group's book, from the author's folder to a reader's phone, beside ours on one host."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from hqwidgets.cli import main
from tests.browser.checks import faults
from tests.own import books
from tests.site.test_pages import broken_links, parsed

UNTIL_CACHED = """async (name) => {
  const cache = await caches.open(name);
  while (!(await cache.keys()).length) await new Promise((wake) => setTimeout(wake, 100));
}"""
WRONG = r"""# Wrong

```{tab-set}
```

{cite}`somebody` and [nothing](nothing.md), with $\nonsense$.

![Far](https://example.org/far.png) ![Lost](lost.png)

<iframe src="https://example.org/video"></iframe>
"""


@pytest.fixture(scope="module")
def own(site, tmp_path_factory):
    """It is published in a folder of our site, as two of one owner's Pages may be."""
    folder = tmp_path_factory.mktemp("own")
    save, book = books.saved_game(folder / "save.json"), books.full(folder / "book")
    assert main(["build", str(book), "--with", str(save), "--out", str(site / "crows")]) == 0
    shutil.copytree(site / "crows", site / "rooks")
    yield site / "crows"
    for name in ("crows", "rooks"):
        shutil.rmtree(site / name)


def ready(page, path):
    page.goto(path)
    expect(page.locator('[data-hq-widget]:not([data-hq-state="ready"])')).to_have_count(0)


def test_every_link_leads_somewhere_and_nothing_private_is_published(own):
    assert list(broken_links(own)) == []
    texts = [path for path in own.rglob("*") if path.suffix in (".html", ".json", ".ipynb")]
    everything = "".join(path.read_text(encoding="utf-8") for path in texts)
    assert [each for each in (*books.SECRETS, "Ysolde", "the butler") if each in everything] == []


def test_the_contents_have_the_authors_chapters_and_those_of_ours_that_they_name(own):
    front = parsed(own / "en/index.html")
    assert front.title.text == "Crows & <b>Co</b>"
    assert [link["href"] for link in front.select(".contents .toctree-l1 > a")] == [
        "lore-dragon-rojo.html",
        "table-manners.html",
        "hq2-melee.html",
        "table-hq2.html",
    ]
    assert (front.select("a.twin"), (own / "es").exists()) == ([], False)
    assert "dragón’s pequeño" in parsed(own / "en/glossary-2.html").main.text


def test_ordinary_writing_fits_a_phone_and_is_never_labelled_as_the_games(own, new_page):
    page = new_page()
    page.goto(f"{own.name}/en/lore-dragon-rojo.html")
    expect(page.get_by_role("heading", level=4)).to_contain_text("Deepest")
    expect(page.locator(".formula mfrac").last.locator("mn")).to_have_text(["1", "2"])
    expect(page.get_by_role("link", name="https://example.org/dragons")).to_be_visible()
    expect(page.get_by_role("checkbox").first).to_be_checked()
    expect(page.locator("aside.footnote")).to_contain_text("Very hot")
    expect(page.locator(".admonition.warning")).to_contain_text("Do not wake it")
    expect(page.get_by_text("afraid of geese")).to_be_hidden()
    expect(page.locator(".standing-label")).to_have_count(0)
    expect(page.get_by_text("costs 5$ and a guide 20$, or $30 and $40 at night")).to_be_visible()
    assert page.get_by_role("cell", name="a crown").bounding_box()["height"] < 130
    widths = page.locator("main img").evaluate_all("all => all.map((each) => each.naturalWidth)")
    assert widths == [900, 1200, 1200]
    assert faults(page) == []


def test_search_and_previews_know_the_authors_chapters(own, new_page):
    page = new_page()
    page.goto(f"{own.name}/en/lore-dragon-rojo.html")
    page.get_by_role("link", name="our words").first.hover()
    expect(page.locator(".preview")).to_contain_text("pequeño")
    page.get_by_role("link", name="the wounds").hover()
    expect(page.locator(".preview strong")).to_have_text("Wounds")
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("scorchmarks")
    expect(page.locator(".finder-results details").first).to_contain_text("cover the lair")
    page.get_by_role("searchbox").fill("handshake")
    expect(page.locator(".finder-results")).to_contain_text("Table manners")
    page.get_by_role("searchbox").fill("forcing")
    expect(page.locator('.finder-onward[href^="pq-"]')).to_have_count(0)


def test_readers_start_with_the_gms_rules_and_books_share_nothing(own, visit):
    assert "House rules" in parsed(own / "en/hq2-melee.html").select_one(".hq script").text
    page = visit("en/our-rules.html")
    expect(page.locator("main")).not_to_contain_text("Spider venom")

    ready(page, "crows/en/house-rules.html")
    page.get_by_text("HQ2: the switches (1 change)").click()
    page.get_by_label("Play with criticals and fumbles").first.uncheck()
    expect(page.get_by_text("No house rules")).to_be_visible()
    page.evaluate(UNTIL_CACHED, "hqwidgets-snapshot:/any/where/crows/")
    ready(page, "crows/en/our-rules.html")
    expect(page.locator("main")).to_contain_text("Spider venom")
    expect(page.locator("main")).not_to_contain_text("criticals and fumbles")

    assert "Criticals are on" in parsed(own / "en/table-manners.html").select(".hq-static")[-1].text
    ready(page, "crows/en/table-manners.html")
    expect(page.locator("[data-hq-live]")).to_contain_text("Criticals are off")

    ready(page, "rooks/en/our-rules.html")
    expect(page.locator("main")).to_contain_text("criticals and fumbles")
    names = page.evaluate("indexedDB.databases().then((all) => all.map((each) => each.name))")
    assert sorted(names) == [
        "hqwidgets",
        *(f"hqwidgets:/any/where/{n}/" for n in ("crows", "rooks")),
    ]
    kept = (
        "caches.open('hqwidgets-snapshot').then((cache) => cache.keys()).then((all) => all.length)"
    )
    assert page.evaluate(kept) == 1


@pytest.mark.exhaustive
def test_the_authors_chapters_work_offline(own, new_page):
    page = new_page(service_workers="allow")
    ready(page, f"{own.name}/en/table-manners.html")
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
    page.context.set_offline(True)
    page.goto(f"{own.name}/en/lore-dragon-rojo.html")
    assert page.locator("main img").first.evaluate("each => each.naturalWidth") == 900
    ready(page, f"{own.name}/en/our-rules.html")
    expect(page.locator("main")).to_contain_text("Spider venom")


def test_serve_follows_the_author_and_names_what_is_unsupported(tmp_path, browser):
    book = books.small(tmp_path / "book", mine_md="# Mine\n\nFirst thoughts.\n")
    environment = os.environ | {"LC_ALL": "C", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    command = [sys.executable, "-m", "hqwidgets", "serve", book, "--no-browser", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}

    def save(text):
        (tmp_path / "draft").write_text(text)
        (tmp_path / "draft").replace(book / "mine.md")

    with subprocess.Popen(command, env=environment, **pipes) as server, browser.new_page() as page:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
            page.goto(f"{url}en/mine.html")
            save(WRONG)
            next(line for line in server.stdout if "could not be built" in line)
            told = sorted(next(server.stdout).partition("mine.md, ")[2] for _ in range(7))
            expect(page.locator("main")).to_contain_text("First thoughts")
            expect(page.get_by_role("alert")).to_contain_text("could not be built")
            save("# Mine\n\nSecond thoughts.\n")
            next(line for line in server.stdout if "up to date" in line)
            expect(page.locator("main")).to_contain_text("Second thoughts")
        finally:
            server.terminate()
    for place, name in [
        *[("3", "“tab-set”"), ("6", "“cite”"), ("6", "nothing"), ("6", r"\nonsense")],
        *[("8", "example.org/far.png"), ("8", "lost.png"), ("10", "example.org/video")],
    ]:
        assert any(each.startswith(f"line {place}:") and name in each for each in told), told
