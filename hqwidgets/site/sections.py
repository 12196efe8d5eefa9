"""Lists every section of an edition in `sections.json`, for the search and the previews."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten

from bs4 import BeautifulSoup, Tag

from hqwidgets.locales import Translator
from hqwidgets.reference.glossary import terms

OPENING = 320
GAMES = {"hq2": "HQ2", "pq": "PostQuimeria"}


def _words(element: Tag) -> str:
    return " ".join(element.get_text().split())


def _sections(page: Path) -> Iterator[dict[str, str]]:
    soup = BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")
    for extra in soup.select(
        "[data-hq-widget], .example-code, .headerlink, .standing-game > .standing-label"
    ):
        extra.decompose()
    game = GAMES.get(page.name.partition("-")[0])  # both have a rule called "Wounds"
    chapter = " · ".join(filter(None, (game, *map(_words, soup.select("h1")))))
    # Innermost first, so that a section's text leaves out that of the sections in it.
    for section in reversed(soup.select("main section[id]")):
        heading = section.select("h1, h2, h3")[0].extract()
        opening = section.select_one(":scope > p, :scope > ul, :scope > ol")
        if section["id"] != "practice":
            yield {
                "url": page.name + f"#{section['id']}" * (heading.name != "h1"),
                "title": _words(heading),
                "chapter": chapter * (heading.name != "h1"),
                "opening": shorten(_words(opening), OPENING, placeholder="…") if opening else "",
                "text": " ".join(section.get_text(" ").split()),
            }
        section.decompose()


def write(folder: Path, t: Translator) -> None:
    """From the pages as built. A term's aliases, in both languages, go to its rule."""
    glossary = [(f"{each.page}.html#{each.anchor}", each.aliases) for each in terms(t)]
    listed = [
        {**each, "aliases": [a for url, aliases in glossary if url == each["url"] for a in aliases]}
        for page in sorted(folder.glob("*.html"))
        for each in _sections(page)
    ]
    (folder / "sections.json").write_text(json.dumps(listed, ensure_ascii=False), encoding="utf-8")
