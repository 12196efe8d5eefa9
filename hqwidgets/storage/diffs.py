"""The difference between two JSON values, which can be applied in either direction.

That is how a fight is undone and redone without resolving anything again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hqwidgets.storage.codec import damaged

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Change:
    """The value `at` a path before and after. `None` is a field that is left out."""

    at: Path
    old: object = None
    new: object = None


def between(old: Any, new: Any, at: Path = ()) -> Iterator[Change]:
    """Every change from `old` to `new`."""
    if old is new or old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from between(old.get(key), new.get(key), (*at, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from between(*pair, (*at, index))
    else:
        yield Change(at, old, new)


def applied(value: Any, changes: Sequence[Change], *, forward: bool) -> Any:
    """A copy of `value` after the changes, or before them. They must have been made for it."""
    try:
        for change in changes:
            had, wanted = (change.old, change.new) if forward else (change.new, change.old)
            value = _swapped(value, change.at, had, wanted)
    except (LookupError, TypeError, RecursionError):
        raise damaged("log") from None
    return value


def _swapped(value: Any, at: Path, had: object, wanted: object) -> Any:
    if not at:
        if value != had:
            raise LookupError
        return wanted
    key: Any = at[0]
    if isinstance(value, list):
        return [*value[:key], _swapped(value[key], at[1:], had, wanted), *value[key + 1 :]]
    copy = {**value}
    if (part := _swapped(copy.pop(key, None), at[1:], had, wanted)) is not None:
        copy[key] = part
    return copy
