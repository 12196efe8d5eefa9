"""How a match-up is drawn: the answer, the two sides, and a fold for each further question."""

from dataclasses import replace
from itertools import pairwise

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.jobs import Spread, as_chance
from hqwidgets.panels.odds import sides_view
from hqwidgets.panels.odds.jobs_view import fair, heat_map, not_counted, progress, stopper
from hqwidgets.panels.odds.matchup import Matchup
from hqwidgets.resolver.odds.contests import SIDES
from hqwidgets.ui import drawings
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note, Stat, Stats
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import FULL_HEIGHT, MOST_TICKS, round_step, span_label


def blocks(matchup: Matchup, ui: Ui) -> list[Block | None]:
    """The whole view, or the encounter in its place."""
    t, contest, topic = ui.t, matchup.contest, matchup.topic
    if matchup.fight:
        back = ui.buttons(ui.button("close_fight", t("matchup.back")))
        inner = matchup.fight.view(ui.inside("fight"))
        return [None if matchup.fight.player_view else back, *inner]
    asked = [
        Fold(t("matchup.charts"), _details(t, matchup)),
        Fold(t(f"matchup.tactics-{matchup.game}"), _tactics(ui, matchup), open=topic == "tactics"),
        Fold(t("matchup.fair"), fair(ui, matchup), open=topic in ("fair", "count")),
    ]
    if contest.is_duel:
        asked.append(Fold(t("matchup.map"), heat_map(ui, matchup), open=topic == "map"))
    if contest.is_exact:
        start = ui.buttons(ui.button("simulate", t("matchup.simulate"), primary=True))
        going = progress(ui, matchup, "estimate")
        estimated = [*_estimated(t, matchup), going] if matchup.estimate else [start]
        asked.append(Fold(t("matchup.estimate"), estimated, open=topic == "estimate"))
    return [
        *headline(ui, matchup),
        matchup.pinboard(ui),
        Group("cards", [sides_view.card(ui, matchup, side) for side in SIDES]),
        ui.buttons(
            ui.button("open_fight", t("matchup.open"), lang=t.lang),
            ui.button("swap", t("matchup.swap")),
            # A row of its own would come and go with each change, and move the fields below it.
            None if contest.is_exact else stopper(ui, matchup, "estimate"),
        ),
        *(fold for fold in asked if fold.blocks),
    ]


def headline(ui: Ui, matchup: Matchup) -> list[Block | None]:
    """The exact odds where they leave nothing out, and otherwise the estimate."""
    t, exact = ui.t, matchup.exact
    if matchup.contest.is_exact:
        scope = t(f"matchup.scope-{matchup.game}", who=matchup.first[0].name)
        return [
            *_answer(ui, matchup),
            Note(scope, tone="hint") if exact and exact.chances else None,
        ]
    answer, *rest = _estimated(t, matchup)
    if not matchup.contest.is_duel:
        return [answer, *rest]
    why = t("matchup.why-estimate", things=not_counted(t, matchup))
    if exact and exact.chances:
        why += " " + t("matchup.without", chance=as_chance(exact.chances[0]))
    return [answer, Note(why), *rest]


def _estimated(t: Translator, matchup: Matchup) -> list[Block | None]:
    job, is_held = matchup.estimate, "estimate" in matchup.held
    if not (job and job.found):
        return [Answer("", detail=t("matchup.no-estimate" if is_held else "matchup.working"))]
    answer = estimating.answer(t, job.found, *(matchup.side_name(t, side) for side in SIDES))
    if is_held and not job.is_done:
        answer = replace(answer, detail=f"{t('matchup.stopped')}. {answer.detail}")
    return [
        answer,
        estimating.deaths(t, job.found, matchup.game, [each.name for each in matchup.first]),
        estimating.left_out(t, matchup.game),
    ]


def _tactics(ui: Ui, matchup: Matchup) -> list[Block | None]:
    t, game = ui.t, matchup.game
    sides = [
        Group("stack", matchup.tactic(ui, f"{side}_tactic"), title=matchup.side_name(t, side))
        for side in SIDES
    ]
    return [
        ui.switch("criticals") if game == "hq2" else None,
        Group("columns", sides),
        Note(t(f"tactics.about-{game}", who=matchup.first[0].name), tone="hint"),
    ]


def _answer(ui: Ui, matchup: Matchup) -> list[Block | None]:
    t, exact = ui.t, matchup.exact
    if exact and exact.refused:
        return [Answer(t("matchup.refused"), detail=t(f"errors.{exact.refused}"), tone="bad")]
    if not (exact and exact.chances):
        return [Answer("", detail=t("matchup.working")), progress(ui, matchup, "exact")]
    first, second, both, never = map(as_chance, exact.chances)
    if never == 1:
        return [Answer(t("matchup.stalemate"), detail=t("matchup.stalemate-why"))]
    names = [matchup.side_name(t, side) for side in SIDES]
    others = [t("matchup.wins", who=names[1], chance=second)]
    others += [t("matchup.both-fall", chance=both)] * bool(both)
    others += [t("matchup.never-ends", chance=never)] * bool(never)
    return [Answer(t.percent(first), t("matchup.who-wins", who=names[0]), " ".join(others))]


def _details(t: Translator, matchup: Matchup) -> list[Block]:
    """How long it lasts, and how close it is: for the winner of a duel, or for each enemy."""
    exact, game = matchup.exact, matchup.game
    if not matchup.contest.is_exact:
        if not (found := matchup.estimate and matchup.estimate.found):
            return []
        enemies = estimating.deaths(t, found, game, [each.name for each in matchup.second])
        rounds = Spread.of(found.rounds)
        title = t(f"matchup.rounds-{game}")
        return [enemies, *([_chart(t, title, rounds, sum(found.lengths))] if rounds else [])]
    spreads = {t(f"matchup.rounds-{game}"): exact.rounds} if exact and exact.rounds else {}
    for side, left in zip(SIDES, exact.left if exact else (), strict=False):
        if left:
            spreads[t(f"matchup.left-{game}", who=matchup.side_name(t, side))] = left
    stats = [Stat(label, t.decimal(as_chance(each.mean), 1)) for label, each in spreads.items()]
    averages = Group("stack", [Stats(stats)], title=t("matchup.averages"))
    return [averages, *(_chart(t, *each) for each in spreads.items())] if spreads else []


def _chart(t: Translator, title: str, spread: Spread, fights: int = 0) -> Block:
    """With `fights`, the chances are only estimates."""

    def said(chance: int) -> str:
        if not fights:
            return t.percent(as_chance(chance))
        return estimating.rough(t, round(as_chance(chance) * fights), fights)

    top, every = max(1, *spread.chances), round_step(len(spread.chances), MOST_TICKS)
    bars = [
        drawings.Bar(
            height=-(-chance * FULL_HEIGHT // top),
            reading=f"{span_label(t, range(*span))}: {said(chance)}",
            tick="" if at % every else t.number(span[0]),
        )
        for at, (span, chance) in enumerate(
            zip(pairwise(spread.starts), spread.chances, strict=True)
        )
    ]
    return drawings.BarChart(title, said(top), t("chart.hint"), bars)
