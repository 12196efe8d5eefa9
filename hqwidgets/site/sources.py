"""Where the book's sources are, in a checkout and in an installed wheel."""

import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from hqwidgets.files.sources import EDITORS_ENCODINGS, as_text
from hqwidgets.locales import Translator
from hqwidgets.resolver import InputError

PACKAGE = Path(__file__).resolve().parent.parent
STATIC = PACKAGE / "static"

# A wheel carries its own copy of `_config.yml` and `book/`. A checkout has them at its root.
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
CONFIG = ROOT / "_config.yml"
BOOK = ROOT / "book"
# It lies in a built site, and lists what the build wrote.
MANIFEST = ".hqwidgets-site.json"

# Told of each stage by its key under `cli` in the locales, and the values for that message.
Progress = Callable[..., None]


class SiteError(Exception):
    """A problem that the user can put right. `key` names its message under `cli` in the locales.

    A value that has to be translated too is a function of the translator.
    """

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values

    def told(self, t: Translator) -> str:
        """The message."""
        return t(
            f"cli.{self.key}", **{n: v(t) if callable(v) else v for n, v in self.values.items()}
        )


def unreadable(path: Path, error: InputError) -> SiteError:
    """What one of the book's readers of files has refused."""
    return SiteError("unreadable", path=path, error=lambda t: t.error(error))


def files_in(folder: Path) -> list[Path]:
    """Every file under `folder`, in a fixed order, less what tools have made or installed there."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [each for each in folders if not _is_litter(Path(parent, each))]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(filter(Path.is_file, found))


def _is_litter(folder: Path) -> bool:
    return (
        folder.name.startswith(".")
        or folder.name in ("__pycache__", "_build", "node_modules")
        or any((folder / mark).exists() for mark in ("pyvenv.cfg", MANIFEST))
    )


def text_of(path: Path) -> str:
    """What an author wrote, however their editor saved it."""
    try:
        return as_text(path.read_bytes(), EDITORS_ENCODINGS).replace("\r\n", "\n")
    except InputError as error:
        raise unreadable(path, error) from None


def digest(files: Iterable[Path]) -> str:
    """A short name for the files as they are now."""
    hashed = hashlib.sha256()
    for path in files:
        hashed.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return hashed.hexdigest()[:12]
