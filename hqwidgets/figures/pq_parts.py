"""The pictures that PostQuimeria's figures share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria import scene_view, table_view
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.attacks import outcome
from hqwidgets.resolver.postquimeria.rolling import KEEPS, Check
from hqwidgets.ui.blocks import Group, Stat, Tone
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import D20Tray, Ladder, Player, Rung, Stage, Stretch, Sum
from hqwidgets.ui.trays import d20_tray

# In thousandths of a stage: its middle, how far from it two fighters in reach stand, and a move.
MIDDLE, REACH, MOVE = 500, 100, 90
MOST_MOVES = 3


def dice(t: Translator, steps: Sequence[Step]) -> D20Tray:
    """The last roll in the steps, from lowest to highest, so the middle die is in the middle."""
    *_, keeping = (each for each in steps if each.kind.startswith("keeps-"))
    numbers: Any = keeping.numbers
    place = [f"keeps-{keep}" for keep in KEEPS].index(keeping.kind)
    return replace(d20_tray(t, sorted(numbers["dice"]), numbers["kept"]), kept=place)


def thrown(ui: Ui, roll: pq.Blow | Check | None) -> Group:
    """The dice, beside the button that rolls them."""
    button = ui.buttons(ui.button("roll", ui.t("pq-figure.roll"), primary=True))
    return Group("row", [dice(ui.t, roll.steps), button]) if roll else button


def added(t: Translator, roll: pq.Blow | Check, tone: Tone = "plain", **terms: int) -> Sum:
    """The kept die, each of the `terms`, and the total. Defence and difficulty are taken away."""

    def term(name: str, value: int) -> Stat:
        is_minus = (value < 0) != (name in ("defence", "difficulty"))
        return Stat(t(f"pq-term.{name}"), f"{'−' if is_minus else '+'} {t.number(abs(value))}")

    die, total = t.number(roll.kept), f"= {t.number(roll.total)}"
    middle = (term(*each) for each in terms.items())
    return Sum([Stat(t("pq-term.die"), die), *middle, Stat(t("pq-term.total"), total)], tone)


def rung(
    t: Translator, table: pq.Table, row: pq.Row, rules: pq.Rules, *, lit: bool = False
) -> Rung:
    """A row, coloured by what it does to the target."""
    read = outcome(row.high, table, None, rules)
    mark = "bad" if read.kills else "wound" if read.wounds else "harmless"
    harm = table_view.row_harm(t, row, rules)
    return Rung(table_view.results(t, table, row), table_view.story(t, row), harm, mark, lit)


def ladder(
    t: Translator, table: pq.Table, rows: Sequence[pq.Row], lit: pq.Row | None, rules: pq.Rules
) -> Ladder:
    """Some of a table's rows."""
    rungs = [rung(t, table, row, rules, lit=row == lit) for row in rows]
    return Ladder(table_view.table_name(t, table), rungs, table_view.key(t, rows))


def shares(t: Translator, parts: Iterable[tuple[str, str, Fraction]]) -> list[Stretch]:
    """A stretch for each mark, name and chance."""
    return [
        Stretch(thousandths(*p.as_integer_ratio()), t.percent(p), mark, f"{name}: {t.percent(p)}")
        for mark, name, p in parts
    ]


def stage(t: Translator, fighters: Sequence[pq.Fighter], when: str = "") -> Stage | None:
    """The first two fighters, as the fight has left them."""
    if not fighters[1:]:
        return None
    first, second, *_ = fighters
    apart = REACH + MOVE * min(MOST_MOVES, first.distance_to(second))
    players = [_player(t, first, MIDDLE - apart), _player(t, second, MIDDLE + apart)]
    return Stage(players, " · ".join(filter(None, (when, scene_view.distance(t, first, second)))))


def _player(t: Translator, fighter: pq.Fighter, at: int) -> Player:
    """The weapon is left out of the words, since the picture shows it."""
    state = (
        t("pq.wounds", n=fighter.wounds),
        scene_view.status(t, replace(fighter, drawn=True, shots=None)),
        *table_view.borne(t, fighter),
    )
    return Player(
        fighter.name,
        at,
        fighter.weapon if fighter.drawn else "unarmed",
        "dead" if fighter.dead else "down" if "knocked-down" in fighter.conditions else "standing",
        fighter.wounds,
        ", ".join(filter(None, state)),
    )
