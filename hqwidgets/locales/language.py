"""The language that new widgets speak unless they are given one."""

from hqwidgets.locales import LANGUAGES, Language
from hqwidgets.resolver.checks import one_of

_default: Language = "en"


def set_language(lang: str) -> None:
    """Make "en" or "es" the language of the widgets and tables created from now on."""
    global _default  # noqa: PLW0603
    _default = one_of("lang", lang, LANGUAGES)


def language(lang: object = None) -> Language:
    """`lang`, checked, or the default if it is `None`."""
    return _default if lang is None else one_of("lang", lang, LANGUAGES)
