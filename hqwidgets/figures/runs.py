"""The figures of runs in a roll: criticals, fumbles, and how they grow with the pool."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from hqwidgets.figures.rolling import roll_button
from hqwidgets.panels.hq2.blow_view import effect_name, effect_text
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.odds_view import band_label
from hqwidgets.panels.hq2.turn_view import forfeit_button
from hqwidgets.resolver.dice.runs import longest_run
from hqwidgets.resolver.hq2 import Row, Tally
from hqwidgets.resolver.hq2.criticals import bands
from hqwidgets.resolver.hq2.die import Face, Roll
from hqwidgets.resolver.hq2.odds import row_odds
from hqwidgets.ui.blocks import Answer, Group, Note, Slider, Table, TableRow
from hqwidgets.ui.builder import Ui, View, in_columns, sentence
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import Meter
from hqwidgets.ui.trays import dice_tray

MOST_DICE = 100


def criticals(ui: Ui, roller: DiceRoller) -> View:
    """The longest run of the attack lights its row."""
    rules, blow = roller.rules, next(iter(roller.turn.blows), None)
    rows, row = rules.critical_rows, blow.critical if blow else None
    spared = row is not None and row not in rows
    return in_columns(
        _run(ui, roller, "attack", rules.critical_face, rows),
        [_table(ui, roller, rows, row), Note(ui.t("odds.spared")) if spared else None],
    )


def fumbles(ui: Ui, roller: DiceRoller) -> View:
    """The longest run of the defence lights its row."""
    rules, blow = roller.rules, next(iter(roller.turn.blows), None)
    return in_columns(
        _run(ui, roller, "defence", rules.fumble_face, rules.fumble_rows),
        [
            _table(ui, roller, rules.fumble_rows, blow.fumble if blow else None),
            forfeit_button(ui, blow, 0) if blow else None,
        ],
    )


def runs(ui: Ui, roller: DiceRoller) -> View:
    """The chance of each length of run, as the pool grows."""
    t, rules, dice = ui.t, roller.rules, roller.attacker.dice
    chances = row_odds(dice, rules.critical_face, rules.critical_rows)
    fumble = sum(row_odds(dice, rules.fumble_face, rules.fumble_rows).values(), Fraction())

    def at_least(run: int) -> Fraction:
        return sum((chance for row, chance in chances.items() if row.run >= run), Fraction())

    meters = [
        Meter(
            t("run.at-least", run=run), t.percent(chance), thousandths(*chance.as_integer_ratio())
        )
        for run, chance in ((row.run, at_least(row.run)) for row in chances)
    ]
    slider = ui.slider("attack", t("tables.dice"), 1, MOST_DICE, action="resize")
    answer = Answer(t.percent(at_least(0)), t("run.critical"), t("run.fumble", chance=fumble))
    trays = [
        dice_tray(t, t("blow.attack"), "", each.attack, (), trigger=rules.critical_face)
        for each in roller.rolls[:1]
    ]
    return in_columns(
        [Group("row", [slider, roll_button(ui)]), answer, Group("fields", meters)], trays
    )


def _run(ui: Ui, roller: DiceRoller, side: str, face: Face, rows: Sequence[Row]) -> View:
    """A slider that lengthens the run of one side's dice, and those dice."""
    t, blow = ui.t, next(iter(roller.turn.blows), None)
    roll: Roll = getattr(blow.rolls, side) if blow else ()
    run = (roll.run or 0) if isinstance(roll, Tally) else len(longest_run(roll, face))
    pool = roller.attacker if side == "attack" else roller.defender
    most = min(pool.dice, max((row.run for row in rows), default=0) + 1)
    label = sentence(t("tables.in-a-row", face=face))
    slider = Slider(side, label, None, run, min(run, most, 2), max(run, most), "arrange_run")
    forfeited = blow.forfeitable if blow and side == "defence" and blow.rolls.forfeit else 0
    tray = dice_tray(t, "", "", roll, pool.faces, trigger=face, forfeited=forfeited)
    return [
        Group("row", [slider, roll_button(ui)]),
        tray if blow else None,
        None if roller.rules.criticals else ui.switch("criticals"),
    ]


def _table(ui: Ui, roller: DiceRoller, rows: Sequence[Row], reached: Row | None) -> Table:
    t = ui.t
    lines = [
        TableRow(
            [band_label(t, row, takeover), f"{effect_name(t, row).removesuffix('.')}."],
            lit=reached is not None and row.run == reached.run,
            remark=None
            if row.effect == "custom"
            else effect_text(t, replace(row, inflicts=None), roller.rules),
        )
        for row, takeover in bands(rows)
    ]
    return Table(t("run.effects"), [t("odds.run"), t("odds.effect")], "ll", lines, is_answer=True)


FIGURES = {"criticals": criticals, "fumbles": fumbles, "runs": runs}
