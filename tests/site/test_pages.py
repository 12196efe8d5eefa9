import subprocess
import sys
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.resolver.hq2 import Row, Rules
from hqwidgets.runtime import wire
from hqwidgets.runtime.session import Session
from hqwidgets.site.examples import mount_element
from hqwidgets.site.sources import BOOK


def parsed(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def broken_links(site):
    pages = {path.resolve(): parsed(path) for path in site.rglob("*.html")}
    assert pages
    for path, page in pages.items():
        for element in page.select("[href], [src]"):
            url = urlsplit(element.get("href") or element["src"])
            if url.scheme == "data" or (url.netloc and element.name == "a"):
                continue
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            if not target.is_file() or (url.fragment and not pages[target].find(id=url.fragment)):
                yield path.name, url.geturl()


def test_every_link_and_asset_is_relative_and_there(site):
    assert list(broken_links(site)) == []


def test_rules_show_their_standing_and_examples_read_as_text(site):
    damage = parsed(site / "es" / "hq2-melee.html").find(id="hq2-damage")
    labels = [label.text for label in damage.select(".standing-label")]
    assert labels == ["Regla del juego.", "Criterio nuestro."]
    example = damage.select_one('[data-hq-widget="DiceRoller"][data-hq-state="loading"]')
    assert "8 calaveras − 3 escudos = 5 de daño" in example.select_one(".hq-static").text


def test_the_players_pages_hold_no_fight_and_no_link_and_are_not_searched(site):
    pages = sorted(site.glob("*/players-*.html"))
    assert len(pages) == 4
    for path in pages:
        assert parsed(path).select("a, button, form") == []
        assert "position" not in parsed(path).select_one("[data-hq-widget] script").text
        assert path.name not in (path.parent / "sections.json").read_text(encoding="utf-8")


def test_a_users_text_cannot_leave_the_examples_data():
    rules = Rules(criticals=True, critical_rows=[Row(1, "custom", "</script><img src=x>")])
    page = BeautifulSoup(mount_element(wire.dumps(Session(DiceRoller(rules=rules)))), "html.parser")
    assert page.find("img") is None


def test_plain_jupyter_book_builds_one_edition_on_its_own(tmp_path):
    jupyter_book = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    options = ["build", BOOK / "es", "--path-output", tmp_path, "--warningiserror"]
    subprocess.run([*jupyter_book, *options], check=True, capture_output=True)
    assert parsed(tmp_path / "_build/html/index.html").html["lang"] == "es"
    assert list(broken_links(tmp_path / "_build/html")) == []


def test_a_headings_link_is_named_in_the_pages_language(site):
    links = parsed(site / "es/hq2-melee.html").select(".headerlink")
    assert {link["title"] for link in links} == {"Enlace a este punto"}
