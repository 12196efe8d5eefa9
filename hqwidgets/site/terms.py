"""Marks the glossary's terms in the chapters, so that they can show their meaning in place."""

import re
from html import escape
from typing import Any

from docutils import nodes
from sphinx.transforms import SphinxTransform

from hqwidgets.locales import translator
from hqwidgets.reference.glossary import Term, terms
from hqwidgets.site.pages import edition_of


class MarkedTerms(SphinxTransform):
    """Marks a term's first use in each section, but not in the rule that explains it."""

    default_priority = 225

    def apply(self, **_: Any) -> None:
        """A chapter of one game marks only that game's terms."""
        page = edition_of(self.config).pages[self.env.docname]
        other = {"hq2": "pq-", "pq": "hq2-"}.get(page.partition("-")[0], "none")
        glossary = [
            t
            for t in terms(translator(self.config.language))
            if t.marks and not t.anchor.startswith(other)
        ]
        for section in self.document.findall(nodes.section):
            for term in (each for each in glossary if each.anchor not in section["ids"]):
                any(_marked(text, term) for text in _prose(section))


def _prose(section: nodes.section) -> list[nodes.Text]:
    blocks = (
        child for child in section.children if isinstance(child, nodes.paragraph | nodes.Sequential)
    )
    texts = (text for block in blocks for text in block.findall(nodes.Text))
    return [text for text in texts if isinstance(text.parent, nodes.paragraph)]


def _marked(text: nodes.Text, term: Term) -> bool:
    flags = re.NOFLAG if term.marks.isupper() else re.IGNORECASE
    found = re.search(rf"\b{re.escape(term.marks.removesuffix('s'))}s?\b", text.astext(), flags)
    if found:
        link = (
            f'<a class="term" href="{term.page}.html#{term.anchor}" '
            f'data-term="{escape(term.name)}" data-meaning="{escape(term.meaning)}">'
            f"{escape(found[0])}</a>"
        )
        before, after = found.string[: found.start()], found.string[found.end() :]
        text.parent.replace(
            text, [nodes.Text(before), nodes.raw("", link, format="html"), nodes.Text(after)]
        )
    return bool(found)
