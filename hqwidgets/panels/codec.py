"""Turns state into JSON values and back, guided by the dataclasses' own annotations.

A library would do, but this runs in the reader's browser, where every import is a download.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")

SCALARS = (str, int, float, type(None))

_hints = cache(get_type_hints)


def encode(value: Any) -> Any:
    """Dataclasses become objects, without the fields that are at their default."""
    if isinstance(value, SCALARS):
        return value
    if isinstance(value, (tuple, list)):
        return [item if isinstance(item, SCALARS) else encode(item) for item in value]
    if isinstance(value, frozenset):
        return encode(sorted(value))
    if isinstance(value, Mapping):
        return {name: encode(part) for name, part in value.items()}
    kind: Any = type(value)
    pairs = ((name, getattr(value, name), usual) for name, usual in _defaults(kind))
    return {name: encode(part) for name, part, usual in pairs if part != usual}


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [(each.name, each.default) for each in fields(kind)]


def decode(kind: type[T], data: object) -> T:
    """Rebuild a value of `kind`. The dataclasses check their own fields on the way."""
    value: T = _decode(kind, data)
    return value


def _decode(kind: Any, data: Any) -> Any:
    if not isinstance(data, list | Mapping) or get_origin(kind) is Mapping:
        return data
    if get_origin(kind) in (Union, UnionType):
        # A union may hold one kind of tuple and one dataclass, which JSON tells apart.
        kind = next(option for option in get_args(kind) if _fits(option, data))
    if isinstance(data, list):
        return tuple(_decode(get_args(kind)[0], item) for item in data)
    return kind(**{name: _decode(_hints(kind)[name], part) for name, part in data.items()})


def _fits(kind: object, data: object) -> bool:
    return get_origin(kind) is tuple if isinstance(data, list) else is_dataclass(kind)
