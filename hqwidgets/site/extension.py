"""The Sphinx extension that `_config.yml` loads."""

import re
import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from hqwidgets.locales import translator
from hqwidgets.site import cells, players, sections
from hqwidgets.site.assets import Assets
from hqwidgets.site.books import Printing, our_edition
from hqwidgets.site.chapters import FoldedCode, OutputLinks, StableAnchors, Standings
from hqwidgets.site.own import writing
from hqwidgets.site.pages import FlatBuilder, edition_of
from hqwidgets.site.terms import MarkedTerms

NOTICE_WORDS = (
    *("old-browser", "no-wasm", "cut-off", "download", "new-edition", "ended", "overdue"),
    *("unreadable", "erased", "link-damaged", "home-screen", "not-built"),
    *("retry", "restart", "reload", "do-without", "close"),
)


def setup(app: Sphinx) -> dict[str, Any]:
    """Register the theme, the transforms and the page's context."""
    app.add_config_value("hq_printing", None, "env", types=[Printing])
    # Jupyter Book sets these for extensions that we leave out, and Sphinx warns of unknown names.
    for unused in ("comments_config", "use_jupyterbook_latex"):
        app.add_config_value(unused, None, "")
    app.add_builder(FlatBuilder, override=True)
    app.add_html_theme("rulebook", str(Path(__file__).parent / "theme"))
    for transform in (StableAnchors, Standings, OutputLinks, FoldedCode, MarkedTerms):
        app.add_transform(transform)
    cells.connect(app)
    writing.connect(app)
    app.connect("config-inited", _configure)
    app.connect("env-updated", _adopt_orphans)
    app.connect("html-page-context", _describe_page)
    app.connect("html-collect-pages", players.pages)
    app.connect("html-collect-pages", lambda _: [("search", {}, "search.html")])
    app.connect("build-finished", _finish)
    return {"parallel_read_safe": True}


def _configure(app: Sphinx, config: Config) -> None:
    """Under plain `jupyter-book build`, the source folder's name says which edition it is."""
    config.hq_printing = printing = config.hq_printing or Printing(
        our_edition(Path(app.srcdir).name)
    )
    t = translator(printing.edition.lang)
    config.language = t.lang
    config.project = config.html_title = printing.edition.title
    config.html_context.update(
        notices={word: t(f"notice.{word}") for word in NOTICE_WORDS},
        t=t,
        printing=printing,
        edition=printing.edition,
        assets=Assets.current(),
        site_root="../" if printing.whole_site else "",
    )


def _adopt_orphans(app: Sphinx, env: BuildEnvironment) -> None:
    """A book of one's own need not list all our chapters."""
    if edition_of(app.config).is_own:
        for document in env.found_docs:
            env.metadata[document]["orphan"] = True


def _describe_page(app: Sphinx, document: str, _: str, context: dict[str, Any], __: object) -> None:
    """Styles and scripts know our chapters by name, so an author's never passes for one."""
    edition = edition_of(app.config)
    page = edition.pages.get(document, document)
    is_authors = document in edition.written
    twins = (
        (translator(twin.lang), page if page in (*twin.pages.values(), "search") else "index")
        for twin in app.config.hq_printing.twins
    )
    context.update(
        page=page,
        chapter=f"own-{page}" if is_authors else edition.our_chapter(document) or document,
        twins=list(twins),
    )
    if "body" in context:  # Sphinx's Spanish lacks these
        title = f'title="{translator(edition.lang)("site.permalink")}"'
        context["body"] = re.sub(r'title="Link to this \w+"', title, context["body"])


def _finish(app: Sphinx, failure: Exception | None) -> None:
    if failure or app.builder.format != "html":
        return
    out, edition = Path(app.outdir), edition_of(app.config)
    sections.write(out, edition)
    for document, page in edition.pages.items():
        if (notebook := Path(app.srcdir, f"{document}.ipynb")).is_file():
            shutil.copyfile(notebook, out / f"{page}.ipynb")
    shutil.rmtree(out / "_static", ignore_errors=True)  # the theme uses none of Sphinx's styles
    if not app.config.hq_printing.whole_site:
        Assets.current().write(out)
