"""The `hqwidgets` command."""

import argparse
import locale
import os
import subprocess
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import platformdirs

from hqwidgets.locales import Translator, translator
from hqwidgets.site import build, lab, output, server
from hqwidgets.site.sources import SiteError

DEFAULT_PORT = 8000
HIGHEST_PORT = 65535


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    ours, jupyters = _split(list(sys.argv[1:] if argv is None else argv))
    options = _parser().parse_args(ours, argparse.Namespace(for_jupyter=jupyters))
    try:
        status: int = options.run(options)
    except SiteError as error:
        print(_t()(f"cli.{error.key}", **error.values), file=sys.stderr)
        return 1
    except OSError as error:
        print(_t()("cli.cannot-write", path=error.filename, reason=error.strerror), file=sys.stderr)
        return 1
    return status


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
    commands = parser.add_subparsers(required=True, metavar="{serve,build,lab}")

    serve = commands.add_parser("serve", help=t("cli.help.serve"))
    serve.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help=t("cli.help.port")
    )
    serve.add_argument("--no-browser", action="store_true", help=t("cli.help.no-browser"))
    serve.set_defaults(run=_serve)

    site = commands.add_parser("build", help=t("cli.help.build"))
    site.add_argument("--out", type=Path, required=True, metavar="DIR", help=t("cli.help.out"))
    site.set_defaults(run=_build)

    notebooks = commands.add_parser("lab", help=t("cli.help.lab"))
    notebooks.add_argument(
        "folder",
        type=Path,
        nargs="?",
        default="hqwidgets-chapters",
        metavar="DIR",
        help=t("cli.help.folder"),
    )
    notebooks.set_defaults(run=_lab)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(_t()("errors.whole", low=0, high=HIGHEST_PORT))
    return int(text)


def _serve(options: argparse.Namespace) -> int:
    site = platformdirs.user_cache_path("hqwidgets") / "site"
    with server.listen(site, options.port) as httpd:  # first, so that a busy port is told at once
        if not output.is_current(site, build.fingerprint()):
            build.build(site, _say)
        url = f"http://{server.HOST}:{httpd.server_port}/"
        _say("serving", url=url)
        if not options.no_browser:
            webbrowser.open(url)
        with suppress(KeyboardInterrupt):
            httpd.serve_forever()
    return 0


def _build(options: argparse.Namespace) -> int:
    build.build(options.out, _say)
    _say("built", path=options.out)
    return 0


def _lab(options: argparse.Namespace) -> int:
    copied, kept = lab.copy_chapters(options.folder)
    _say("chapters", path=options.folder, copied=copied, kept=kept)
    command = [*lab.lab_command(options.folder, _t().lang), *options.for_jupyter]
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
