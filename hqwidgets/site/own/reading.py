"""Reads a book's `_config.yml` and `_toc.yml`, and refuses by name whatever would be ignored."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from sphinx.util.matching import patfilter
from sphinx_external_toc.api import SiteMap
from sphinx_external_toc.parsing import MalformedError, parse_toc_data

from hqwidgets.locales import LANGUAGES
from hqwidgets.site.books import OURS, Book, Edition, our_chapters
from hqwidgets.site.sources import SiteError, files_in, text_of

CONFIG, CONTENTS = "_config.yml", "_toc.yml"
SUFFIXES = (".ipynb", ".md", ".rst")
SETTINGS: dict[str, type] = {
    "title": str,
    "author": str,
    "language": str,
    "only_build_toc_files": bool,
    "execute.timeout": int,
    "parse.myst_enable_extensions": list,
    "parse.myst_substitutions": dict,
}
MARKDOWN = (
    *("amsmath", "colon_fence", "deflist", "dollarmath", "html_image"),
    *("linkify", "strikethrough", "substitution", "tasklist"),
)
# Where an author's book differs from our `_config.yml`.
SPHINX = {
    "external_toc_exclude_missing": False,
    "html_math_renderer": "mathml",
    "myst_dmath_allow_digits": False,  # "5$ or 20$" is no formula
    "myst_heading_anchors": 6,
    "numfig": True,
    "suppress_warnings": [
        "myst.domains",
        "myst.header",
        "myst.strikethrough",
        "misc.highlighting_failure",
    ],
}


def edition_folders(folder: Path) -> list[Path]:
    """The folder itself if it has contents, or else one folder for each language."""
    if (folder / CONTENTS).is_file():
        return [folder]
    return [folder / lang for lang in LANGUAGES if (folder / lang / CONTENTS).is_file()]


def read_book(folder: Path) -> Book:
    """The book in `folder`."""
    folders = edition_folders(folder)
    if not folders:
        raise SiteError("no-book", path=folder)
    return Book(
        folder, tuple(_edition(each, "" if each == folder else each.name) for each in folders)
    )


def source_of(folder: Path, document: str) -> Path:
    """The file of one of the author's documents."""
    found = [path for each in SUFFIXES if (path := folder / f"{document}{each}").is_file()]
    if len(found) > 1:
        raise SiteError("two-sources", first=found[0], second=found[1])
    return found[0]


def unlisted(edition: Edition) -> list[str]:
    """Chapters that the author has written, and that the contents do not name."""
    left = set(_documents(edition.folder)) - set(edition.listed)
    return sorted(each for each in left if Path(each).name.upper() not in ("README", "LICENSE"))


def _edition(folder: Path, named_for: str) -> Edition:
    config = _settings(folder / CONFIG) if (folder / CONFIG).is_file() else {}
    lang = named_for or config.get("language", "en")
    if lang not in LANGUAGES or config.get("language", lang) != lang:
        choices = [named_for] if named_for else list(LANGUAGES)
        raise SiteError("wrong-language", path=folder / CONFIG, choices=choices)
    if (folder / OURS).exists():
        raise SiteError("our-folder", path=folder / OURS)
    if extra := [path for path in files_in(folder / "_static") if path.suffix in (".css", ".js")]:
        raise SiteError("own-styles", path=extra[0])
    return Edition(
        lang,
        folder,
        config.get("title") or (folder.parent if named_for else folder).resolve().name,
        is_own=True,
        listed=_listed(folder, lang),
        author=config.get("author", ""),
        timeout=config.get("execute.timeout", Edition.timeout),
        sphinx={
            **SPHINX,
            "myst_enable_extensions": [*MARKDOWN, *config.get("parse.myst_enable_extensions", ())],
            "myst_substitutions": config.get("parse.myst_substitutions", {}),
        },
    )


def _yaml(path: Path) -> Any:
    try:
        data = yaml.safe_load(text_of(path)) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise SiteError("bad-yaml", path=path, line=mark.line + 1 if mark else 1) from None
    if not isinstance(data, dict):
        raise SiteError("bad-yaml", path=path, line=1)
    return data


def _settings(path: Path) -> dict[str, Any]:
    settings = dict(_flattened(_yaml(path)))
    if unknown := [name for name in settings if name not in SETTINGS]:
        raise SiteError("unknown-settings", path=path, names=unknown, known=list(SETTINGS))
    for name, value in settings.items():
        if not isinstance(value, SETTINGS[name]):
            raise SiteError("bad-setting", path=path, name=name, kind=SETTINGS[name].__name__)
    return settings


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and f"{prefix}{key}" not in SETTINGS:
            yield from _flattened(value, f"{prefix}{key}.")
        elif value is not None:
            yield f"{prefix}{key}", value


def _documents(folder: Path) -> list[str]:
    files = (path.relative_to(folder) for path in files_in(folder) if path.suffix in SUFFIXES)
    return [path.with_suffix("").as_posix() for path in files]


def _listed(folder: Path, lang: str) -> tuple[str, ...]:
    path = folder / CONTENTS
    try:
        contents: SiteMap = parse_toc_data(_yaml(path))
    except (MalformedError, TypeError, ValueError) as error:
        raise SiteError("bad-contents", path=path, reason=str(error)) from None
    known = [*_documents(folder), *(OURS + name for name in our_chapters(lang))]
    names = [
        name.rpartition(".")[0] if name.endswith(SUFFIXES) else name
        for name in (contents.root.docname, *contents)
    ]
    for name in (each for each in names if each not in known):
        alike = [OURS + name] if OURS + name in known else get_close_matches(name, known, 1)
        raise SiteError(
            "no-chapter-but" if alike else "no-chapter", path=path, name=name, alike=alike
        )
    if names[0].startswith(OURS):
        raise SiteError("our-root", path=path)
    names += [name for pattern in contents.globs() for name in patfilter(known, pattern)]
    return tuple(dict.fromkeys(names))
