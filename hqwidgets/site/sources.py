"""Where the book's sources are, in a checkout and in an installed wheel."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
STATIC = PACKAGE / "static"

# A wheel carries its own copy of `_config.yml` and `book/`. A checkout has them at its root.
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
CONFIG = ROOT / "_config.yml"
BOOK = ROOT / "book"


class SiteError(Exception):
    """A problem that the user can put right. `key` names its message under `cli` in the locales."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values


def files_in(folder: Path) -> list[Path]:
    """Every file under `folder`, in a fixed order, without caches and checkpoints."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(
            part.startswith(".") or part in ("__pycache__", "_build")
            for part in path.relative_to(folder).parts
        )
    )


def digest(files: Iterable[Path]) -> str:
    """A short name for the files as they are now."""
    hashed = hashlib.sha256()
    for path in files:
        hashed.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return hashed.hexdigest()[:12]
