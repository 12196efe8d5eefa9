"""How a match-up is drawn: the answer, the two sides, and a fold for each further question."""

from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING

from hqwidgets.locales import Translator
from hqwidgets.panels import blocks as b
from hqwidgets.panels.blocks import Answer, Block, Fold, Group, Meter, Note, Stat, Stats
from hqwidgets.panels.charts import FULL_HEIGHT, MOST_TICKS, round_step, span_label, thousandths
from hqwidgets.panels.odds.contests import MOST_ON_A_SIDE, SIDES
from hqwidgets.panels.odds.jobs import (
    GRID,
    MILLION,
    Estimate,
    HeatMap,
    Job,
    Spread,
    as_chance,
    axis,
    share,
)
from hqwidgets.panels.ui import Ui
from hqwidgets.resolver import simulation

if TYPE_CHECKING:
    from hqwidgets.panels.odds.matchup import Matchup

SHADES = 7


def side_name(t: Translator, matchup: "Matchup", side: str) -> str:
    """A fighter's name, or a party's."""
    leader, *others = getattr(matchup, side)
    return t("matchup.party", who=leader.name) if others else str(leader.name)


def _game(matchup: "Matchup") -> str:
    return str(matchup.fight_class.game.name)


def blocks(ui: Ui, matchup: "Matchup") -> list[Block | None]:
    """The whole view, or the encounter in its place."""
    t, is_duel = ui.t, matchup.contest.is_duel
    if matchup.fight:
        back = ui.buttons(ui.button("close_fight", t("matchup.back")))
        inner = matchup.fight.view(ui.inside("fight"))
        return [None if matchup.fight.player_view else back, *inner]
    estimate = _estimate(ui, matchup)
    asked = [
        Fold(t("matchup.fair"), _fair(ui, matchup), open=matchup.topic == "fair"),
        Fold(t("matchup.map"), _heat_map(ui, matchup), open=matchup.topic == "map"),
        Fold(t(f"matchup.estimate-{_game(matchup)}"), estimate, open=matchup.topic == "estimate"),
    ]
    return [
        *(_answer(ui, matchup) if is_duel else estimate),
        Group("cards", [_side(ui, matchup, side) for side in SIDES]),
        ui.buttons(
            ui.button("open_fight", t("matchup.open")), ui.button("swap", t("matchup.swap"))
        ),
        *(_details(t, matchup) + asked if is_duel else []),
    ]


def _progress(ui: Ui, matchup: "Matchup", job: Job | None) -> list[Block | None]:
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


def _answer(ui: Ui, matchup: "Matchup") -> list[Block | None]:
    t, exact = ui.t, matchup.exact
    if exact and exact.refused:
        return [Answer(t("matchup.refused"), detail=t(f"errors.{exact.refused}"), tone="bad")]
    if not (exact and exact.chances):
        return [Answer("", detail=t("matchup.working")), *_progress(ui, matchup, exact)]
    first, second, both, never = map(as_chance, exact.chances)
    if never == 1:
        return [Answer(t("matchup.stalemate"), detail=t("matchup.stalemate-why"))]
    names = [side_name(t, matchup, side) for side in SIDES]
    others = [t("matchup.wins", who=names[1], chance=second)]
    others += [t("matchup.both-fall", chance=both)] * bool(both)
    others += [t("matchup.never-ends", chance=never)] * bool(never)
    return [Answer(t.percent(first), t("matchup.who-wins", who=names[0]), " ".join(others))]


def _details(t: Translator, matchup: "Matchup") -> list[Block]:
    exact, game = matchup.exact, _game(matchup)
    scope = Note(t(f"matchup.scope-{game}", who=matchup.first[0].name))
    if not exact or exact.refused:
        return []
    spreads = {t(f"matchup.rounds-{game}"): exact.rounds} if exact.rounds else {}
    for side, left in zip(SIDES, exact.left, strict=False):
        if left:
            spreads[t(f"matchup.left-{game}", who=side_name(t, matchup, side))] = left
    if not spreads:
        return [scope]
    stats = [Stat(label, t.decimal(as_chance(each.mean), 1)) for label, each in spreads.items()]
    charts = Fold(t("matchup.charts"), [_chart(t, label, each) for label, each in spreads.items()])
    return [Group("stack", [Stats(stats), scope], title=t("matchup.averages")), charts]


