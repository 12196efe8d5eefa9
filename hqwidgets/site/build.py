"""Builds both editions and their shared assets into one static site."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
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
        for lang in _built_editions(scratch):
            shutil.move(scratch / lang / "html", site / lang)
            progress("built-edition", folder=lang)
        progress("copying")
        assets.write(site)
        (site / "index.html").write_text(_chooser(assets), encoding="utf-8")
        (site / ".nojekyll").touch()  # so that GitHub Pages serves the files as they are
        offline.write(site, assets)
        output.install(site, out, sources)


def _built_editions(scratch: Path) -> Iterator[str]:
    """Build the editions side by side. What they print is shown only if one of them fails."""
    with ExitStack() as running:
        jobs = {}
        for lang in LANGUAGES:
            command = [sys.executable, "-P", "-Xutf8", "-m", "hqwidgets.site.edition", lang]
            log = running.enter_context((scratch / f"{lang}.log").open("wb"))
            job = subprocess.Popen([*command, scratch / lang / "html"], stdout=log, stderr=log)
            jobs[lang] = running.enter_context(job)
            running.callback(job.kill)
        for lang, job in jobs.items():
            if job.wait():
                said = (scratch / f"{lang}.log").read_text(encoding="utf-8")
                raise SiteError("build-failed", log=strip_colors(said))
            yield lang


def _chooser(assets: Assets) -> str:
    source = (Path(__file__).parent / "theme" / "chooser.html").read_text(encoding="utf-8")
    template: jinja2.Template = jinja2.Template(source, autoescape=True)
    return template.render(assets=assets, editions=[translator(lang) for lang in LANGUAGES])
