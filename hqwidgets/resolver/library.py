"""The effects, weapons and armour that a GM keeps by name.

Sheets, rows and weapons hold copies, so any value stands alone. A change is carried to its copies.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, Protocol, TypeVar

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, several
from hqwidgets.resolver.effects import OwnEffect
from hqwidgets.resolver.errors import InputError

# The fields of a game's `Rules` that hold them. They change nothing until a copy is in play.
SHELVES = ("effects", "weapons", "armour")


class Named(Protocol):
    """Something that may be kept."""

    @property
    def name(self) -> str:
        """No other of its kind has the same, whatever the case of its letters."""


N = TypeVar("N", bound=Named)
T = TypeVar("T")


def shelved(field: str, values: object, kind: type[N]) -> tuple[N, ...]:
    """One of the `SHELVES`, checked."""
    kept, names = several(field, values, kind, limits.EFFECTS), set()
    for name in (each.name for each in kept):
        if not name:
            raise InputError("no-name", field, "a name for each")
        if name.casefold() in names:
            raise InputError("name-taken", field, f"only one named {name!r}", {"name": name})
        names.add(name.casefold())
    return kept


def shelves(rules: Any) -> dict[str, tuple[Any, ...]]:
    """Those that one game's rules have."""
    return {name: getattr(rules, name) for name in SHELVES if hasattr(rules, name)}


def unstocked(rules: T) -> T:
    """One game's rules, with nothing on them."""
    return evolved(rules, **dict.fromkeys(shelves(rules), ()))


def rewritten(value: T, kind: type[N], change: Callable[[N], N | None]) -> T:
    """With a change to each value of that kind, however deep it lies. `None` takes it away."""
    found: Any = value
    if isinstance(value, kind):
        found = change(value)
    elif isinstance(value, tuple) and value and is_dataclass(value[0]):
        items = [rewritten(each, kind, change) for each in value]
        if any(new is not old for new, old in zip(items, value, strict=True)):
            found = tuple(filter(None, items))
    elif changes := {
        n: new for n, p in _parts(value) if (new := rewritten(p, kind, change)) is not p
    }:
        found = replace(found, **changes)
    return found  # type: ignore[no-any-return]


def _parts(value: Any) -> Iterator[tuple[str, Any]]:
    for each in fields(value) if is_dataclass(value) else ():
        if not isinstance(part := getattr(value, each.name), int | str | None):
            yield each.name, part


def following(value: T, old: N, new: N | None) -> T:
    """With `new` for each copy of `old`, or with none of them."""

    def change(copy: Any) -> Any:
        if copy.name != old.name:
            return copy
        return new.in_place_of(copy, old) if isinstance(new, OwnEffect) else new  # type: ignore[arg-type]

    return rewritten(value, type(old), change)


def holds(value: object, kept: Named) -> bool:
    """Whether a copy lies anywhere in it."""
    return following(value, kept, None) is not value


def without_secret_effects(value: T) -> T:
    """As the players may see some rules, or a hero's sheet."""
    return rewritten(value, OwnEffect, lambda each: None if each.secret else each)
