"""How results show themselves. The words come from outside, since the resolver has no prose."""

from collections.abc import Callable
from dataclasses import fields
from fractions import Fraction
from typing import Any, TypeVar

T = TypeVar("T", bound=type)

# The package's root puts the locales' sentences here.
describe: Callable[[object], str] = object.__repr__
# And a distribution's chart, as HTML.
draw: Callable[[Any], str | None] = lambda _: None  # noqa: E731


def in_words(kind: T) -> T:
    """Make a class show as `describe` has it."""
    kind.__repr__ = kind.__str__ = lambda self: describe(self)  # type: ignore[assignment, method-assign, misc]  # noqa: PLW0108
    return kind


def _staying_exact(operation: Callable[..., object]) -> Any:
    def method(*operands: object) -> object:
        result = operation(*operands)
        return Exact(result) if isinstance(result, Fraction) else result

    return method


class Exact(Fraction):
    """A `Fraction` that shows and formats as a decimal, as does whatever is worked out from it."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"{float(self):.6g}"

    __str__ = __repr__

    def __format__(self, spec: str, /) -> str:
        return format(float(self), spec) if spec else str(self)


for _name in ("add", "sub", "mul", "truediv", "pow"):
    for _method in (f"__{_name}__", f"__r{_name}__"):
        setattr(Exact, _method, _staying_exact(getattr(Fraction, _method)))


@in_words
class Chance(Exact):
    """One that shows as a percentage."""

    __slots__ = ()


def as_typed(kind: T) -> T:
    """Let a dataclass print as the call that makes it, less whatever is at its default."""

    def call(value: Any) -> str:
        given = (each.name for each in fields(value) if getattr(value, each.name) != each.default)
        return f"{kind.__name__}({', '.join(f'{n}={getattr(value, n)!r}' for n in given)})"

    kind.__repr__ = call  # type: ignore[assignment, method-assign]
    return kind
