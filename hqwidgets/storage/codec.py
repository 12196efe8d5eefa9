"""Turns state into JSON values and back, guided by the dataclasses' own annotations.

A library would do, but this runs in the reader's browser, where every import is a download.
"""

from collections.abc import Callable, Mapping
from dataclasses import Field, fields, is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from hqwidgets.resolver import InputError
from hqwidgets.resolver.stored_names import stored_name

T = TypeVar("T")
Reader = Callable[[Any], Any]

SCALARS = (str, int, float, NoneType)
# The JSON types that each plain annotation accepts.
_PLAIN: dict[object, tuple[type, ...]] = {
    **{kind: (kind,) for kind in (str, int, bool, NoneType)},
    float: (int, float),
}


# Most of a state is the same objects from one action to the next. Each entry keeps its object
# alive, so that no other can take its id. The ones used last come last.
_recent: dict[int, tuple[object, Any]] = {}
_MOST_RECENT = 2_000
_LONG = 16


def encode(value: Any) -> Any:
    """Dataclasses become objects, by stored name, without the fields that are at their default.

    The result may be shared with other callers, so it must not be changed.
    """
    if isinstance(value, SCALARS):
        return value
    if type(value) is tuple and len(value) < _LONG:  # a map is mostly these
        return [item if isinstance(item, SCALARS) else encode(item) for item in value]
    if known := _recent.pop(id(value), None):
        _recent[id(value)] = known
        return known[1]
    kind: Any = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        data: Any = {
            key: encode(part)
            for key, name, usual in _defaults(kind)
            if (part := getattr(value, name)) is not usual and part != usual
        }
    elif isinstance(value, (tuple, list, frozenset)):
        items = sorted(value) if kind is frozenset else value
        data = [item if isinstance(item, SCALARS) else encode(item) for item in items]
        if kind is list or len(data) < _LONG:
            return data
    else:
        return {name: encode(part) for name, part in value.items()}
    if len(_recent) >= _MOST_RECENT:
        for unused in list(_recent)[: _MOST_RECENT // 2]:
            del _recent[unused]
    _recent[id(value)] = value, data
    return data


@cache
def _defaults(kind: Any) -> list[tuple[str, str, object]]:
    return [(key, each.name, each.default) for key, each in stored_fields(kind).items()]


@cache
def stored_fields(kind: Any) -> dict[str, Field[Any]]:
    """A dataclass's fields, by stored name."""
    named = {stored_name(each): each for each in fields(kind)}
    if len(named) < len(fields(kind)):
        raise TypeError(f"two fields of {kind.__name__} have the same stored name")
    return named


def damaged(where: str = "") -> InputError:
    """The error for data that is not what it should be, at the dotted path `where`."""
    return InputError("damaged", "file", f"valid data at {where!r}", {"where": where or "/"})


def decode(kind: type[T], data: object) -> T:
    """Rebuild a value of `kind`. Data of any other shape, or out of bounds, is `damaged`."""
    try:
        value: T = _reader(kind)(data)  # type: ignore[arg-type]
    except _MisfitError as misfit:
        raise damaged(".".join(map(str, reversed(misfit.path)))) from misfit.__cause__
    except RecursionError:
        raise damaged() from None
    return value


class _MisfitError(Exception):
    """Gathers the path to the fault, innermost first, on its way out."""

    def __init__(self, *path: object) -> None:
        self.path = list(path)


@cache
def _reader(kind: Any) -> Reader:
    origin, args = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return partial(_plain, _PLAIN[kind])
    if origin is Literal:
        return partial(_literal, args)
    if origin in (Union, UnionType):
        return partial(_union, [_reader(option) for option in args])
    if origin in (tuple, frozenset):
        readers = [_reader(arg) for arg in args if arg is not ...]
        return partial(_sequence, origin, readers, origin is frozenset or args[-1] is ...)
    if origin is Mapping:
        return partial(_mapping, _reader(args[1]))
    return partial(_record, kind) if is_dataclass(origin or kind) else lambda data: data


def _plain(types: tuple[type, ...], data: object) -> object:
    if type(data) not in types:
        raise _MisfitError
    return data


def _literal(options: tuple[object, ...], data: object) -> object:
    if data not in options:
        raise _MisfitError
    return data


def _union(readers: list[Reader], data: object) -> object:
    misfits = []
    for read in readers:
        try:
            return read(data)
        except _MisfitError as misfit:
            misfits.append(misfit)
    raise max(misfits, key=lambda misfit: len(misfit.path))


def _part(read: Reader, key: object, data: object) -> Any:
    try:
        return read(data)
    except _MisfitError as misfit:
        misfit.path.append(key)
        raise


def _sequence(kind: type, readers: list[Reader], any_length: bool, data: object) -> object:
    if not isinstance(data, list) or not (any_length or len(data) == len(readers)):
        raise _MisfitError
    items: list[object] = []
    try:
        for item in data:
            items.append(readers[0 if any_length else len(items)](item))
    except _MisfitError as misfit:
        misfit.path.append(len(items))
        raise
    return kind(items)


def _mapping(read: Reader, data: object) -> object:
    if not isinstance(data, dict):
        raise _MisfitError
    return {key: _part(read, key, part) for key, part in data.items()}


def _record(kind: Any, data: object) -> object:
    build, readers = get_origin(kind) or kind, _field_readers(kind)
    if isinstance(data, build):
        return data
    if not isinstance(data, dict):
        raise _MisfitError
    if retired := getattr(build, "retired", ()):  # stored names that no longer mean anything
        data = {key: part for key, part in data.items() if key not in retired}
    if strangers := data.keys() - readers.keys():
        raise _MisfitError(min(strangers)[:_LONGEST_KEY])
    named = stored_fields(build)
    values = {named[key].name: _part(readers[key], key, part) for key, part in data.items()}
    try:
        return build(**values)
    except InputError as error:
        keys = (key for key, each in named.items() if each.name == error.field)
        raise _MisfitError(next(keys, error.field)) from error
    except (TypeError, LookupError) as error:  # a field is missing, or a list is too short
        raise _MisfitError from error


_LONGEST_KEY = 40


@cache
def _field_readers(kind: Any) -> dict[str, Reader]:
    return {key: _reader(hint) for key, hint in stored_types(kind).items()}


def stored_types(kind: Any) -> dict[str, Any]:
    """The type of each field, by stored name. A generic class has the types that it was given."""
    build = get_origin(kind) or kind
    given = dict(zip(getattr(build, "__parameters__", ()), get_args(kind), strict=False))

    def filled(hint: Any) -> Any:
        if isinstance(hint, TypeVar):
            return given.get(hint, object)
        variables = getattr(hint, "__parameters__", ()) if get_origin(hint) else ()
        return hint[tuple(map(filled, variables))] if variables else hint

    hints = get_type_hints(build)
    return {key: filled(hints[each.name]) for key, each in stored_fields(build).items()}
