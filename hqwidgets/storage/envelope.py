"""The envelope round whatever is stored: files, links and the browser's records.

Version 2 only adds to version 1. One that changes anything must bring older data up to date in
`opened`, before it is decoded.
"""

import json
from functools import lru_cache
from typing import Any, TypeVar

from hqwidgets.resolver import InputError
from hqwidgets.storage.codec import damaged, decode, encode

T = TypeVar("T")

FORMAT = "hqwidgets"
VERSION = 2
MEGABYTE = 1_000_000
LARGEST = 100 * MEGABYTE


def refused(code: str, accepts: str, **limits: object) -> InputError:
    """The error for a file that cannot be used."""
    return InputError(code, "file", accepts, limits)


def too_large(most: int) -> InputError:
    """The error for a file of more than `most` bytes."""
    megabytes = most // MEGABYTE
    return refused("file-too-large", f"a file of at most {megabytes} MB", megabytes=megabytes)


def check_size(size: int, most: int) -> None:
    """Refuse a file that is empty or too large."""
    if size > most:
        raise too_large(most)
    if not size:
        raise refused("file-empty", "a file that is not empty")


def parsed(data: str | bytes) -> Any:
    """The JSON in a text, or in a link's UTF-8. A file's bytes are `sources.decoded` first."""
    try:
        return json.loads(data.lstrip("\ufeff") if isinstance(data, str) else data)
    except json.JSONDecodeError as error:
        if error.doc.lstrip()[:1] not in ("{", "["):
            raise refused("not-json", "a JSON file") from None
        if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
            raise refused("file-cut-short", "a whole file, and this one is cut short") from None
        accepts = f"valid JSON at line {error.lineno}"
        raise refused("bad-syntax", accepts, line=error.lineno) from None
    except (ValueError, RecursionError):
        raise refused("not-json", "a JSON file") from None


def sealed(body: dict[str, Any]) -> str:
    """JSON values as a document."""
    document = {"format": FORMAT, "version": VERSION, **body}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def opened(data: str | bytes) -> dict[str, Any]:
    """The body of a document of ours, of this version or an older one."""
    document = parsed(data)
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise refused("foreign", "a file that was saved by hqwidgets")
    version = document.pop("version", None)
    if type(version) is not int or version < 1:
        raise damaged("version")
    if version > VERSION:
        raise refused("newer", f"version {VERSION} or older", version=version, known=VERSION)
    return document


def dumped(value: object) -> str:
    """A frozen value as a document."""
    return sealed({"value": encode(value)})


def loaded(kind: type[T], text: str) -> T:
    """The value that `dumped` wrote."""
    value: T = _remembered(kind, text)  # type: ignore[arg-type]
    return value


@lru_cache(maxsize=4)
def _remembered(kind: Any, text: str) -> Any:
    """A message starts again each time that it lacks a record, and a page's widgets share some."""
    return decode(kind, opened(text).get("value"))
