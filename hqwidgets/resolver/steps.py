"""How a result was reached."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from hqwidgets.resolver.shown import in_words


@in_words
@dataclass(frozen=True)
class Step:
    """One line of an explanation: the rule applied, what was done under it, and the numbers."""

    rule: str
    kind: str
    numbers: Mapping[str, object] = field(hash=False)


def step(rule: str, kind: str, /, **numbers: object) -> Step:
    """Record a step."""
    return Step(str(rule), kind, MappingProxyType(numbers))


def about(who: str, steps: Iterable[Step]) -> list[Step]:
    """The steps, marked as one fighter's. A fight decides by that who may read them."""
    return [step(each.rule, each.kind, **{"who": who, **each.numbers}) for each in steps]
