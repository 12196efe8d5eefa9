"""What the reader keeps: texts under keys, held by the page in IndexedDB or by a kernel in memory.

A `Shelf` lasts for one message. It collects that message's writes, which the host then makes all
at once or not at all. Keys that begin with `SCRATCH` are never stored, and go with the page.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from hqwidgets.resolver import InputError
from hqwidgets.storage import envelope

T = TypeVar("T")

SCRATCH = "~"


class NotFetchedError(LookupError):
    """The page must read `keys`, and then send the same message again."""

    def __init__(self, keys: list[str]) -> None:
        super().__init__(keys)
        self.keys = keys


class UnreadableError(InputError):
    """A stored record cannot be read. `field` is its key."""


@dataclass(frozen=True)
class Download:
    """A file for the reader to keep."""

    name: str
    type: str
    text: str


@dataclass
class Outbox:
    """All that a message hands to the host. A write of `None` deletes."""

    writes: dict[str, str | None] = field(default_factory=dict)
    download: Download | None = None
    link: str | None = None
    # What the download had no room for, as keys under `left-out`.
    left_out: list[str] = field(default_factory=list)
    # A file has replaced what was stored, so the widget must read it all again.
    restocked: bool = False


@dataclass(frozen=True)
class Shelf:
    """`known` is what the host has handed over, which is everything if `whole`."""

    known: Mapping[str, str | None] = field(default_factory=dict)
    whole: bool = True
    out: Outbox = field(default_factory=Outbox)
    prefix: str = ""

    def scratch(self) -> "Shelf":
        """A shelf that looks the same, and on which nothing is saved or overwritten."""
        return replace(self, prefix=SCRATCH)

    def want(self, *keys: str) -> None:
        """Ask for several keys in one trip."""
        full = (self.prefix + key for key in keys)
        missing = [key for key in full if key not in self.known and key not in self.out.writes]
        if missing and not self.whole:
            raise NotFetchedError(missing)

    def get(self, key: str) -> str | None:
        """The text at `key`, if there is any."""
        self.want(key)
        key = self.prefix + key
        return self.out.writes[key] if key in self.out.writes else self.known.get(key)

    def put(self, key: str, text: str | None) -> None:
        """Write a text, or with `None` delete one."""
        self.out.writes[self.prefix + key] = text

    def load(self, kind: type[T], key: str) -> T | None:
        """The value at `key`, if there is one."""
        text = self.get(key)
        try:
            return None if text is None else envelope.loaded(kind, text)
        except InputError as error:
            raise UnreadableError(error.code, key, error.accepts, error.limits) from error

    def store(self, key: str, value: object) -> None:
        """Write a value, or with `None` delete one."""
        self.put(key, None if value is None else envelope.dumped(value))
