"""Bringing in the reader's own tables, mending them, and keeping them with the house rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self

from hqwidgets.files import sources
from hqwidgets.files.tables.drafts import Draft, DraftRow, spelled
from hqwidgets.files.tables.reading import drafts_in
from hqwidgets.files.tables.writing import as_csv
from hqwidgets.locales import translator
from hqwidgets.panels.effects import starters
from hqwidgets.panels.house_rules.carrying import Carrying
from hqwidgets.panels.postquimeria.table_view import table_name
from hqwidgets.resolver import InputError
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance, one_of, settle, whole
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.library import rewritten
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.resolver.postquimeria.tables import WEAPONS
from hqwidgets.resolver.steps import step
from hqwidgets.storage.saves import POSTQUIMERIA
from hqwidgets.storage.shelf import Download, Shelf
from hqwidgets.ui.panel import action, leaving_action
from hqwidgets.ui.uploads import Upload, contents


class Owner(Protocol):
    """The editor, which holds the part as `bench`."""

    @property
    def rules(self) -> HouseRules:
        """The reader's."""

    @property
    def tables(self) -> tuple[pq.Table, ...]:
        """Those that are kept."""

    def with_tables(self, kept: Iterable[pq.Table], bench: "TableBench", **switches: Any) -> Self:
        """With these kept in their place."""


def _kept(owner: Owner, at: int) -> pq.Table:
    return owner.tables[whole("table", at, 0, len(owner.tables) - 1)]


def _bequeath(shelf: Shelf, table: pq.Table) -> None:
    """Put the table in place of its older copies."""

    def renewed(value: Any, rules: pq.Rules) -> Any:
        return rewritten(value, pq.Table, lambda c: table if rules.latest(c) == table != c else c)

    Carrying(POSTQUIMERIA, renewed, step("", "table-deleted", name=table.name)).carry(shelf)


@dataclass(frozen=True)
class TableBench:
    """`draft` is on the bench, with its `row` open, and `waiting` are the file's other tables.

    `original` is the kept table that the draft is an edit of.
    """

    draft: Draft | None = None
    waiting: tuple[Draft, ...] = ()
    original: pq.Table | None = None
    row: int | None = None

    def __post_init__(self) -> None:
        rows = range(len(self.draft.rows) if self.draft else 0)
        settle(self, row=self.row if self.row in rows else None)

    def _benched(self, *drafts: Draft, original: pq.Table | None = None) -> Self:
        return type(self)(next(iter(drafts), None), drafts[1:], original)

    @leaving_action
    def open_table(self, owner: Owner, *, upload: Upload, lang: str) -> Self:
        """Read a file. Nothing is kept until the reader has seen what was understood."""
        data = contents(upload, sources.LARGEST_TABLE)
        t, rules = translator(lang), owner.rules.postquimeria
        in_use = (row.inflicts for each in owner.tables for row in each.rows if row.inflicts)
        effects = tuple(dict.fromkeys((*rules.effects, *in_use, *starters.offered(t, rules))))
        return self._benched(*drafts_in(data, upload["name"], t, effects))

    @leaving_action
    def edit_table(self, owner: Owner, *, table: int, lang: str) -> Self:
        """Put a kept table on the bench."""
        kept = _kept(owner, table)
        return self._benched(Draft.of(kept, translator(lang)), original=kept)

    @leaving_action
    def copy_starter(self, *, weapon: str, lang: str) -> Self:
        """Put a copy of one of the book's tables on the bench."""
        starter = STARTER_TABLES[one_of("weapon", weapon, WEAPONS)]
        return self._benched(Draft.of(starter, translator(lang)))

    @leaving_action
    def skip_table(self) -> Self:
        """Go on to the file's next table, if it has one."""
        return self._benched(*self.waiting)

    @property
    def _draft(self) -> Draft:
        return instance("draft", self.draft, Draft)

    @leaving_action
    def open_row(self, *, row: int) -> Self:
        """Start mending a row."""
        return replace(self, row=row)

    @leaving_action
    def insert_row(self, *, after: int, low: int, high: int, lang: str) -> Self:
        """Add a row for those results, whose wounds are yet to be given."""
        rows = self._draft.rows
        line = 1 + max((each.line for each in rows), default=0)
        new = DraftRow(line, spelled(translator(lang), low, high), None)
        draft = replace(self._draft, rows=(*rows[: after + 1], new, *rows[after + 1 :]))
        return replace(self, draft=draft, row=min(after + 1, len(rows)))

    @leaving_action
    def delete_row(self) -> Self:
        """Remove the row that is open."""
        rows = tuple(each for at, each in enumerate(self._draft.rows) if at != self.row)
        return replace(self, draft=replace(self._draft, rows=rows), row=None)

    @action
    def keep_table(self, owner: Owner, *, overrule: bool = False) -> Owner:
        """Keep the draft. One for a weapon comes into play at once."""
        table = self._draft.table()
        if not (table.weapon or table.name):
            raise InputError("no-table-name", "draft.name", "a name")
        own = self.original and self.original.key
        others = [each for each in owner.tables if each.key != own]
        rivals = [
            e for e in others if e.weapon == table.weapon and (e.weapon or e.name == table.name)
        ]
        if rivals and not overrule:
            raise forbid(None, "replace-table", "a confirmation")
        # The users of the table that it is an edit of, or that it replaces, follow it.
        key = own or next((each.key for each in rivals), table.apart_from(others).key)
        kept = [*(each for each in others if each not in rivals), replace(table, id=key)]
        return owner.with_tables(
            kept, self.skip_table(), **{"tables": "own"} if table.weapon else {}
        )

    @action
    def remove_table(
        self, owner: Owner, shelf: Shelf, *, table: int, overrule: bool = False
    ) -> Owner:
        """Forget a kept table. Its users keep it as it now stands."""
        gone = _kept(owner, table)
        if not overrule:
            raise forbid(None, "remove-table", "a confirmation")
        _bequeath(shelf, gone)
        return owner.with_tables((each for each in owner.tables if each is not gone), self)

    @leaving_action
    def export_table(self, owner: Owner, shelf: Shelf, *, table: int | None, lang: str) -> Self:
        """Hand over a kept table as CSV, or with `None` the template."""
        t = translator(lang)
        chosen = STARTER_TABLES["edged"] if table is None else _kept(owner, table)
        name = t("own-tables.template-file") if table is None else table_name(t, chosen)
        shelf.out.download = Download(f"{name}.csv", "text/csv", as_csv(chosen, t))
        return self
