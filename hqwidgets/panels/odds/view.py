"""How a match-up is drawn: the answer, the two sides, and a fold for each further question."""

from functools import partial
from itertools import pairwise
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.odds.jobs import Spread, as_chance
from hqwidgets.panels.odds.jobs_view import estimate, fair, heat_map, progress
from hqwidgets.panels.odds.matchup import Matchup
from hqwidgets.resolver.odds.contests import MOST_ON_A_SIDE, SIDES
from hqwidgets.ui import drawings
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note, Stat, Stats
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import FULL_HEIGHT, MOST_TICKS, round_step, span_label


def blocks(matchup: Matchup, ui: Ui) -> list[Block | None]:
    """The whole view, or the encounter in its place."""
    t, is_duel = ui.t, matchup.contest.is_duel
    if matchup.fight:
        back = ui.buttons(ui.button("close_fight", t("matchup.back")))
        inner = matchup.fight.view(ui.inside("fight"))
        return [None if matchup.fight.player_view else back, *inner]
    estimated = estimate(ui, matchup)
    asked = [
        Fold(t("matchup.fair"), fair(ui, matchup), open=matchup.topic == "fair"),
        Fold(t("matchup.map"), heat_map(ui, matchup), open=matchup.topic == "map"),
        Fold(t(f"matchup.estimate-{matchup.game}"), estimated, open=matchup.topic == "estimate"),
    ]
    return [
        *(_answer(ui, matchup) if is_duel else estimated),
        Group("cards", [_side(ui, matchup, side) for side in SIDES]),
        ui.buttons(
            ui.button("open_fight", t("matchup.open"), lang=t.lang),
            ui.button("swap", t("matchup.swap")),
        ),
        *(_details(t, matchup) + asked if is_duel else []),
    ]


def _answer(ui: Ui, matchup: Matchup) -> list[Block | None]:
    t, exact = ui.t, matchup.exact
    if exact and exact.refused:
        return [Answer(t("matchup.refused"), detail=t(f"errors.{exact.refused}"), tone="bad")]
    if not (exact and exact.chances):
        return [Answer("", detail=t("matchup.working")), *progress(ui, matchup, exact)]
    first, second, both, never = map(as_chance, exact.chances)
    if never == 1:
        return [Answer(t("matchup.stalemate"), detail=t("matchup.stalemate-why"))]
    names = [matchup.side_name(t, side) for side in SIDES]
    others = [t("matchup.wins", who=names[1], chance=second)]
    others += [t("matchup.both-fall", chance=both)] * bool(both)
    others += [t("matchup.never-ends", chance=never)] * bool(never)
    return [Answer(t.percent(first), t("matchup.who-wins", who=names[0]), " ".join(others))]


def _details(t: Translator, matchup: Matchup) -> list[Block]:
    exact, game = matchup.exact, matchup.game
    scope = Note(t(f"matchup.scope-{game}", who=matchup.first[0].name))
    if not exact or exact.refused:
        return []
    spreads = {t(f"matchup.rounds-{game}"): exact.rounds} if exact.rounds else {}
    for side, left in zip(SIDES, exact.left, strict=False):
        if left:
            spreads[t(f"matchup.left-{game}", who=matchup.side_name(t, side))] = left
    if not spreads:
        return [scope]
    stats = [Stat(label, t.decimal(as_chance(each.mean), 1)) for label, each in spreads.items()]
    charts = Fold(t("matchup.charts"), [_chart(t, label, each) for label, each in spreads.items()])
    return [Group("stack", [Stats(stats), scope], title=t("matchup.averages")), charts]


def _chart(t: Translator, title: str, spread: Spread) -> Block:
    top, every = max(1, *spread.chances), round_step(len(spread.chances), MOST_TICKS)
    bars = [
        drawings.Bar(
            height=-(-chance * FULL_HEIGHT // top),
            reading=f"{span_label(t, range(*span))}: {t.percent(as_chance(chance))}",
            tick="" if at % every else t.number(span[0]),
        )
        for at, (span, chance) in enumerate(
            zip(pairwise(spread.starts), spread.chances, strict=True)
        )
    ]
    return drawings.BarChart(title, t.percent(as_chance(top)), t("chart.hint"), bars)


def _choice(ui: Ui, matchup: Matchup, side: str, fighter: Any) -> Block:
    """Somebody from the roster, who can take the side's place or join it."""
    t, who = ui.t, fighter.name
    join = partial(ui.button, "join", side=side, who=who)
    buttons = ui.buttons(
        join(t("matchup.instead"), name=t("matchup.instead-who", who=who), alone=True),
        join(t("matchup.as-well"), name=t("matchup.as-well-who", who=who)),
    )
    return Group("stack", [Note(matchup.described(t, fighter), lead=who), buttons])


def _side(ui: Ui, matchup: Matchup, side: str) -> Block:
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
    choices = [_choice(ui, matchup, side, each) for each in matchup.roster]
    another = ui.button(
        "join", t("matchup.another"), disabled=len(party) >= MOST_ON_A_SIDE, side=side
    )
    who = Fold(
        t("matchup.roster"), [ui.buttons(another), *(choices or [Note(t("matchup.no-roster"))])]
    )
    shown = members or matchup.fields(ui, f"{side}.0", party[0])
    return Group("card", [*shown, who], title=matchup.side_name(t, side))
