"""The language that new widgets and printed results speak unless they are given one."""

import re
from pathlib import Path

from hqwidgets.locales import LANGUAGES, Language
from hqwidgets.resolver.checks import one_of


def edition_here() -> Path | None:
    """The folder with a book's contents, if Python was started in it or below it."""
    folder = Path.cwd()
    return next((f for f in (folder, *folder.parents) if (f / "_toc.yml").is_file()), None)


def _language_here() -> Language:
    """A chapter speaks its book's language alike in JupyterLab, in the build and under nbval."""
    if (edition := edition_here()) is None:
        return "en"
    config = edition / "_config.yml"
    settings = config.read_text("utf-8-sig", "replace") if config.is_file() else ""
    named = re.search(r"^language *: *['\"]?(\w+)", settings, re.MULTILINE)
    return "es" if (named[1] if named else edition.name) == "es" else "en"


_default = _language_here()


def set_language(lang: str) -> None:
    """Make "en" or "es" the language of the widgets and tables created from now on."""
    global _default  # noqa: PLW0603
    _default = one_of("lang", lang, LANGUAGES)


def language(lang: object = None) -> Language:
    """`lang`, checked, or the default if it is `None`."""
    return _default if lang is None else one_of("lang", lang, LANGUAGES)
