"""The form for one PostQuimeria fighter."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.sheet import Sheet
from hqwidgets.panels.postquimeria import scene_view, table_view
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, WEAPONS
from hqwidgets.ui.blocks import Block, Fold, Group
from hqwidgets.ui.builder import Ui, sentence


@dataclass(frozen=True)
class FighterSheet(Sheet):
    """`table` is the key of one that has just been chosen, or "" for the weapon's."""

    draft: pq.Fighter | None = None
    table: str | None = None

    def blank(self, name: str, side: str, fight: pq.Fight, /) -> pq.Fighter:
        """With middling scores, beside an ally."""
        allies = (each.place for each in fight.fighters if each.side == side)
        return pq.Fighter(5, 5, name=name, side=side, place=next(allies, 0))

    def with_chosen(self, tables: Mapping[str, pq.Table]) -> Self:
        """With the chosen table on the draft."""
        if self.table is None:
            return self
        table = tables.get(one_of("table", self.table, ["", *tables]))
        return replace(self, draft=replace(self.filled, table=table), table=None)

    def view(self, ui: Ui, tables: Mapping[str, pq.Table], rules: pq.Rules) -> Block:
        """The scores, the table, and how the fight has left them."""
        t, table = ui.t, rules.latest(self.filled.table)
        ui = replace(ui, panel=replace(self, table=table.key if table else ""))

        def numbers(*names: str, signed: bool = True) -> Block:
            fields = (ui.number(f"draft.{n}", t(f"pq-sheet.{n}"), signed=signed) for n in names)
            return Group("fields", list(fields))

        names = table_view.choices(t, tables.values())
        conditions = {each: sentence(t(f"condition.{each}")) for each in CONDITIONS}
        fields = [
            ui.choice("draft.weapon", t("pq.weapon"), ui.labels("weapon-type", WEAPONS)),
            numbers("attack", "defence", "agility", "resistance", "unarmed", "place"),
            numbers("wounds", *("shots", "fired") * (self.filled.weapon == "ranged"), signed=False),
            ui.choice("table", t("pq-sheet.table"), names, style="menu"),
            Fold(t("pq-sheet.see-table"), [table_view.listing(t, table)]) if table else None,
            ui.choice("draft.conditions", t("pq.state"), conditions, style="many"),
            ui.toggle("draft.drawn", t("pq-sheet.drawn")),
            ui.toggle("draft.dead", t("timer.dead")),
        ]
        return self.framed(ui, fields)


def described(t: Translator, fighter: pq.Fighter) -> str:
    """A fighter in one line."""
    scores = {name: getattr(fighter, name) for name in ("weapon", "attack", "defence", "agility")}
    wounds = t("pq.wounds", n=fighter.wounds)
    return " · ".join(
        filter(None, (t("plan.scores", **scores), wounds, scene_view.status(t, fighter)))
    )
