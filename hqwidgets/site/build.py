"""Builds both editions and their shared assets into one static site."""

import io
import shutil
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import redirect_stderr
from multiprocessing import get_context
from pathlib import Path

import jinja2
from sphinx.util.console import strip_colors

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.site import offline, output
from hqwidgets.site.assets import Assets
from hqwidgets.site.sources import BOOK, CONFIG, PACKAGE, SiteError, digest, files_in

# Told of each stage by its key under `cli` in the locales, and the values for that message.
Progress = Callable[..., None]


def fingerprint() -> str:
    """Changes whenever anything that goes into the site does."""
    return digest([CONFIG, *files_in(BOOK), *files_in(PACKAGE)])


def build(out: Path, progress: Progress = lambda *_, **__: None) -> None:
    """Write the site to `out`. If anything fails, `out` is left as it was."""
    assets, sources = Assets.current(), fingerprint()
    output.check_folder(out)
    with tempfile.TemporaryDirectory(prefix="hqwidgets-") as folder:
        scratch = Path(folder)
        site = scratch / "site"
        progress("building")
        # Sphinx keeps global state, so each edition gets a process of its own.
        with ProcessPoolExecutor(len(LANGUAGES), get_context("spawn")) as pool:
            jobs = {pool.submit(_build_edition, lang, scratch / lang): lang for lang in LANGUAGES}
            for job in as_completed(jobs):
                if problems := job.result():
                    raise SiteError("build-failed", log=problems)
                shutil.move(scratch / jobs[job] / "html", site / jobs[job])
                progress("built-edition", folder=jobs[job])
        progress("copying")
        assets.write(site)
        (site / "index.html").write_text(_chooser(assets), encoding="utf-8")
        (site / ".nojekyll").touch()  # so that GitHub Pages serves the files as they are
        offline.write(site, assets)
        output.install(site, out, sources)


def _build_edition(lang: str, scratch: Path) -> str:
    """Run Jupyter Book on one language. Returns what went wrong, if anything did."""
    from jupyter_book.sphinx import build_sphinx  # noqa: PLC0415 - slow, and only needed here

    with redirect_stderr(io.StringIO()) as log:
        failed = build_sphinx(
            BOOK / lang,
            scratch / "html",
            noconfig=True,
            path_config=CONFIG,
            confoverrides={
                "language": lang,
                "hq_whole_site": True,
                "external_toc_path": (BOOK / lang / "_toc.yml").as_posix(),
                "latex_individualpages": False,
            },
            warningiserror=True,
            keep_going=True,
            quiet=True,
        )
    return (strip_colors(log.getvalue()) or repr(failed)) if failed else ""


def _chooser(assets: Assets) -> str:
    source = (Path(__file__).parent / "theme" / "chooser.html").read_text(encoding="utf-8")
    template: jinja2.Template = jinja2.Template(source, autoescape=True)
    return template.render(assets=assets, editions=[translator(lang) for lang in LANGUAGES])
