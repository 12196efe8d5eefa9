"""A table's house rules for both games, as one value."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Any, TypeVar

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, instance
from hqwidgets.resolver.hq2.house_rules import Rules as Hq2Rules
from hqwidgets.resolver.library import shelves, unstocked, without_secret_effects
from hqwidgets.resolver.postquimeria.house_rules import Rules as PqRules

R = TypeVar("R")  # one game's rules


@dataclass(frozen=True)
class HouseRules:
    """Any widget takes this as `rules=`, and uses the part for its own game."""

    hq2: Hq2Rules = Hq2Rules()
    postquimeria: PqRules = PqRules()

    def __post_init__(self) -> None:
        instance("hq2", self.hq2, Hq2Rules)
        instance("postquimeria", self.postquimeria, PqRules)

    @classmethod
    def of(cls, rules: object) -> "HouseRules":
        """The whole, from the whole or from one game's rules."""
        if isinstance(rules, Hq2Rules):
            return cls(hq2=rules)
        return (
            cls(postquimeria=rules) if isinstance(rules, PqRules) else instance("rules", rules, cls)
        )

    def part(self, kind: type) -> Any:
        """The rules of that class: one game's, or the whole."""
        return {Hq2Rules: self.hq2, PqRules: self.postquimeria}.get(kind, self)

    def taking(self, theirs: "HouseRules") -> "HouseRules":
        """Their switches and their tables, and behind those every table of ours that they lack.

        One of ours that has the id or the name of a different one of theirs is given another.
        """
        tables = list(brought := theirs.postquimeria.own_tables)
        ours, keys = self.postquimeria.own_tables, {each.key: each for each in brought}
        for table in (each for each in ours if keys.get(each.key) != each):
            name, everything = table.name, (*tables, *ours)
            if name and name in {each.name for each in brought}:
                numbered = (f"{name[: limits.NAME - 4]} {n}" for n in count(2))
                name = next(n for n in numbered if n not in {each.name for each in everything})
            renamed = replace(table, name=name, id=table.key)
            tables.append(renamed.apart_from(everything) if table.key in keys else renamed)
        return replace(theirs, postquimeria=replace(theirs.postquimeria, own_tables=tuple(tables)))


def with_library(rules: R, readers: Any) -> R:
    """Rules of a widget's own, with the reader's effects, gear and tables."""
    own: Any = without_library(rules, readers)
    kept = {
        name: (*getattr(own, name), *each)[-limits.EFFECTS :]
        for name, each in shelves(readers).items()
    }
    own = own.plus(readers.own_tables) if isinstance(own, PqRules) else own
    return evolved(own, **kept)  # type: ignore[no-any-return]


def without_library(rules: R, readers: Any) -> R:
    """The same less those, as they are stored and compared."""
    own: Any = rules.less(readers.own_tables) if isinstance(rules, PqRules) else rules
    taken = {name: {e.name.casefold() for e in kept} for name, kept in shelves(readers).items()}
    left = {
        name: tuple(each for each in getattr(own, name) if each.name.casefold() not in names)
        for name, names in taken.items()
    }
    return evolved(own, **left)  # type: ignore[no-any-return]


def play_alike(rules: Any, readers: Any) -> bool:
    """Whether they differ from the reader's in nothing but the library and secret tables."""
    ours, theirs = (
        _less_tables(unstocked(each)) for each in (with_library(rules, readers), readers)
    )
    return bool(ours == theirs)


def without_secrets(rules: Any) -> Any:
    """One game's rules or both, less the enemies' secret tables and the secret effects."""
    return without_secret_effects(_less_tables(rules))


def _less_tables(rules: Any) -> Any:
    if isinstance(rules, HouseRules):
        return replace(rules, postquimeria=rules.postquimeria.without_secrets())
    return rules.without_secrets() if isinstance(rules, PqRules) else rules
