"""Everything that a GM may switch. The defaults are the book's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, settle, several
from hqwidgets.resolver.library import shelved
from hqwidgets.resolver.postquimeria.effects import Effect
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES, TABLE_FREE
from hqwidgets.resolver.postquimeria.tables import WEAPONS, Table, Weapon
from hqwidgets.resolver.switches import check_switches, switch


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The PostQuimeria house rules. `own_tables` replace starter ones while `tables` is "own".

    A widget adds the reader's library to them, unless they are `fixed_tables`. `effects` are those
    that the widgets offer by name.
    """

    turn_order: Literal["simultaneous", "listed"] = switch(
        Rule.SIMULTANEOUS_TURNS, "simultaneous", "listed"
    )
    tables: Literal["starter", "table-free", "own"] = switch(
        Rule.TABLES, "starter", "table-free", "own"
    )
    edged_eleven: Literal["row-wins", "always-wounds"] = switch(
        Rule.EDGED_ELEVEN, "row-wins", "always-wounds"
    )
    own_tables: tuple[Table, ...] = ()
    fixed_tables: bool = field(default=False, compare=False, repr=False)
    effects: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        check_switches(self)
        settle(self, own_tables=several("own_tables", self.own_tables, Table, limits.OWN_TABLES))
        settle(self, effects=shelved("effects", self.effects, Effect))

    def table_for(self, weapon: Weapon) -> Table:
        """The table that a type of weapon reads."""
        starter = STARTER_TABLES[one_of("weapon", weapon, WEAPONS)]
        if self.tables == "own":
            return next((each for each in self.own_tables if each.weapon == weapon), starter)
        return TABLE_FREE if self.tables == "table-free" else starter

    @property
    def secret_tables(self) -> list[Table]:
        """The reader's tables that are for enemies."""
        return [each for each in self.own_tables if not each.weapon]

    def without_secrets(self) -> "Rules":
        """Less those tables."""
        return replace(self, own_tables=tuple(each for each in self.own_tables if each.weapon))

    def latest(self, table: Table | None) -> Table | None:
        """The secret table that a fighter's is a copy of, or the copy if that one is gone."""
        if table is None:
            return None
        same = [each for each in self.secret_tables if each.key == table.key]
        named = [each for each in self.secret_tables if each.answers_to(table.name)]
        return [*same, *(() if table.id else named), table][0]

    def less(self, library: Sequence[Table]) -> "Rules":
        """With only the tables that the library lacks."""
        keys = set() if self.fixed_tables else {each.key for each in library}
        return replace(self, own_tables=tuple(t for t in self.own_tables if t.key not in keys))

    def plus(self, library: Sequence[Table]) -> "Rules":
        """With the library as it stands, behind any tables that are these rules' alone."""
        tables = (*self.less(library).own_tables, *library)[: limits.OWN_TABLES]
        return self if self.fixed_tables else replace(self, own_tables=tables)


BOOK_RULES = Rules()
