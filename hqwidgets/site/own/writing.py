"""What ordinary Jupyter Book writing needs of a site that has no script from anywhere else."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import PurePath
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from docutils import nodes
from docutils.utils.math import MathError
from docutils.utils.math.latex2mathml import tex2mathml
from sphinx.application import Sphinx
from sphinx.locale import admonitionlabels
from sphinx.transforms import SphinxTransform
from sphinx.util import logging
from sphinx.util.math import get_node_equation_number
from sphinx.writers.html5 import HTML5Translator

from hqwidgets.site.pages import edition_of

# `complaints` knows these warnings by their words, and translates them.
LOG = logging.getLogger(__name__)
# Docutils lines up the rows of a formula by itself, and knows only the inner environments.
OUTER_ENVIRONMENT = re.compile(r"\\(?:begin|end)\{(?:equation|align|gather|multline|split)\*?\}")
# To TeX, \frac12 is a half. Docutils would read a twelve.
BARE_DIGITS = re.compile(r"(frac|binom) *(\d)(\d)")
WORDY = 40  # a cell with more characters is never squeezed to a word a line
FETCHING = ("src", "srcset", "poster", "data", "background")


def connect(app: Sphinx) -> None:
    """Register all of it."""
    app.add_html_math_renderer("mathml", (_inline_maths, None), (_block_maths, None))
    for transform in (Uncommented, SelfContained, Dropdowns, WideTables, NamedTasks):
        app.add_transform(transform)


def _mathml(node: nodes.Element, *, as_block: bool) -> str:
    tex = BARE_DIGITS.sub(r"\1{\2}{\3}", OUTER_ENVIRONMENT.sub("", node.astext()))
    try:
        return str(tex2mathml(tex, as_block=as_block))
    except (MathError, IndexError):
        LOG.warning("cannot be set as maths: %s", " ".join(node.astext().split()), location=node)
        return ""


def _inline_maths(writer: HTML5Translator, node: nodes.math) -> None:
    writer.body.append(_mathml(node, as_block=False))
    raise nodes.SkipNode


def _block_maths(writer: HTML5Translator, node: nodes.math_block) -> None:
    number = f"<span>({get_node_equation_number(writer, node)})</span>" if node["number"] else ""
    opening = writer.starttag(node, "div", CLASS="formula", tabindex="0")
    writer.body.append(f"{opening}{_mathml(node, as_block=True)}{number}</div>")
    raise nodes.SkipNode


class Uncommented(SphinxTransform):
    """A game master's `<!-- aside -->` is for no reader, so it stays out of the page's source."""

    default_priority = 180

    def apply(self, **_: Any) -> None:
        """Take each out of the HTML that holds it."""
        for raw in self.document.findall(nodes.raw):
            raw[:] = [nodes.Text(re.sub(r"<!--.*?-->", "", raw.astext(), flags=re.DOTALL))]


class SelfContained(SphinxTransform):
    """Refuses whatever a reader's browser would have to fetch from outside the book."""

    default_priority = 190

    def apply(self, **_: Any) -> None:
        """Look at the pictures, and at the HTML in the text and in the outputs."""
        if edition_of(self.config).our_chapter(self.env.docname):
            return
        for image in list(self.document.findall(nodes.image)):
            if urlsplit(image["uri"]).netloc:
                LOG.warning("would call another host: %s", image["uri"], location=image)
                image.parent.remove(image)  # or Sphinx would fetch it, to learn its size
            elif not image["uri"].startswith("data:"):
                image["uri"] = unquote(image["uri"])  # which is how Markdown spells a space
                image["alt"] = image.get("alt") or PurePath(image["uri"]).stem
        for raw in self.document.findall(nodes.raw):
            for fault in _faults(raw.astext()):
                LOG.warning("%s", fault, location=raw)


def _faults(html: str) -> Iterator[str]:
    """Sphinx copies no file that only HTML names, and a script does not run on turning a page."""
    for tag in BeautifulSoup(f"<div>{html}</div>", "html.parser").find_all():
        names = (*FETCHING, *(() if tag.name == "a" else ("href", "xlink:href")))
        styles = f"{tag.get('style', '')} {tag.get_text() if tag.name == 'style' else ''}"
        addresses = [str(tag[name]) for name in names if tag.has_attr(name)]
        addresses += re.findall(r"""(?:url\(|@import\s+(?!url))\s*['"]?([^'")\s;]+)""", styles)
        for address in (each for each in addresses if not each.startswith(("data:", "#"))):
            if urlsplit(address).netloc:
                yield f"would call another host: {address}"
            else:
                yield f"is not supported as HTML: <{tag.name}> {address}"
        if tag.name == "script" and not addresses and tag.get("type") != "application/json":
            yield "is not supported as HTML: <script>"


class Dropdowns(SphinxTransform):
    """An admonition of the class `dropdown` stays shut until the reader opens it."""

    default_priority = 230

    def apply(self, **_: Any) -> None:
        """Make a `details` element of each."""
        for box in list(self.document.findall(nodes.Element)):
            if isinstance(box, nodes.Admonition) and "dropdown" in box["classes"]:
                has_title = isinstance(box[0], nodes.title)
                title = box.pop(0).astext() if has_title else str(admonitionlabels[box.tagname])
                opening = f'<details class="admonition"><summary>{escape(title)}</summary>'
                _wrap(box, opening, box.children, "</details>")


class WideTables(SphinxTransform):
    """An author's table may be wider than a phone, so it gets a box to scroll in."""

    default_priority = 230

    def apply(self, **_: Any) -> None:
        """The box takes the focus, so that a keyboard can scroll it."""
        if not edition_of(self.config).our_chapter(self.env.docname):
            for table in list(self.document.findall(nodes.table)):
                for cell in table.findall(nodes.entry):
                    cell["classes"] += ["wordy"] * (len(cell.astext()) > WORDY)
                _wrap(table, '<div class="wide" tabindex="0">', [table], "</div>")


class NamedTasks(SphinxTransform):
    """A screen reader says which task a checkbox stands for."""

    default_priority = 205

    def apply(self, **_: Any) -> None:
        """Name each after the words beside it."""
        for raw in self.document.findall(nodes.raw):
            if raw.astext().startswith('<input class="task-list-item-checkbox"'):
                words = (e.astext() for e in raw.parent.children if not isinstance(e, nodes.raw))
                named = f'<input aria-label="{escape("".join(words).strip())}"'
                raw[:] = [nodes.Text(raw.astext().replace("<input", named, 1))]


def _wrap(old: nodes.Element, opening: str, inside: list[nodes.Node], closing: str) -> None:
    before, after = (nodes.raw("", html, format="html") for html in (opening, closing))
    at = old.parent.index(old)
    old.parent[at : at + 1] = [before, *inside, after]
