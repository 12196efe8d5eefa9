"""Reads and replaces parts of nested frozen values by dotted path, such as `rules.rows.2.run`."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any, TypeVar

from hqwidgets.resolver import InputError

T = TypeVar("T")


def unknown(path: str) -> InputError:
    """The error for a path that leads nowhere."""
    return InputError("unknown", path, "the name of a field or an action")


def read(value: object, path: str) -> Any:
    """The part of `value` at `path`; the empty path is `value` itself."""
    for name in filter(None, path.split(".")):
        if isinstance(value, tuple) and name.isdecimal() and int(name) < len(value):
            value = value[int(name)]
        elif is_dataclass(value) and name in {each.name for each in fields(value)}:
            value = getattr(value, name)
        else:
            raise unknown(path)
    return value


def changed(value: T, path: str, change: Callable[[Any], object]) -> T:
    """A copy of `value` with `change` applied at `path`. Every value on the way is checked anew."""
    whole: Any = value
    if not path:
        return change(whole)  # type: ignore[return-value]
    name, _, rest = path.partition(".")
    part = changed(read(whole, name), rest, change)
    if isinstance(whole, tuple):
        return (*whole[: int(name)], part, *whole[int(name) + 1 :])  # type: ignore[return-value]
    edit = getattr(whole, "edited", None) or partial(replace, whole)
    return edit(**{name: part})  # type: ignore[no-any-return]
