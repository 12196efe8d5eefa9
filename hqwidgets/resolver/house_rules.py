"""A table's house rules for both games, as one value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any, TypeVar

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, instance
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.house_rules import Rules as Hq2Rules
from hqwidgets.resolver.library import rewritten, shelves, unstocked, without_secret_effects
from hqwidgets.resolver.postquimeria.house_rules import Rules as PqRules
from hqwidgets.resolver.postquimeria.tables import Table

R = TypeVar("R")

_GAMES = ("hq2", "postquimeria")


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

    def renamings(self, theirs: "HouseRules") -> list[tuple[Any, str]]:
        """Each effect or piece of gear of theirs whose name is ours for another, and its new name.

        One that we have taken in before gets the name that it was given then.
        """
        found: list[tuple[Any, str]] = []
        for game in _GAMES:
            for shelf, kept in shelves(getattr(self, game)).items():
                ours = {each.name.casefold(): each for each in kept}
                brought = getattr(renamed(getattr(theirs, game), found), shelf)
                taken = {each.name.casefold() for each in brought}
                for each in brought:
                    free = (n for n in _numbered(each.name) if n.casefold() not in taken)
                    for name in chain([each.name], free):
                        if (rival := ours.get(name.casefold())) is None or _is_twin(rival, each):
                            break
                    if (name := rival.name if rival else name) != each.name:
                        found.append((each, name))
                        taken.add(name.casefold())
        return found

    def completions(self, theirs: "HouseRules") -> list[tuple[Any, Any]]:
        """Each weapon of ours whose secret effect is in theirs, before and after `taking` it."""
        pairs = zip(self.hq2.weapons, self.taking(theirs).hq2.weapons, strict=False)
        return [(old, new) for old, new in pairs if old != new]

    def taking(self, theirs: "HouseRules") -> "HouseRules":
        """Their switches and rows, with both libraries.

        Our effects and gear keep their names, because our sheets know them by those. Whatever a
        link had left its secrets out of gives way to the whole.
        """
        theirs = renamed(theirs, self.renamings(theirs))
        tables = _tables_joined(self.postquimeria.own_tables, theirs.postquimeria.own_tables)
        return HouseRules(
            _joined(self.hq2, theirs.hq2),
            replace(_joined(self.postquimeria, theirs.postquimeria), own_tables=tables),
        )


def renamed(value: R, renamings: Iterable[tuple[Any, str]]) -> R:
    """With a new name for every copy of each."""
    for old, name in renamings:

        def change(copy: Any, old: Any = old, name: str = name) -> Any:
            return replace(copy, name=name) if copy.name == old.name else copy

        value = rewritten(value, type(old), change)
    return value


def _numbered(name: str) -> Iterator[str]:
    return (f"{name[: limits.NAME - 4].rstrip()} {n}" for n in count(2))


def _is_twin(ours: Any, theirs: Any) -> bool:
    """Whether theirs is ours but for its name, or either is what a link leaves of the other."""
    theirs = replace(theirs, name=ours.name)
    return theirs == ours or _is_fuller(ours, theirs) or _is_fuller(theirs, ours)


def _is_fuller(whole: Any, bare: Any) -> bool:
    return bool(whole != bare == without_secret_effects(whole))


def _joined(ours: R, theirs: R) -> R:
    both: Any = {}
    for shelf, kept in shelves(ours).items():
        names = {each.name for each in kept}
        more = [each for each in getattr(theirs, shelf) if each.name not in names]
        fuller = {without_secret_effects(each): each for each in getattr(theirs, shelf)}
        both[shelf] = _with_room((*(fuller.get(e, e) for e in kept), *more), limits.EFFECTS)
    return evolved(theirs, **both)


def _tables_joined(ours: tuple[Table, ...], brought: tuple[Table, ...]) -> tuple[Table, ...]:
    """Theirs, and behind those every one of ours that they lack.

    One of ours that has the id or the name of a different one of theirs is given another.
    """
    whole, fuller = ({_as_linked(each): each for each in kept} for kept in (ours, brought))
    ours = tuple(fuller.get((each.key, each), each) for each in ours)
    tables = [whole.get((each.key, each), each) for each in brought]
    keys = {each.key: each for each in tables}
    for table in (each for each in ours if keys.get(each.key) != each):
        name, everything = table.name, (*tables, *ours)
        if name and name in {each.name for each in brought}:
            name = next(n for n in _numbered(name) if n not in {each.name for each in everything})
        moved = replace(table, name=name, id=table.key)
        tables.append(moved.apart_from(everything) if table.key in keys else moved)
    return _with_room(tuple(tables), limits.OWN_TABLES)


def _as_linked(table: Table) -> tuple[str, Table]:
    bare = without_secret_effects(table)
    return bare.key, bare


def _with_room(kept: tuple[R, ...], most: int) -> tuple[R, ...]:
    if len(kept) > most:
        raise InputError("no-room-to-adopt", "rules", f"at most {most} of a kind", {"high": most})
    return kept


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
        without_secret_tables(unstocked(each)) for each in (with_library(rules, readers), readers)
    )
    return bool(ours == theirs)


def without_secrets(rules: Any) -> Any:
    """One game's rules or both, less the enemies' secret tables and the secret effects."""
    return without_secret_effects(without_secret_tables(rules))


def without_secret_tables(rules: Any) -> Any:
    """The same, less the tables alone."""
    if isinstance(rules, HouseRules):
        return replace(rules, postquimeria=rules.postquimeria.without_secrets())
    return rules.without_secrets() if isinstance(rules, PqRules) else rules
