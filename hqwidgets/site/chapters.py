"""Dresses the chapters' plain Markdown, which has to read well in JupyterLab too.

## Damage <a id="hq2-damage"></a>     a heading with a stable anchor
**Our ruling:** never below 0.        a paragraph with a standing
"""

import re
from html import escape
from typing import Any

from docutils import nodes
from sphinx.transforms import SphinxTransform

from hqwidgets.locales import translator
from hqwidgets.site.pages import edition_of
from hqwidgets.ui.citations import PAGE_OF

ANCHOR = re.compile(r'<a id="([a-z0-9-]+)">')
RULE_PREFIXES = ("hq2-", "pq-")
MARKED_STANDINGS = ("shown", "elsewhere", "ruling", "switch")


class StableAnchors(SphinxTransform):
    """Gives a section the anchor in its heading, in place of one made from its title."""

    default_priority = 200

    def apply(self, **_: Any) -> None:
        """Rename the sections, and tell MyST so that it can check links to them."""
        known = dict(getattr(self.document, "myst_slugs", {}))
        for section in self.document.findall(nodes.section):
            title = next(section.findall(nodes.title))
            markup = list(title.findall(nodes.raw))
            if markup and (found := ANCHOR.fullmatch(markup[0].astext())):
                for node in markup:
                    node.parent.remove(node)
                last = title.children[-1]
                title.replace(last, nodes.Text(last.astext().rstrip()))
                known = {k: v for k, v in known.items() if v[1] not in section["ids"]}
                section["ids"] = [found[1]]
                self.document.ids[found[1]] = section
                known[found[1]] = (section.line, found[1], title.astext())
                self._offer(found[1], title.astext())
        self.document.myst_slugs = known  # type: ignore[attr-defined]
        self.env.metadata[self.env.docname]["myst_slugs"] = known

    def _offer(self, anchor: str, title: str) -> None:
        """Any chapter can link to a rule by its anchor alone."""
        if PAGE_OF.get(anchor) == edition_of(self.config).our_chapter(self.env.docname):
            labels = self.env.domaindata["std"]
            labels["labels"][anchor] = self.env.docname, anchor, title
            labels["anonlabels"][anchor] = self.env.docname, anchor


class Standings(SphinxTransform):
    """Labels each marked paragraph, and the unmarked opening of a rule as the game's own."""

    default_priority = 210

    def apply(self, **_: Any) -> None:
        """Swap each bold mark for a link to the legend."""
        t = translator(self.config.language)
        is_ours = edition_of(self.config).our_chapter(self.env.docname)
        marks = {f"{t(f'standing.{name}')}:": name for name in MARKED_STANDINGS}
        for paragraph in list(self.document.findall(nodes.paragraph)):
            strong = next((child for child in paragraph.children if child.astext()), None)
            if isinstance(strong, nodes.strong) and strong.astext() in marks:
                paragraph.remove(strong)
                _capitalise(paragraph)
                self._label(paragraph, marks[strong.astext()])
            elif is_ours and _opens_a_rule(paragraph):
                paragraph.insert(0, nodes.Text(" "))
                self._label(paragraph, "game")

    def _label(self, paragraph: nodes.paragraph, standing: str) -> None:
        text = translator(self.config.language)(f"standing.{standing}")
        legend = f"{edition_of(self.config).about}#standings"
        link = nodes.reference("", f"{text}.", refuri=legend, classes=["standing-label"])
        paragraph.insert(0, link)
        paragraph["classes"] += ["standing", f"standing-{standing}"]


def _capitalise(paragraph: nodes.paragraph) -> None:
    first = next(text for text in paragraph.findall(nodes.Text) if text.strip())
    first.parent.replace(first, nodes.Text(re.sub(r"\w", lambda m: m[0].upper(), first, count=1)))


def _opens_a_rule(paragraph: nodes.paragraph) -> bool:
    section = paragraph.parent
    return (
        isinstance(section, nodes.section)
        and isinstance(section.parent, nodes.section)  # a chapter's id comes from its title
        and section.children[1] is paragraph
        and section["ids"][0].startswith(RULE_PREFIXES)
    )


class OutputLinks(SphinxTransform):
    """Points the links in stored outputs, written for JupyterLab, at the site's pages."""

    default_priority = 215

    def apply(self, **_: Any) -> None:
        """Rewrite each link to a notebook."""
        for raw in self.document.findall(nodes.raw):
            html = re.sub(r'(href="[\w-]+)\.ipynb#', r"\1.html#", raw.astext())
            raw[:] = [nodes.Text(html)]


class FoldedCode(SphinxTransform):
    """Moves each cell's code under its output and folds it: the reader came for the game."""

    default_priority = 220

    def apply(self, **_: Any) -> None:
        """Wrap the code in a `details` element, which needs no script."""
        t = translator(self.config.language)
        # In the cookbook the code is open, and comes first.
        is_the_point = edition_of(self.config).our_chapter(self.env.docname) == "cookbook"
        opening = (
            f'<details class="example-code"{" open" * is_the_point}>'
            f"<summary>{escape(t('site.code'))}</summary>"
        )
        closing = (
            f'<button type="button" class="hq-button edit-code">{escape(t("site.edit"))}</button>'
            "</details>"
        )
        for code in list(self.document.findall(nodes.container)):
            if code.get("nb_element") == "cell_code_source":
                cell = code.parent
                cell.remove(code)
                at = 0 if is_the_point else len(cell)
                before, after = (nodes.raw("", html, format="html") for html in (opening, closing))
                cell[at:at] = [before, code, after]
