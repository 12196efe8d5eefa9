"""The Sphinx extension that `_config.yml` loads."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.site import cells, players, sections
from hqwidgets.site.assets import Assets
from hqwidgets.site.chapters import FoldedCode, OutputLinks, StableAnchors, Standings
from hqwidgets.site.terms import MarkedTerms

NOTICE_WORDS = (
    *("old-browser", "no-wasm", "cut-off", "download", "new-edition", "ended", "overdue"),
    *("unreadable", "erased", "link-damaged", "home-screen"),
    *("retry", "restart", "reload", "do-without", "close"),
)


def setup(app: Sphinx) -> dict[str, Any]:
    """Register the theme, the transforms and the page's context."""
    # True under `hqwidgets build`, where the editions lie side by side and share their assets.
    app.add_config_value("hq_whole_site", False, "html")
    # Jupyter Book sets these for extensions that we leave out, and Sphinx warns of unknown names.
    for unused in ("comments_config", "use_jupyterbook_latex"):
        app.add_config_value(unused, None, "")
    app.add_html_theme("rulebook", str(Path(__file__).parent / "theme"))
    for transform in (StableAnchors, Standings, OutputLinks, FoldedCode, MarkedTerms):
        app.add_transform(transform)
    app.connect("config-inited", _configure)
    cells.connect(app)
    app.connect("html-collect-pages", players.pages)
    app.connect("build-finished", _finish)
    return {"parallel_read_safe": True}


def _configure(app: Sphinx, config: Config) -> None:
    """One `_config.yml` serves both editions: the source folder's name is the language."""
    t = translator(Path(app.srcdir).name)
    config.language = t.lang
    config.project = config.html_title = t("site.title")
    twins = [translator(lang) for lang in LANGUAGES if lang != t.lang and config.hq_whole_site]
    config.html_context.update(
        notices={word: t(f"notice.{word}") for word in NOTICE_WORDS},
        t=t,
        twins=twins,
        assets=Assets.current(),
        site_root="../" if config.hq_whole_site else "",
    )


def _finish(app: Sphinx, failure: Exception | None) -> None:
    if failure or app.builder.format != "html":
        return
    out = Path(app.outdir)
    sections.write(out, translator(app.config.language))
    for notebook in Path(app.srcdir).glob("*.ipynb"):
        shutil.copyfile(notebook, out / notebook.name)
    # Sphinx's own search and styles, which the theme does not use.
    shutil.rmtree(out / "_static", ignore_errors=True)
    (out / "searchindex.js").unlink(missing_ok=True)
    if not app.config.hq_whole_site:
        Assets.current().write(out)
