"""Checks that return a clean value or raise `InputError`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import is_dataclass
from functools import wraps
from inspect import signature
from operator import index
from types import NoneType
from typing import Any, ParamSpec, SupportsIndex, TypeVar, get_args

from hqwidgets.resolver.errors import InputError

T = TypeVar("T")
P = ParamSpec("P")

_GAMES = {"hq2": "HQ2", "postquimeria": "PostQuimeria"}


def plain(value: Any) -> Any:
    """Python's own values in place of numpy's, and 3 in place of 3.0."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if type(value) in (list, tuple):
        return type(value)(map(plain, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def whole(field: str, value: object, low: int, high: int) -> int:
    """A whole number from `low` to `high`. 54.0 passes; `True` and "54" do not."""
    if type(value) is int and low <= value <= high:
        return value
    value = plain(value)
    is_number = isinstance(value, SupportsIndex) and not isinstance(value, bool)
    if is_number and low <= (number := index(value)) <= high:
        return number
    accepts = f"a whole number from {low} to {high}"
    raise InputError("whole", field, accepts, {"low": low, "high": high})


def one_of(field: str, value: object, options: Sequence[T]) -> T:
    """The option that equals `value`."""
    value = plain(value)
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
    if isinstance(value := plain(value), bool):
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
    name, game, given = kind.__name__, _game_of(kind), _game_of(type(value))
    if game and given and game != given:
        accepts = f"a {name} of {game}, but this belongs to {given}"
        raise InputError("other-game", field, accepts, {"kind": name, "game": game, "given": given})
    raise InputError("kind", field, f"a {name}", {"kind": name})


def _game_of(kind: type) -> str:
    return next((_GAMES[part] for part in kind.__module__.split(".") if part in _GAMES), "")


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Check a function's flags and dataclasses by their annotations, and make the rest `plain`."""
    hints = {name: each.annotation for name, each in signature(function).parameters.items()}

    def clean(name: str, value: object) -> Any:
        if type(value) is (hint := hints.get(name)):
            return value
        kind, *others = get_args(hint) or [hint]
        if others and (others != [NoneType] or value is None):
            return plain(value)
        if kind is bool:
            return flag(name, value)
        return instance(name, value, kind) if is_dataclass(kind) else plain(value)  # type: ignore[arg-type]

    @wraps(function)
    def checking(*args: P.args, **kwargs: P.kwargs) -> T:
        listed: Any = (*map(clean, hints, args), *args[len(hints) :])
        return function(*listed, **{name: clean(name, value) for name, value in kwargs.items()})

    return checking


def several(field: str, values: object, kind: type[T], most: int) -> tuple[T, ...]:
    """At most `most` values of the given class, as a tuple."""
    if isinstance(values, Iterable) and not isinstance(values, str | Mapping):
        items = tuple(values)
        if len(items) <= most:
            return items if kind is object else tuple(instance(field, each, kind) for each in items)
        raise InputError("list", field, f"a list of at most {most} items", {"high": most})
    raise InputError("not-a-list", field, f"a list, not a {type(values).__name__}")


def distinct_names(field: str, names: Iterable[str]) -> None:
    """Refuse a name that is used twice."""
    seen = set()
    for name in names:
        if name in seen:
            raise InputError("same-name", field, f"only one figure named {name!r}", {"name": name})
        seen.add(name)


def settle(frozen: object, **values: object) -> None:
    """Store checked values on a frozen dataclass, from its `__post_init__`."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)


def evolved(frozen: T, **changes: object) -> T:
    """Like `dataclasses.replace`, without the checks: for changes that the resolver itself made."""
    copy = object.__new__(type(frozen))
    state = vars(copy)
    state.update(vars(frozen), **changes)
    for cached in state.keys() - frozen.__dataclass_fields__.keys():  # type: ignore[attr-defined]
        del state[cached]
    return copy
