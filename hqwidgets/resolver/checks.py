"""Checks that return a clean value or raise `InputError`."""

from collections.abc import Iterable, Mapping, Sequence
from operator import index
from typing import SupportsIndex, TypeVar

from hqwidgets.resolver.errors import InputError

T = TypeVar("T")


def whole(field: str, value: object, low: int, high: int) -> int:
    """A whole number from `low` to `high`. 54.0 passes; `True` and "54" do not."""
    if type(value) is int and low <= value <= high:
        return value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    is_number = isinstance(value, SupportsIndex) and not isinstance(value, bool)
    if is_number and low <= (number := index(value)) <= high:  # type: ignore[arg-type]
        return number
    accepts = f"a whole number from {low} to {high}"
    raise InputError("whole", field, accepts, {"low": low, "high": high})


def one_of(field: str, value: object, options: Sequence[T]) -> T:
    """The option that equals `value`."""
    for option in options:
        if option == value:
            return option
    accepts = "one of " + ", ".join(map(repr, options))
    raise InputError("option", field, accepts, {"options": tuple(options)})


def some_of(field: str, values: object, options: Sequence[T]) -> tuple[T, ...]:
    """Any of `options`, each once and in their order. A lone string counts as one value."""
    if isinstance(values, tuple) and not values:
        return ()
    listed = [values] if isinstance(values, str) else several(field, values, object, len(options))
    chosen = [one_of(field, value, options) for value in listed]
    return tuple(option for option in options if option in chosen)


def flag(field: str, value: object) -> bool:
    """`True` or `False`, and nothing that is merely truthy."""
    if isinstance(value, bool):
        return value
    raise InputError("flag", field, "True or False")


def text(field: str, value: object, longest: int) -> str:
    """A string of at most `longest` characters."""
    if isinstance(value, str) and len(value) <= longest:
        return value
    raise InputError("text", field, f"text of at most {longest} characters", {"high": longest})


def instance(field: str, value: object, kind: type[T]) -> T:
    """A value of the given class."""
    if isinstance(value, kind):
        return value
    raise InputError("kind", field, f"a {kind.__name__}", {"kind": kind.__name__})


def several(field: str, values: object, kind: type[T], most: int) -> tuple[T, ...]:
    """At most `most` values of the given class, as a tuple."""
    if isinstance(values, Iterable) and not isinstance(values, str | Mapping):
        items = tuple(values)
        if len(items) <= most:
            return items if kind is object else tuple(instance(field, each, kind) for each in items)
    raise InputError("list", field, f"a list of at most {most} items", {"high": most})


def distinct_names(field: str, names: Iterable[str]) -> None:
    """Refuse a name that is used twice."""
    seen = set()
    for name in names:
        if name in seen:
            raise InputError("same-name", field, f"only one figure named {name!r}", {"name": name})
        seen.add(name)


def settle(frozen: object, **checked: object) -> None:
    """Store checked values on a frozen dataclass, from its `__post_init__`."""
    for name, value in checked.items():
        object.__setattr__(frozen, name, value)


def evolved(frozen: T, **changes: object) -> T:
    """Like `dataclasses.replace`, without the checks: for changes that the resolver itself made."""
    copy = object.__new__(type(frozen))
    state = vars(copy)
    state.update(vars(frozen), **changes)
    for cached in state.keys() - frozen.__dataclass_fields__.keys():  # type: ignore[attr-defined]
        del state[cached]
    return copy