def _chart(t: Translator, title: str, spread: Spread) -> Block:
    top, every = max(1, *spread.chances), round_step(len(spread.chances), MOST_TICKS)
    bars = [
        b.Bar(
            height=-(-chance * FULL_HEIGHT // top),
            reading=f"{span_label(t, range(*span))}: {t.percent(as_chance(chance))}",
            tick="" if at % every else t.number(span[0]),
        )
        for at, (span, chance) in enumerate(
            zip(pairwise(spread.starts), spread.chances, strict=True)
        )
    ]
    return b.BarChart(title, t.percent(as_chance(top)), t("chart.hint"), bars)


def _side(ui: Ui, matchup: "Matchup", side: str) -> Block:
    t, party = ui.t, getattr(matchup, side)
    members = [
        Fold(
            f"{each.name} · {matchup.described(t, each)}",
            [
                *matchup.fields(ui, f"{side}.{at}", each),
                ui.buttons(ui.button("leave", t("timer.remove", name=each.name), side=side, at=at)),
            ],
            informs=True,
        )
        for at, each in enumerate(party if party[1:] else ())
    ]
    choices: list[Block] = [
        Group(
            "stack",
            [
                Note(matchup.described(t, each), lead=each.name),
                ui.buttons(
                    ui.button(
                        "join",
                        t("matchup.instead"),
                        name=t("matchup.instead-who", who=each.name),
                        side=side,
                        who=each.name,
                        alone=True,
                    ),
                    ui.button(
                        "join",
                        t("matchup.as-well"),
                        name=t("matchup.as-well-who", who=each.name),
                        side=side,
                        who=each.name,
                    ),
                ),
            ],
        )
        for each in matchup.roster
    ]
    another = ui.button(
        "join", t("matchup.another"), disabled=len(party) >= MOST_ON_A_SIDE, side=side
    )
    who = Fold(
        t("matchup.roster"), [ui.buttons(another), *(choices or [Note(t("matchup.no-roster"))])]
    )
    shown = members or matchup.fields(ui, f"{side}.0", party[0])
    return Group("card", [*shown, who], title=side_name(t, matchup, side))


def _score_name(t: Translator, matchup: "Matchup", score: str) -> str:
    side, name = score.split(".")
    return f"{side_name(t, matchup, side)}: {t(f'score.{name}').lower()}"


def _score_choice(ui: Ui, matchup: "Matchup", field: str) -> Block:
    names = {each: _score_name(ui.t, matchup, each) for each in matchup.contest.score_names()}
    return ui.choice(field, ui.t(f"matchup.{field}"), names, style="menu")


def _fair(ui: Ui, matchup: "Matchup") -> list[Block | None]:
    t, job, who = ui.t, matchup.fair, side_name(ui.t, matchup, "first")
    parts = [
        _score_choice(ui, matchup, "score"),
        ui.number("wanted", t("matchup.wanted", who=who)),
        ui.buttons(ui.button("make_fair", t("matchup.find"), primary=True)),
        *_progress(ui, matchup, job),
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


def _heat_map(ui: Ui, matchup: "Matchup") -> list[Block | None]:
    job = matchup.heat_map
    return [
        _score_choice(ui, matchup, "across"),
        _score_choice(ui, matchup, "down"),
        _grid(ui, matchup, job)
        if job
        else ui.buttons(ui.button("draw_map", ui.t("matchup.draw"), primary=True)),
        *_progress(ui, matchup, job),
    ]


def _grid(ui: Ui, matchup: "Matchup", job: HeatMap) -> Block:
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
        cells.append(b.Cell(text, reading, shade, (x, y) == here, scores))
    caption = t("matchup.map-caption", who=side_name(t, matchup, "first"))
    return b.HeatMap(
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


def _estimate(ui: Ui, matchup: "Matchup") -> list[Block | None]:
    t, job, game = ui.t, matchup.estimate, _game(matchup)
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
        *_progress(ui, matchup, job),
        start,
        ui.switch("criticals") if game == "hq2" else None,
        Note(t(f"matchup.tactic-{game}", who=matchup.first[0].name), lead=t("matchup.tactic")),
    ]


def _estimated(t: Translator, matchup: "Matchup", job: Estimate) -> Block:
    fights, (first, second, neither, unfinished) = sum(job.counts), job.counts
    low, high = (as_chance(share(each)) for each in simulation.interval(first, fights))
    parts = [
        t("matchup.interval", low=low, high=high, n=fights),
        t("matchup.won", who=side_name(t, matchup, "second"), share=_rough(t, second, fights)),
        *[t("matchup.none-won", n=neither)] * bool(neither),
        *[t("matchup.unfinished", n=unfinished, rounds=simulation.MOST_ROUNDS)] * bool(unfinished),
        t("matchup.mean-rounds", rounds=Fraction(job.rounds, fights)),
    ]
    working = t("matchup.about", who=side_name(t, matchup, "first"))
    return Answer(_rough(t, first, fights), working, " ".join(parts))


def _rough(t: Translator, wins: int, fights: int) -> str:
    """No count of fights makes a certainty."""
    millionths = max(1, min(MILLION - 1, wins * MILLION // fights))
    return t("number.percent", digits=_whole_percent(t, millionths))
