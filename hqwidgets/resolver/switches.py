"""Switches: the fields of a game's `Rules` that choose between readings of a rule."""

from dataclasses import dataclass, field, fields
from typing import Any

from hqwidgets.resolver.checks import one_of, settle


@dataclass(frozen=True)
class Switch:
    """The rule that a field belongs to, and its options with the book's first."""

    rule: str
    options: tuple[str | bool, ...]


def switch(rule: str, *options: str | bool) -> Any:
    """Declare a dataclass field as a switch whose default is the first option."""
    return field(default=options[0], metadata={"switch": Switch(rule, options)})


def switches(rules: Any) -> dict[str, Switch]:
    """The switches of a `Rules` class or value, by field name."""
    declared = (each for each in fields(rules) if "switch" in each.metadata)
    return {each.name: each.metadata["switch"] for each in declared}


def check_switches(rules: object) -> None:
    """Refuse any switch that is not set to one of its options."""
    for name, declared in switches(rules).items():
        settle(rules, **{name: one_of(name, getattr(rules, name), declared.options)})
