"""Whatever an author's function returns, as blocks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hqwidgets.locales.sentences import describe
from hqwidgets.panels import estimating
from hqwidgets.panels.compare.comparison import Compare, Entry
from hqwidgets.panels.compare.view import RARE
from hqwidgets.panels.fight import narration
from hqwidgets.panels.hq2 import blow_view
from hqwidgets.panels.live import tables
from hqwidgets.panels.live.arguments import refused
from hqwidgets.panels.live.faults import MOST_TEXT
from hqwidgets.resolver import Step, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.hq2.collision import Exchange
from hqwidgets.resolver.hq2.die import FACES
from hqwidgets.resolver.hq2.wounds import Change
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Stat, Stats, Steps, Table, TableRow
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import CHART_MODES, ChartMode, odds_chart, span_label, thousandths
from hqwidgets.ui.trays import d20_tray, dice_tray

FEW_STEPS = 6
MOST_PARTS = 50


def parts(value: Any) -> Iterator[Any]:
    """A list or a tuple of different things is shown one thing after another."""
    if isinstance(value, Distribution | str):
        yield value
    elif hasattr(value, "_as_result"):  # a widget, which this layer cannot name
        yield value._as_result()
    elif isinstance(value, Mapping) and _all(value.values(), Distribution | FightOdds | Estimate):
        yield Compare(entries=tuple(Entry.of(str(name), each) for name, each in value.items()))
    elif isinstance(value, list | tuple) and not _is_one_thing(value):
        for each in value:
            yield from parts(each)
    elif value is not None and not (isinstance(value, Mapping) and not value):
        yield value


def _all(values: Any, kind: Any) -> bool:
    return bool(values) and all(isinstance(each, kind) for each in values)


def _is_roll(values: Sequence[Any]) -> bool:
    return _all(values, str) and set(values) <= set(FACES)


def _is_one_thing(values: Sequence[Any]) -> bool:
    if _all(values, list | tuple) and all(map(_is_roll, values)):
        return False
    is_plain = _all(values, str) or _all(values, Step) or all(map(tables.is_number, values))
    return bool(values) and (is_plain or tables.is_table(values))


def drawn(ui: Ui, results: Sequence[Any]) -> list[Block | None]:
    """For a panel with a `chart` and a `download`, which a comparison's controls use."""
    cut = [ui.note(ui.t("site.cut"))] if results[MOST_PARTS:] else []
    return [*(block for each in results[:MOST_PARTS] for block in _blocks(ui, each)), *cut]


def _blocks(ui: Ui, value: Any) -> Sequence[Block | None]:  # noqa: PLR0911 - a case for each kind
    t = ui.t
    match value:
        case str():
            cut = f"\n{t('site.cut')}" * (len(value) > MOST_TEXT)
            return [Answer("", detail=value[:MOST_TEXT] + cut)]
        case Distribution():
            return _distribution(ui, value)
        case Compare():
            chosen = replace(value, chart=ui.panel.chart or value.chart)
            return chosen.view(replace(ui, panel=chosen))
        case _ if tables.is_table(value):
            return tables.table(t, value)
        case [Step(), *_]:
            return [_steps(ui, value)]
        case [str(), *_] if _is_roll(value):
            return [dice_tray(t, "", "", tuple(value), ("skull",))]
        case [str(), *_]:
            return _blocks(ui, "\n".join(value))
        case _ if isinstance(value, bool | list | tuple) or tables.is_number(value):
            return [Answer(tables.written(t, value))]
    return _resolved(ui, value)


def _distribution(ui: Ui, odds: Distribution) -> list[Block]:
    t = ui.t
    mode: ChartMode = ui.panel.chart or "exactly"
    if not odds:
        raise refused("no-outcomes", "return")

    def reading(span: range) -> str:
        chance, more = odds.between(span[0], span[-1]), odds.at_least(span[0])
        return t("chart.bar", outcome=span_label(t, span), chance=chance, more=more)

    usual = range(odds.quantile(RARE), odds.quantile(1 - RARE) + 1)
    figures = {"mean": t.decimal(odds.mean, 1), "usual": span_label(t, usual)}
    chart = odds_chart(t, t("live.odds"), odds, reading=reading, mark=lambda _: "", mode=mode)
    chosen = replace(ui, panel=Compare(chart=mode))
    choice = chosen.choice("chart", t("chart.mode"), ui.labels("chart", CHART_MODES))
    stats = Stats([Stat(t(f"live.{name}"), figure) for name, figure in figures.items()])
    return [stats, chart, Group("unprinted", [choice])]


def _resolved(ui: Ui, value: Any) -> list[Block | None]:
    """One of the resolver's results: the answer, then the dice, then the steps."""
    t, said = ui.t, describe(value, ui.t.lang)
    steps = getattr(value, "steps", ())
    steps = steps if isinstance(steps, list | tuple) and _all(steps, Step) else ()
    shown: list[Block | None]
    match value:
        case hq2.Blow():
            answer = Answer(blow_view.result(t, value), blow_view.working(t, value))
            shown = [answer, *blow_view.trays(t, value, hq2.Rules())]
        case Exchange(bodies=(first, second)):
            shown = [Answer("", detail=t("live.collided", first=first, second=second))]
            steps = [step for clash in value.clashes for step in clash.steps]
        case Change():
            shown = [Answer("", detail=describe(value.health, t.lang))]
        case FightOdds():
            shown = [Answer("", detail=said), _length(ui, value.rounds)]
        case Estimate():
            answer = estimating.answer(t, value, t("live.first"), t("live.second"))
            shown = [answer, _deaths(ui, value), _length(ui, value.rounds)]
        case hq2.Fight() | pq.Fight():
            return [ui.note(said), *narration.in_full(ui, steps)]
        case _ if said or steps:
            rolls = (each.numbers for each in steps if each.kind.startswith("keeps-"))
            trays = [d20_tray(t, each["dice"], each["kept"]) for each in rolls]
            shown = [Answer("", detail=said or describe(steps[-1], t.lang)), *trays]
        case _:
            raise refused("result", "return", kind=type(value).__name__)
    return [*shown, _steps(ui, steps) if steps else None]


def _steps(ui: Ui, steps: Sequence[Step]) -> Block:
    listed = Steps(ui.t("common.steps"), [narration.note(ui.t, each) for each in steps])
    return Fold(listed.title, [replace(listed, title="")]) if steps[FEW_STEPS:] else listed


def _length(ui: Ui, rounds: Distribution | None) -> Block | None:
    return Fold(ui.t("compare.length"), _distribution(ui, rounds)) if rounds else None


def _deaths(ui: Ui, found: Estimate) -> Table:
    t, fights = ui.t, found.fights
    rows = [
        TableRow([name, estimating.rough(t, falls, fights)], bar=thousandths(falls, fights))
        for name, falls in zip(found.names, found.falls, strict=True)
    ]
    return Table("", [t("estimating.who"), t("estimating.dies")], "lr", rows)
