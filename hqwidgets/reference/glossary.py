"""The games' words in both languages, for the glossary page, the chapters and the search."""

from typing import NamedTuple

from hqwidgets.files.sources import folded
from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.ui.blocks import Citation, Definition, Definitions
from hqwidgets.ui.citations import PAGE_OF

_PAGES = PAGE_OF | {"hq2-terms": "hq2-basics"}


class Term(NamedTuple):
    """`twin` is the term in the other language, and `aliases` are its names in both."""

    name: str
    twin: str
    meaning: str
    page: str
    anchor: str
    marks: str
    aliases: list[str]


def terms(t: Translator) -> list[Term]:
    """In the order of the book."""
    [other] = (translator(lang) for lang in LANGUAGES if lang != t.lang)
    found = []
    for key in (
        key.removesuffix(".term")
        for key in t.strings
        if key.startswith("glossary.") and key.endswith(".term")
    ):
        parts = (each(f"{key}.{part}") for each in (t, other) for part in ("term", "marks", "also"))
        aliases = [name for part in parts for name in part.split(" (")[0].split(", ") if name]
        rule = t(f"{key}.rule")
        names = t(f"{key}.term"), other(f"{key}.term"), t(f"{key}.meaning")
        found.append(
            Term(*names, _PAGES[rule], rule, t(f"{key}.marks"), list(dict.fromkeys(aliases)))
        )
    return found


def listing(t: Translator) -> Definitions:
    """In alphabetical order."""
    entries = [
        Definition(
            each.name,
            each.meaning,
            f" · {each.twin}" * (each.name != each.twin),
            Citation(each.page, each.anchor, each.name),
        )
        for each in sorted(terms(t), key=lambda term: folded(term.name))
    ]
    return Definitions("words", entries)
