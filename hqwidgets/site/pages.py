"""Sphinx's HTML builder, with every page directly in its edition's folder."""

from pathlib import Path

from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config

from hqwidgets.site.books import Edition


def edition_of(config: Config) -> Edition:
    """The edition that is being built."""
    edition: Edition = config.hq_printing.edition
    return edition


class FlatBuilder(StandaloneHTMLBuilder):
    """Widgets, search and previews all link by a page's name alone, wherever its source lies."""

    search = False  # the book has its own

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:  # noqa: ARG002
        """The address of a document's page."""
        return f"{edition_of(self.config).pages.get(docname, docname)}.html"

    def get_outfilename(self, pagename: str) -> str:
        """Where it is written."""
        return str(Path(self.outdir, self.get_target_uri(pagename)))
