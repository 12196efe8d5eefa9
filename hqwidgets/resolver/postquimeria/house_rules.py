"""Everything that a GM may switch. The defaults are the book's rules."""

from dataclasses import dataclass, replace
from typing import Literal

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, settle, several
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES, TABLE_FREE
from hqwidgets.resolver.postquimeria.tables import WEAPONS, Table, Weapon
from hqwidgets.resolver.switches import check_switches, switch


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The PostQuimeria house rules. `own_tables` replace starter ones while `tables` is "own"."""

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

    def __post_init__(self) -> None:
        check_switches(self)
        settle(self, own_tables=several("own_tables", self.own_tables, Table, limits.OWN_TABLES))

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
        """A fighter's own table, or the secret one that now goes by its name."""
        named = (each for each in self.secret_tables if table and each.name == table.name != "")
        return next(named, table)


BOOK_RULES = Rules()
