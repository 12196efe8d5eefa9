"""The Sphinx extension that `_config.yml` loads."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.site.assets import Assets
from hqwidgets.site.chapters import FoldedCode, OutputLinks, StableAnchors, Standings


def setup(app: Sphinx) -> dict[str, Any]:
    """Register the theme, the transforms and the page's context."""
    # True under `hqwidgets build`, where the editions lie side by side and share their assets.
    app.add_config_value("hq_whole_site", False, "html")
    # Jupyter Book sets these for extensions that we leave out, and Sphinx warns of unknown names.
    for unused in ("comments_config", "use_jupyterbook_latex"):
        app.add_config_value(unused, None, "")
    app.add_html_theme("rulebook", str(Path(__file__).parent / "theme"))
    for transform in (StableAnchors, Standings, OutputLinks, FoldedCode):
        app.add_transform(transform)
    app.connect("config-inited", _configure)
    app.connect("build-finished", _write_assets)
    return {"parallel_read_safe": True}


def _configure(app: Sphinx, config: Config) -> None:
    """One `_config.yml` serves both editions: the source folder's name is the language."""
    t = translator(Path(app.srcdir).name)
    config.language = t.lang
    config.project = config.html_title = t("site.title")
    twins = [translator(lang) for lang in LANGUAGES if lang != t.lang and config.hq_whole_site]
    config.html_context.update(
        t=t, twins=twins, assets=Assets.current(), site_root="../" if config.hq_whole_site else ""
    )


def _write_assets(app: Sphinx, failure: Exception | None) -> None:
    if failure is None and app.builder.format == "html" and not app.config.hq_whole_site:
        Assets.current().write(Path(app.outdir))
