"""Lists every section of an edition in `sections.json`, for the search and the previews."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten

from bs4 import BeautifulSoup, Tag
from bs4.filter import SoupStrainer

from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.reference.catalogue import TABLES
from hqwidgets.reference.glossary import terms
from hqwidgets.site.books import Edition
from hqwidgets.stills import illustrated

OPENING = 320
GAMES = {"hq2": "HQ2", "pq": "PostQuimeria"}
# Tables that state a rule. Its chapter may show a figure in their place.
RULE_TABLES = ("hq2-die", "hq2-criticals", "hq2-fumbles", "hq2-wounds", "pq-table-free")
NOT_PROSE = (
    "[data-hq-widget], .example-code, .headerlink, .toctree-wrapper, "
    ".standing-game > .standing-label"
)


def _words(element: Tag) -> str:
    return " ".join(element.get_text().split())


def _game(name: str) -> str:
    return next((game for game in GAMES if game in re.split(r"[-.#]", name)), "")


def _in_place(section: Tag, page: str, t: Translator) -> str:
    """A rule's sentences as HTML that can stand on any page, with its table after the first."""
    for mark in section.select("a.term, a.standing-label"):
        mark.name, mark.attrs = "span", {"class": mark["class"]}
    for link in section.select('a[href^="#"]'):
        link["href"] = f"{page}{link['href']}"
    blocks = [
        str(block) for block in section.select(":scope > :is(p, ul, ol, table, .wide, .formula)")
    ]
    if section["id"] in RULE_TABLES:
        blocks.insert(1, illustrated([TABLES[str(section["id"])](t)]))
    return "".join(blocks)


def _synonyms(anchor: str, t: Translator) -> list[str]:
    return [each for each in t.strings.get(f"synonyms.{anchor}", "").split(", ") if each]


def _sections(page: Path, t: Translator, *, is_ours: bool) -> Iterator[dict[str, object]]:
    [other] = (translator(lang) for lang in LANGUAGES if lang != t.lang)
    glossary = terms(t)
    soup = BeautifulSoup(page.read_text("utf-8"), "html.parser", parse_only=SoupStrainer("main"))
    for caption in soup.select("[data-hq-live] .hq-caption"):  # an author's own words
        caption.find_parents(attrs={"data-hq-live": True})[0].replace_with(caption)
    for extra in soup.select(NOT_PROSE):
        extra.decompose()
    # Both games have a rule called "Wounds".
    chapter = " · ".join(
        filter(None, (GAMES.get(page.name.partition("-")[0]), *map(_words, soup("h1"))))
    )
    # Innermost first, so that a section's text leaves out that of the sections in it.
    for section in reversed(soup.select("main section[id]")):
        anchor, heading = str(section["id"]), section.select("h1, h2, h3, h4, h5, h6")[0].extract()
        opening = section.select_one(":scope > p, :scope > ul, :scope > ol")
        url = page.name + f"#{anchor}" * (heading.name != "h1")
        known_as = anchor if is_ours else ""
        is_rule = heading.name != "h1" and anchor.partition("-")[0] in GAMES if is_ours else opening
        if known_as != "practice":
            yield {
                "url": url,
                "game": _game(url),
                "title": _words(heading),
                "chapter": chapter * (heading.name != "h1"),
                "opening": shorten(_words(opening), OPENING, placeholder="…") if opening else "",
                "text": " ".join(section.get_text(" ").split()),
                "html": _in_place(section, page.name, t) if is_rule else "",
                "synonyms": _synonyms(known_as, t),
                "foreign": _synonyms(known_as, other),
                "terms": [
                    {"name": term.name, "meaning": term.meaning, "aliases": term.aliases}
                    for term in glossary
                    if term.anchor == known_as
                ],
            }
        section.decompose()


def write(folder: Path, edition: Edition) -> None:
    """From the pages as built. What the contents leave out is there for previews alone."""
    t, found = translator(edition.lang), []
    for document, page in sorted(edition.pages.items(), key=lambda pair: pair[1]):
        mark = {"unlisted": True} if edition.is_own and document not in edition.listed else {}
        is_ours = bool(edition.our_chapter(document))
        found += [each | mark for each in _sections(folder / f"{page}.html", t, is_ours=is_ours)]
    (folder / "sections.json").write_text(json.dumps(found, ensure_ascii=False), encoding="utf-8")
