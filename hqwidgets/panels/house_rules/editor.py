"""Every switch of both games, with what each does to the odds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from hqwidgets.panels import drafts
from hqwidgets.panels.fight.save_file import SaveFile
from hqwidgets.panels.house_rules import own_tables_view
from hqwidgets.panels.house_rules.departures import departures
from hqwidgets.panels.house_rules.own_tables import TableBench
from hqwidgets.panels.house_rules.switch_odds import comparison
from hqwidgets.panels.hq2.row_editor import RowEditor
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance, one_of
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.switches import switches
from hqwidgets.storage.saves import BACKUP, HOUSE_RULES, TABLE_DRAFT
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Answer, Block, Fold, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import half_done, leaving_action, passing

_ROWS_UNDER = {"critical_face": "critical_rows", "fumble_face": "fumble_rows"}

Topic = Literal["all", "tables"]


@dataclass(frozen=True, kw_only=True)
class HouseRulesEditor(RowEditor):
    """The reader's house rules, which every widget that is not pinned follows."""

    is_kept = True
    rules_at = "rules.hq2"

    rules: HouseRules = HouseRules()
    topic: Topic = "all"
    bench: TableBench = half_done(TableBench())
    resumed: bool = passing(False)
    file: SaveFile = passing(SaveFile())

    def __post_init__(self) -> None:
        instance("rules", self.rules, HouseRules)
        one_of("topic", self.topic, get_args(Topic))

    @property
    def tables(self) -> tuple[pq.Table, ...]:
        """The reader's library."""
        return self.rules.postquimeria.own_tables

    def with_tables(self, kept: Iterable[pq.Table], bench: TableBench, **switches: Any) -> Self:
        """With these as the library."""
        rules = replace(self.rules.postquimeria, own_tables=tuple(kept), **switches)
        return replace(self, rules=replace(self.rules, postquimeria=rules), bench=bench)

    def recalled(self, shelf: Shelf) -> Self:
        """The saved rules, and the table that was left on the bench."""
        is_due = drafts.are_due(shelf, resumed=self.resumed)
        shelf.want(HOUSE_RULES, BACKUP, *[TABLE_DRAFT] * is_due)
        rules = shelf.load(HouseRules, HOUSE_RULES) or HouseRules()
        panel = replace(self, rules=rules, file=self.file.recalled(shelf))
        if not is_due:
            return panel
        draft = drafts.stored(shelf, TABLE_DRAFT)
        return drafts.restored(replace(panel, resumed=not shelf.whole), draft.fields)

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """Write them if they have changed."""
        if self.rules != (before.rules if before else HouseRules()):
            shelf.store(HOUSE_RULES, self.rules)
        if self.bench != (before.bench if before else TableBench()):
            shelf.store(TABLE_DRAFT, drafts.of(self))
        return self

    def adopting(self, linked: Self) -> Self:
        """Take the linked switches. The reader's tables stay, behind any that came with them."""
        return replace(self, rules=self.rules.taking(linked.rules))

    @leaving_action
    def restore(self, *, overrule: bool = False) -> Self:
        """Go back to the book's rules. The reader's tables are kept, though no longer in use."""
        if not overrule:
            raise forbid(None, "restore-rules", "a confirmation")
        tables = pq.Rules(own_tables=self.tables)
        return replace(self, rules=HouseRules(postquimeria=tables))

    def caption(self, ui: Ui) -> str:
        """What it is."""
        return ui.t("own-tables.title" if self.topic == "tables" else "house.caption")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """How far they are from the book's, and then a card for each switch."""
        tables = own_tables_view.blocks(ui.inside("bench"), self.bench, self.rules.postquimeria)
        if self.topic == "tables":
            return tables
        t, games = ui.t, {"hq2": self.rules.hq2, "postquimeria": self.rules.postquimeria}
        changes = sum(len(departures(t, rules)) for rules in games.values())
        headline = t("house.changes", n=changes) if changes else t("house.no-changes")
        saving = t("file.title", backup=self.file.last_backup(t))
        return [
            Answer(headline, detail=t("house.everywhere")),
            *(
                Group(
                    "cards",
                    [self._card(ui, game, name) for name in switches(rules)],
                    t(f"house.{game}"),
                )
                for game, rules in games.items()
            ),
            Group("stack", tables, title=t("own-tables.title")),
            ui.buttons(ui.button("restore", t("house.restore"), disabled=not changes)),
            Fold(saving, self.file.view(ui.inside("file")), open=self.file.offer is not None),
        ]

    def _card(self, ui: Ui, game: str, name: str) -> Block:
        t, rules = ui.t, getattr(self.rules, game)
        table = _ROWS_UNDER.get(name)
        blocks = [
            ui.switch(name, faces=table is not None, of=f"rules.{game}"),
            table_view.no_own_tables(ui, rules) if name == "tables" else None,
            ui.note(t(f"switches.{name}.why"), rule=switches(rules)[name].rule),
            comparison(t, name, rules),
            Fold(t(f"rows.{table}"), self.row_editor(ui, table)) if table else None,  # type: ignore[arg-type]
        ]
        changed = getattr(rules, name) != getattr(type(rules)(), name)
        return Group("card", blocks, tone="notice" if changed else "plain")
