"""Builds a book's editions and their shared assets into one static site."""

import json
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import jinja2
from sphinx.util.console import strip_colors

from hqwidgets.locales import translator
from hqwidgets.site import offline, output
from hqwidgets.site.assets import Assets
from hqwidgets.site.books import Book, Printing, our_book
from hqwidgets.site.own import complaints, starting
from hqwidgets.site.sources import CONFIG, PACKAGE, Progress, SiteError, digest, files_in
from hqwidgets.storage import saves, starting_point

THEME = jinja2.Environment(loader=jinja2.FileSystemLoader(PACKAGE / "site/theme"), autoescape=True)


def fingerprint(book: Book) -> str:
    """Changes whenever anything that goes into the site does."""
    return digest([CONFIG, *files_in(book.folder), *files_in(PACKAGE)])


def build(
    out: Path,
    say: Progress = lambda *_, **__: None,
    book: Book | None = None,
    *,
    preview: Path | None = None,
) -> None:
    """Write the site to `out`. If anything fails, `out` is left as it was.

    A preview keeps its work in the folder `preview`, so that the next reads only what has changed.
    """
    book = book or our_book()
    assets, sources = Assets.current(), fingerprint(book)
    output.check_folder(out, apart_from=book.folder)
    with tempfile.TemporaryDirectory(prefix="hqwidgets-") as folder:
        scratch, site = Path(preview or folder).resolve(), Path(folder, "site")
        say("building")
        start = starting.published(book.folder, say)
        records = starting_point.records(start) if start else {}
        staged = _staged(book, scratch, say, store=not preview) if book.is_own else book
        printings = [
            Printing(
                each,
                tuple(e for e in staged.editions if e is not each),
                True,
                bool(preview),
                records,
            )
            for each in staged.editions
        ]
        for lang in _built_editions(book, printings, scratch):
            shutil.move(scratch / lang / "html", site / lang)
            say("built-edition", folder=lang)
        say("copying")
        assets.write(site)
        if start:
            (site / starting_point.FILE).write_text(saves.written(start), encoding="utf-8")
            (site / printings[0].start_file).write_text(json.dumps(records), encoding="utf-8")
        chooser = THEME.get_template("chooser.html").render(book=book, assets=assets, t=translator)
        (site / "index.html").write_text(chooser, encoding="utf-8")
        (site / ".nojekyll").touch()  # so that GitHub Pages serves the files as they are
        offline.write(site, book, assets)
        output.install(site, out, sources)


def _staged(book: Book, scratch: Path, say: Progress, *, store: bool) -> Book:
    from hqwidgets.site.own import staging  # noqa: PLC0415 - nbformat takes seconds to import

    return staging.stage(book, scratch / "book", say, store=store)


def _built_editions(book: Book, printings: list[Printing], scratch: Path) -> Iterator[str]:
    """Build the editions side by side. What they print is shown only if one of them fails."""
    with ExitStack() as running:
        jobs = []
        for printing in printings:
            folder = scratch / printing.edition.lang
            folder.mkdir(exist_ok=True)
            shutil.rmtree(folder / "html", ignore_errors=True)
            (folder / "printing").write_bytes(pickle.dumps(printing))
            command = [sys.executable, "-P", "-Xutf8", "-m", "hqwidgets.site.edition", str(folder)]
            log = running.enter_context((folder / "log").open("wb"))
            jobs.append(running.enter_context(subprocess.Popen(command, stdout=log, stderr=log)))
            running.callback(jobs[-1].kill)
        for edition, printing, job in zip(book.editions, printings, jobs, strict=True):
            if job.wait():
                said = strip_colors((scratch / edition.lang / "log").read_text(encoding="utf-8"))
                said = said.replace(f"{printing.edition.folder}{os.sep}", "")
                raise SiteError("build-failed", log=partial(complaints.worded, said, edition))
            yield edition.lang
