"""Editing the tables of criticals and fumbles, for any panel that has house rules."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal, Self

from hqwidgets.panels.effects import choosing
from hqwidgets.resolver.hq2 import Row
from hqwidgets.resolver.hq2.criticals import CRITICAL_EFFECTS, FUMBLE_EFFECTS
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.ui import paths
from hqwidgets.ui.blocks import Block, Fold, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel, action, leaving_action

TableName = Literal["critical_rows", "fumble_rows"]
_EFFECTS = {"critical_rows": CRITICAL_EFFECTS, "fumble_rows": FUMBLE_EFFECTS}


@dataclass(frozen=True, kw_only=True)
class RowEditor(Panel):
    """The actions and controls that change the two tables of the `Rules` at the path `rules_at`."""

    rules_at: ClassVar[str] = "rules"

    @action
    def add_row(self, table: TableName) -> Self:
        """Add a row for a longer run than any there is."""
        rows = self._rows(table)
        longest = max((row.run for row in rows), default=0)
        return self._with_rows(table, (*rows, Row(longest + 1, "custom")))

    @leaving_action
    def remove_row(self, table: TableName, run: int) -> Self:
        """Remove the row for `run`."""
        return self._with_rows(table, tuple(row for row in self._rows(table) if row.run != run))

    @leaving_action
    def restore_rows(self, table: TableName) -> Self:
        """Go back to the book's table."""
        return self._with_rows(table, getattr(BOOK_RULES, table))

    def table_editors(self, ui: Ui) -> list[Block]:
        """A fold for each table."""
        switch = partial(ui.switch, of=self.rules_at)
        criticals = [switch("critical_face", faces=True), switch("heavy_damage")]
        fumbles = [switch("fumble_face", faces=True)]
        return [
            Fold(ui.t("rows.critical_rows"), [*criticals, *self.row_editor(ui, "critical_rows")]),
            Fold(ui.t("rows.fumble_rows"), [*fumbles, *self.row_editor(ui, "fumble_rows")]),
        ]

    def row_editor(self, ui: Ui, table: TableName) -> list[Block]:
        """The rows of one table."""
        t, rows = ui.t, self._rows(table)
        effects = ui.labels("effect", _EFFECTS[table])
        rules, cards = paths.read(self, self.rules_at), []
        for at, row in enumerate(rows):
            path = f"{self.rules_at}.{table}.{at}"
            name = t("rows.remove", run=row.run)
            remove = ui.button(
                "remove_row", t("common.remove"), name=name, table=table, run=row.run
            )
            fields = [
                ui.number(f"{path}.run", t("rows.run")),
                ui.choice(f"{path}.effect", t("rows.effect"), effects, style="menu"),
                ui.text(f"{path}.text", t("rows.text")) if row.effect == "custom" else None,
                choosing.effect(ui, f"{path}.inflicts", t("own.inflicts"), rules),
            ]
            run, effect, text, inflicts = fields
            lines = Group("fields", [run, remove]), Group("fields", [effect, inflicts]), text
            cards.append(Group("card", lines))
        unchanged = rows == getattr(BOOK_RULES, table)
        return [
            Group("cards", cards),
            ui.buttons(
                ui.button("add_row", t("rows.add"), table=table),
                ui.button("restore_rows", t("rows.restore"), disabled=unchanged, table=table),
            ),
        ]

    def _rows(self, table: TableName) -> tuple[Row, ...]:
        rows: tuple[Row, ...] = paths.read(self, f"{self.rules_at}.{table}")
        return rows

    def _with_rows(self, table: TableName, rows: tuple[Row, ...]) -> Self:
        return paths.changed(self, f"{self.rules_at}.{table}", lambda _: rows)
