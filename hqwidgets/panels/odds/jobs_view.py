"""How the work that a reader starts is drawn: the fair value and the heat map."""

from fractions import Fraction

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.jobs import GRID, MILLION, Fair, HeatMap, Try, as_chance, axis
from hqwidgets.panels.odds.matchup import Matchup
from hqwidgets.resolver.odds.contests import SIDES
from hqwidgets.ui import drawings
from hqwidgets.ui.blocks import Answer, Block, Button, Group, Note, Table, TableRow
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import Meter

SHADES = 7
NEIGHBOURS = 3


def progress(ui: Ui, matchup: Matchup, name: str) -> Block | None:
    """How far a job has got, and the button that stops it."""
    if not (stop := stopper(ui, matchup, name)):
        return None
    label = ui.t("matchup.stopped" if name in matchup.held else "matchup.working")
    return Group("row", [Meter(label, "", thousandths(*getattr(matchup, name).progress)), stop])


def stopper(ui: Ui, matchup: Matchup, name: str) -> Button | None:
    """That button alone, while the job is not done."""
    job, stopped = getattr(matchup, name), name in matchup.held
    label = ui.t("matchup.resume" if stopped else "matchup.stop")
    return (
        ui.button("stop", label, job=name, stopped=not stopped) if job and not job.is_done else None
    )


def not_counted(t: Translator, matchup: Matchup) -> str:
    """Whatever a duel's exact odds leave out, listed."""
    contest = matchup.contest
    return t.listed([*(t(f"matchup.ignored.{n}") for n in contest.ignored), *contest.uncounted])


def score_name(t: Translator, matchup: Matchup, score: str) -> str:
    """As in "Orc: attack"."""
    kind, name = matchup.contest.owner(score)
    return f"{kind.name}: {t(f'score.{name}').lower()}"


def score_choice(ui: Ui, matchup: Matchup, field: str) -> Block:
    """The menu for one of the chosen scores."""
    names = {each: score_name(ui.t, matchup, each) for each in matchup.options(field)}
    return ui.choice(field, ui.t(f"matchup.{field}"), names, style="menu")


def fair(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The fold that looks for a fair value."""
    wanted = ui.t("matchup.wanted", who=matchup.side_name(ui.t, "first"))
    return [
        score_choice(ui, matchup, "score"),
        ui.number("wanted", wanted),
        *fair_value(ui, matchup),
    ]


def fair_value(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The value with both sides' wins, or the search for it."""
    t, job = ui.t, matchup.fair
    if job is None:
        return [ui.buttons(ui.button("make_fair", t("matchup.find"), primary=True))]
    if not job.is_done:
        return [progress(ui, matchup, "fair")]
    if (best := job.best) is None:
        return [Note(t("errors.fight-too-long"), f"{t('matchup.refused')}.", "bad")]
    names = [matchup.side_name(t, side) for side in SIDES]
    first, second = _wins(t, best)
    both = t("matchup.both", one=names[0], first=first, two=names[1], second=second)
    basis = t("matchup.tried", n=best.fights) if best.fights else t(f"matchup.plain-{matchup.game}")
    is_telling = job.tries[1:] or not best.first + best.second
    if is_telling and all(each.part == best.part for each in job.tries):
        return [Note(f"{t('matchup.no-difference')} {both} {basis}.")]
    name = score_name(t, matchup, job.score)
    use = ui.button(
        "set_scores", t("matchup.use", value=best.value), scores={job.score: best.value}
    )
    return [
        Answer(t.number(best.value), f"{name} =", both),
        _neighbours(t, job, best, basis, [t(f"score.{job.score.rpartition('.')[2]}"), *names]),
        ui.buttons(use) if best.value != matchup.contest.value(job.score) else None,
    ]


def _wins(t: Translator, tried: Try) -> tuple[str, str]:
    first, second = (
        estimating.rough(t, wins, tried.fights) if tried.fights else t.percent(as_chance(wins))
        for wins in (tried.first, tried.second)
    )
    return first, second


def _neighbours(t: Translator, job: Fair, best: Try, caption: str, columns: list[str]) -> Block:
    near = sorted(job.tries, key=lambda each: abs(each.value - best.value))[:NEIGHBOURS]
    rows = [
        TableRow([t.number(each.value), *_wins(t, each)], lit=each == best)
        for each in sorted(near, key=lambda each: each.value)
    ]
    return Table(caption, columns, "lrr", rows)


def heat_map(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The fold with the heat map."""
    axes = [score_choice(ui, matchup, field) for field in ("across", "down")]
    return [*axes, *drawn_map(ui, matchup)]


def drawn_map(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The map, and whatever its exact odds leave out."""
    t, job = ui.t, matchup.heat_map
    draw = ui.buttons(ui.button("draw_map", t("matchup.draw"), primary=True))
    return [
        None
        if matchup.contest.is_exact
        else Note(t("matchup.map-leaves", things=not_counted(t, matchup)), tone="notice"),
        _grid(ui, matchup, job) if job else draw,
        progress(ui, matchup, "heat_map"),
    ]


def _grid(ui: Ui, matchup: Matchup, job: HeatMap) -> Block:
    t, contest = ui.t, matchup.contest
    xs, ys = axis(contest, job.across), axis(contest, job.down)
    here, cells = (contest.value(job.across), contest.value(job.down)), []
    for at in range(GRID**2):
        x, y = xs[at % GRID], ys[at // GRID]
        chance = job.cells[at] if at < len(job.cells) else None
        text, shade = "–" if at < len(job.cells) else "", None
        reading = t("matchup.refused" if text else "matchup.working")
        if chance is not None:
            text, shade = _whole_percent(t, chance), min(SHADES - 1, chance * SHADES // MILLION)
            reading = t("number.percent", digits=text)
        scores = {"scores": {job.across: x, job.down: y}}
        cells.append(drawings.Cell(text, reading, shade, (x, y) == here, scores))
    caption = t("matchup.map-caption", who=matchup.side_name(t, "first"))
    return drawings.HeatMap(
        caption + f" {t('matchup.map-gaps')}" * (None in job.cells),
        score_name(t, matchup, job.across),
        score_name(t, matchup, job.down),
        xs=[t.number(x) for x in xs],
        ys=[t.number(y) for y in ys],
        cells=cells,
        action=f"{ui.prefix}set_scores",
    )


def _whole_percent(t: Translator, millionths: int) -> str:
    percent = round(Fraction(100 * millionths, MILLION))
    nearly = {0: "<1", 100: ">99"} if 0 < millionths < MILLION else {}
    return nearly.get(percent) or t.number(percent)
