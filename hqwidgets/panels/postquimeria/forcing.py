"""Every row that an attack can force, with its chance and what it gives up."""

from dataclasses import replace

from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.postquimeria.attacks import FORCIBLE
from hqwidgets.resolver.postquimeria.rolling import SUCCESS
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.tables import KILL
from hqwidgets.ui.blocks import Block, Footnotes, Option
from hqwidgets.ui.builder import Ui

COLUMNS = ("row", "chance", "kill", "higher", "short")


def blocks(ui: Ui, totals: Distribution, table: pq.Table, *, optional: bool) -> list[Block | None]:
    """The choice of a panel's `force`, and the story of the row that is chosen."""
    t, force, rules = ui.t, ui.panel.force, ui.panel.rules
    options = [Option(None, t("table-attack.stop-forcing"), force is None)] * optional
    for result in FORCIBLE:
        row = table.row(result)
        chances = (
            totals.at_least(result),
            totals.at_least(KILL),
            totals.between(max(result, row.high) + 1, KILL - 1) * (row is not table.rows[-1]),
            totals.between(SUCCESS, result - 1),
        )
        cells, remark = [*map(t.percent, chances)], _does(t, row, result, rules)
        options.append(Option(result, t.number(result), result == force, None, cells, remark))
    signs = table_view.key(t, map(table.row, FORCIBLE))
    choice = replace(
        ui.choice("force", t("forcing.label"), {}),
        options=options,
        columns=[t(f"forcing.{each}") for each in COLUMNS],
        signs=signs,
    )
    story = force and ui.note(
        table_view.story(t, table.row(force)), lead=f"{force}.", rule=Rule.FORCING
    )
    return [choice, replace(story, signs=signs) if story else None, Footnotes(signs)]


def _does(t: Translator, row: pq.Row, result: int, rules: pq.Rules) -> str:
    harm = table_view.row_harm(t, replace(row, low=result, high=result), rules)
    parts = harm, *(t(f"condition.{each}") for each in row.conditions)
    return ", ".join([*parts, *[t("forcing.limb")] * bool(row.limbs)]) + t(f"row-mark.{row.whose}")
