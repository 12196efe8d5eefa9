"""How the work that a reader starts is drawn: the fair value, the heat map and the estimate."""

from fractions import Fraction

from hqwidgets.locales import Translator
from hqwidgets.panels.odds.jobs import GRID, MILLION, Estimate, HeatMap, Job, as_chance, axis, share
from hqwidgets.panels.odds.matchup import Matchup
from hqwidgets.resolver.odds import simulation
from hqwidgets.ui import drawings
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import Meter

SHADES = 7


def progress(ui: Ui, matchup: Matchup, job: Job | None) -> list[Block | None]:
    """How far a job has got, and the button that stops it."""
    if job is None or job.is_done:
        return []
    t, stopped = ui.t, matchup.stopped
    meter = Meter(
        t("matchup.stopped" if stopped else "matchup.working"), "", thousandths(*job.progress)
    )
    stop = ui.button(
        "stop", t("matchup.resume" if stopped else "matchup.stop"), stopped=not stopped
    )
    return [Group("row", [meter, stop])]


def _score_name(t: Translator, matchup: Matchup, score: str) -> str:
    side, name = score.split(".")
    return f"{matchup.side_name(t, side)}: {t(f'score.{name}').lower()}"


def _score_choice(ui: Ui, matchup: Matchup, field: str) -> Block:
    names = {each: _score_name(ui.t, matchup, each) for each in matchup.contest.score_names()}
    return ui.choice(field, ui.t(f"matchup.{field}"), names, style="menu")


def fair(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The fold that looks for a fair value."""
    t, job, who = ui.t, matchup.fair, matchup.side_name(ui.t, "first")
    parts = [
        _score_choice(ui, matchup, "score"),
        ui.number("wanted", t("matchup.wanted", who=who)),
        ui.buttons(ui.button("make_fair", t("matchup.find"), primary=True)),
        *progress(ui, matchup, job),
    ]
    if not (job and job.is_done):
        return parts
    if job.best is None:
        return [*parts, Note(t("errors.fight-too-long"), f"{t('matchup.refused')}.", "bad")]
    value, chance = job.best
    if all(each == chance for _, each in job.tried if each is not None):
        return [*parts, Note(t("matchup.no-difference", who=who, chance=as_chance(chance)))]
    name, wins = (
        _score_name(t, matchup, job.score),
        t("matchup.then", who=who, chance=as_chance(chance)),
    )
    use = ui.button("set_scores", t("matchup.use", value=value), scores={job.score: value})
    is_new = value != matchup.contest.value(job.score)
    return [*parts, Answer(t.number(value), f"{name} =", wins), ui.buttons(use) if is_new else None]


def heat_map(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The fold with the heat map."""
    job = matchup.heat_map
    return [
        _score_choice(ui, matchup, "across"),
        _score_choice(ui, matchup, "down"),
        _grid(ui, matchup, job)
        if job
        else ui.buttons(ui.button("draw_map", ui.t("matchup.draw"), primary=True)),
        *progress(ui, matchup, job),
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
        _score_name(t, matchup, job.across),
        _score_name(t, matchup, job.down),
        xs=[t.number(x) for x in xs],
        ys=[t.number(y) for y in ys],
        cells=cells,
        action=f"{ui.prefix}set_scores",
    )


def _whole_percent(t: Translator, millionths: int) -> str:
    percent = round(Fraction(100 * millionths, MILLION))
    nearly = {0: "<1", 100: ">99"} if 0 < millionths < MILLION else {}
    return nearly.get(percent) or t.number(percent)


def estimate(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The simulation."""
    t, job, game = ui.t, matchup.estimate, matchup.game
    start = ui.buttons(
        ui.button("simulate", t("matchup.again" if job else "matchup.simulate"), primary=not job)
    )
    answer = (
        _estimated(t, matchup, job)
        if job and sum(job.counts)
        else Answer("", detail=t("matchup.no-estimate"))
    )
    return [
        answer,
        *progress(ui, matchup, job),
        start,
        ui.switch("criticals") if game == "hq2" else None,
        Note(t(f"matchup.tactic-{game}", who=matchup.first[0].name), lead=t("matchup.tactic")),
    ]


def _estimated(t: Translator, matchup: Matchup, job: Estimate) -> Block:
    fights, (first, second, neither, unfinished) = sum(job.counts), job.counts
    low, high = (as_chance(share(each)) for each in simulation.interval(first, fights))
    parts = [
        t("matchup.interval", low=low, high=high, n=fights),
        t("matchup.won", who=matchup.side_name(t, "second"), share=_rough(t, second, fights)),
        *[t("matchup.none-won", n=neither)] * bool(neither),
        *[t("matchup.unfinished", n=unfinished, rounds=simulation.MOST_ROUNDS)] * bool(unfinished),
        t("matchup.mean-rounds", rounds=Fraction(job.rounds, fights)),
    ]
    working = t("matchup.about", who=matchup.side_name(t, "first"))
    return Answer(_rough(t, first, fights), working, " ".join(parts))


def _rough(t: Translator, wins: int, fights: int) -> str:
    """No count of fights makes a certainty."""
    millionths = max(1, min(MILLION - 1, wins * MILLION // fights))
    return t("number.percent", digits=_whole_percent(t, millionths))
