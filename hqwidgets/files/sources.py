"""Getting at a file's bytes and text, and telling what kind of file it is."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import IO, Any

from hqwidgets.locales import ToldError
from hqwidgets.resolver import InputError
from hqwidgets.storage.envelope import MEGABYTE, check_size, refused

Source = str | PathLike[str] | bytes | IO[Any]

LARGEST_TABLE = 5 * MEGABYTE

_SIGNATURES = {
    b"PK\x03\x04": "zip",
    b"\xd0\xcf\x11\xe0": "old-office",
    b"%PDF": "pdf",
    b"{\\rtf": "document",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"GIF8": "picture",
    b"RIFF": "picture",
}
EDITORS_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"),
)
# Excel also has "CSV (Macintosh)" and "CSV (MS-DOS)".
_ENCODINGS = (*EDITORS_ENCODINGS, "mac-roman", "cp850")


def taken(source: Source, most: int) -> tuple[bytes, str]:
    """The bytes and the name of a path, bytes or an open file, which has at most `most`."""
    if isinstance(source, str | PathLike):
        with Path(source).open("rb") as file:
            return taken(file, most)
    if not isinstance(source, bytes) and not hasattr(source, "read"):
        raise InputError("kind", "file", "a path, bytes or an open file", {"kind": "Path"})
    data = source if isinstance(source, bytes) else source.read(most + 1)
    data = data.encode() if isinstance(data, str) else data
    check_size(len(data), most)
    return data, str(getattr(source, "name", ""))


@contextmanager
def told_in(lang: str) -> Iterator[None]:
    """Whatever is refused in here says why in that language."""
    try:
        yield
    except InputError as error:
        raise ToldError.of(error, lang) from None


def binary_kind(data: bytes) -> str | None:
    """What a file that is not text is, going by its first bytes."""
    return next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)


def as_text(data: bytes, encodings: Sequence[str]) -> str:
    """In whichever of those it was saved with."""
    import chardet  # noqa: PLC0415 - the browser fetches it only when a file is opened

    data = data.removesuffix(b"\x1a")  # how DOS ends a file
    sample = data.removeprefix(b"BM")  # HQ2's game master, and to chardet a bitmap's signature
    found = chardet.detect(sample, include_encodings=encodings, max_bytes=len(data) + 1)
    if not found["encoding"]:
        raise refused("not-text", "a text file")
    try:
        return data.decode(found["encoding"]).lstrip("\ufeff")
    except UnicodeDecodeError:  # chardet vouches for all but the last character
        raise refused("file-cut-short", "a whole file") from None


def decoded(data: bytes) -> str:
    """The text of a file that a game master brings."""
    text = as_text(data, _ENCODINGS)
    if not text.strip():
        raise refused("file-empty", "a file that is not empty")
    # What is copied from a chat or a wiki may come in a code fence.
    if text.startswith("```") and text.find("```", 3) == len(text.rstrip()) - 3:
        return "\n" + text.partition("\n")[2].rstrip().removesuffix("```")
    return text


def some(items: Sequence[object], most: int) -> str:
    """A list for a warning, which stops at `most`."""
    return ", ".join(map(str, items[:most])) + "…" * (len(items) > most)


def folded(text: str) -> str:
    """Lower case, with no accents and single spaces: for comparing what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
