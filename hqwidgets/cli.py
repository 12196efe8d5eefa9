"""The `hqwidgets` command."""

import argparse
import locale
import os
import shlex
import subprocess
import sys
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from urllib.parse import urljoin

import platformdirs

from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.site import build, lab, output, server
from hqwidgets.site.books import Book, our_book
from hqwidgets.site.own import previewing, reading, starting
from hqwidgets.site.sources import SiteError
from hqwidgets.storage import starting_point

DEFAULT_PORT = 8000
HIGHEST_PORT = 65535


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    ours, jupyters = _split(list(sys.argv[1:] if argv is None else argv))
    options = _parser().parse_args(ours, argparse.Namespace(for_jupyter=jupyters))
    return _attempt(partial(options.run, options))


def _attempt(task: Callable[[], int | None]) -> int:
    """Its exit status. What the user can put right is told without a traceback."""
    try:
        return task() or 0
    except SiteError as error:
        print(error.told(_t()), file=sys.stderr, flush=True)
    except OSError as error:
        print(_t()("cli.cannot-write", path=error.filename, reason=error.strerror), file=sys.stderr)
    return 1


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """`lab` has no options of its own, so from the first one on they are JupyterLab's."""
    options = (at for at, word in enumerate(words) if word.startswith("-"))
    first = next(options, len(words))
    if words[:1] != ["lab"] or words[first:] in (["-h"], ["--help"]):
        return words, []
    return words[:first], words[first:]


def _parser() -> argparse.ArgumentParser:
    t = _t()
    parser = argparse.ArgumentParser(prog="hqwidgets", description=t("site.subtitle"))
    parser.add_argument("--version", action="version", version=version("hqwidgets"))
    commands = parser.add_subparsers(required=True, metavar="{new,serve,build,lab}")
    fresh, serve, site, notebooks = (
        commands.add_parser(name, help=t(f"cli.help.{name}"))
        for name in ("new", "serve", "build", "lab")
    )
    folder: dict[str, Any] = {"type": Path, "metavar": "DIR"}

    fresh.add_argument("folder", **folder, help=t("cli.help.new-folder"))
    fresh.add_argument("--title", help=t("cli.help.title"))
    fresh.add_argument(
        "--lang", choices=[*LANGUAGES, "both"], default=t.lang, help=t("cli.help.lang")
    )
    fresh.set_defaults(run=_new)

    serve.add_argument("folder", **folder, nargs="?", help=t("cli.help.book"))
    serve.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help=t("cli.help.port")
    )
    serve.add_argument("--no-browser", action="store_true", help=t("cli.help.no-browser"))
    serve.set_defaults(run=_serve)

    site.add_argument("folder", **folder, nargs="?", help=t("cli.help.book"))
    site.add_argument("--out", type=Path, metavar="SITE", help=t("cli.help.out"))
    site.set_defaults(run=_build)

    for each in (fresh, serve, site):
        each.add_argument("--with", dest="save", type=Path, help=t("cli.help.with"))
        each.add_argument("--secrets", action="store_true", help=t("cli.help.secrets"))

    notebooks.add_argument(
        "folder", **folder, nargs="?", default="hqwidgets-chapters", help=t("cli.help.folder")
    )
    notebooks.set_defaults(run=_lab)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(_t()("errors.whole", low=0, high=HIGHEST_PORT))
    return int(text)


def _start(options: argparse.Namespace) -> str | None:
    """The starting point that the options ask for."""
    if options.secrets and not options.save:
        raise SiteError("secrets-alone")
    if options.save and not options.folder:
        raise SiteError("with-needs-book")
    return options.save and starting.taken_from(options.save, _say, with_secrets=options.secrets)


def _read(folder: Path | None) -> Book:
    return reading.read_book(folder) if folder else our_book()


def _book(options: argparse.Namespace) -> Book:
    """The book that they name, with any new starting point in its folder."""
    book = _read(options.folder)
    if start := _start(options):
        starting.replace(book.folder / starting_point.FILE, start, options.save)
    return book


def _new(options: argparse.Namespace) -> None:
    from hqwidgets.site.own import new  # noqa: PLC0415 - nbformat takes seconds to import

    langs = LANGUAGES if options.lang == "both" else [options.lang]
    title = options.title or options.folder.resolve().name
    new.write(options.folder, langs, title, partial(_start, options), _say)
    _say("made", path=options.folder, dir=shlex.quote(str(options.folder)))


def _serve(options: argparse.Namespace) -> None:
    book = _book(options)
    name = previewing.name_for(book.folder) if book.is_own else ""
    site = platformdirs.user_cache_path("hqwidgets") / (name or "site")
    # It listens first, so that a busy port is told at once.
    with server.listen(site, options.port, name) as httpd, TemporaryDirectory() as folder:
        preview, changes = Path(folder) if book.is_own else None, previewing.changes(book.folder)
        if not output.is_current(site, build.fingerprint(book)):
            build.build(site, _say, book, preview=preview)
        url = urljoin(f"http://{server.HOST}:{httpd.server_port}/", name and f"{name}/")
        Thread(target=httpd.serve_forever, daemon=True).start()
        _say("previewing" if book.is_own else "serving", url=url)
        if not options.no_browser:
            webbrowser.open(url)

        def rebuild() -> None:
            build.build(site, _say, _read(options.folder), preview=preview)
            _say("rebuilt")

        with suppress(KeyboardInterrupt):
            for _ in changes:
                if _attempt(rebuild):
                    output.mark_failed(site)
        httpd.shutdown()


def _build(options: argparse.Namespace) -> None:
    out = options.out or Path(options.folder or "", "_build", "site")
    build.build(out, _say, _book(options))
    _say("built", path=out)


def _lab(options: argparse.Namespace) -> int:
    if not (front := lab.first_notebook(options.folder, _t().lang)):
        copied, kept = lab.copy_chapters(options.folder)
        _say("chapters", path=options.folder, copied=copied, kept=kept)
    command = [
        *lab.lab_command(options.folder, front or f"{_t().lang}/index.ipynb"),
        *options.for_jupyter,
    ]
    if os.name == "posix":
        os.execv(command[0], command)  # so that signals reach JupyterLab itself
    with subprocess.Popen(command) as jupyter:
        while True:
            with suppress(KeyboardInterrupt):  # JupyterLab hears Ctrl+C too, and asks to confirm
                return jupyter.wait()


def _say(key: str, **values: object) -> None:
    print(_t()(f"cli.{key}", **values), flush=True)


def _t() -> Translator:
    """Spanish if that is the system's language, and otherwise English."""
    names = [*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.getlocale()[0]]
    name = next(filter(None, names), "").lower()
    return translator("es" if name.startswith(("es", "spanish")) else "en")
