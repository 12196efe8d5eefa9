"""The fixed tables that the HQ2 chapters print, made from the resolver's own data."""

from collections.abc import Sequence

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.blow_view import effect_name, effect_text
from hqwidgets.panels.hq2.odds_view import band_label
from hqwidgets.resolver.hq2 import Row, run_odds
from hqwidgets.resolver.hq2.criticals import bands
from hqwidgets.resolver.hq2.die import COMBAT_DIE, FACES, Face, chance_of
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.wounds import WOUND_KINDS, fainting_chance
from hqwidgets.ui.blocks import Table, TableRow
from hqwidgets.ui.builder import sentence


def combat_die(t: Translator) -> Table:
    """The faces of the die."""
    rows = [
        TableRow(
            [t(f"face.{face}"), t.number(COMBAT_DIE.count(face)), t.percent(chance_of([face]))],
            face=face,
        )
        for face in FACES
    ]
    columns = [t("tables.face"), t("tables.sides"), t("tables.one-die")]
    return Table(t("tables.die-caption"), columns, "lrr", rows)


def criticals(t: Translator) -> Table:
    """The book's table of criticals."""
    return _effects(t, "criticals", BOOK_RULES.critical_face, BOOK_RULES.critical_rows)


def fumbles(t: Translator) -> Table:
    """The book's table of fumbles."""
    return _effects(t, "fumbles", BOOK_RULES.fumble_face, BOOK_RULES.fumble_rows)


def _effects(t: Translator, name: str, face: Face, rows: Sequence[Row]) -> Table:
    lines = [
        TableRow(
            [
                band_label(t, row, takeover),
                f"{effect_name(t, row)}. {effect_text(t, row, BOOK_RULES)}",
            ]
        )
        for row, takeover in bands(rows)
    ]
    columns = [sentence(t("tables.in-a-row", face=face)), t("odds.effect")]
    return Table(t(f"tables.{name}-caption"), columns, "ll", lines)


def runs(t: Translator) -> Table:
    """How runs grow likely with the pool."""
    lengths = (4, 6, 8, 10)
    rows = [
        TableRow([t.number(dice), *(t.percent(run_odds(dice).at_least(run)) for run in lengths)])
        for dice in (6, 12, 20, 54, 100)
    ]
    columns = [t("tables.dice"), *(t("odds.or-more", run=run) for run in lengths)]
    return Table(t("tables.runs-caption", face="skull"), columns, "lrrrr", rows)


def wounds(t: Translator) -> Table:
    """The three kinds of wound."""
    rows = [
        TableRow([t(f"severity.{severity}"), *map(t.number, kind)])
        for severity, kind in WOUND_KINDS.items()
    ]
    columns = [t(f"tables.{name}") for name in ("wound", "drain", "healing", "rest")]
    return Table(t("tables.wounds-caption"), columns, "lrrr", rows)


def fainting(t: Translator) -> Table:
    """How the chance of having fainted mounts."""
    rows = [TableRow([t.number(n), t.percent(fainting_chance(n))]) for n in (1, 2, 3, 4, 6, 10)]
    return Table(t("tables.fainting-caption"), [t("tables.turns"), t("odds.chance")], "lr", rows)
