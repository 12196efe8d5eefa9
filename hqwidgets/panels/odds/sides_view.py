"""A side of a match-up: a fold for each kind of fighter, and one that brings in others."""

from functools import partial
from typing import Any

from hqwidgets.panels.fight.creatures import in_both_languages, samples
from hqwidgets.panels.fight.joining import asked_for
from hqwidgets.panels.odds.matchup import Matchup, counted
from hqwidgets.resolver.odds.contests import COUNT, Kind
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui

MOST_ROWS, MOST_NAMES = 3, 16


def card(ui: Ui, matchup: Matchup, side: str) -> Block:
    """The whole side."""
    kinds = matchup.contest.kinds.items()
    folds = [_kind(ui, matchup, key, kind) for key, kind in kinds if kind.side == side]
    return Group("card", [*folds, Fold(ui.t("matchup.roster"), _joining(ui, matchup, side))])


def _kind(ui: Ui, matchup: Matchup, key: str, kind: Kind) -> Block:
    t, party, size = ui.t, getattr(matchup, kind.side), len(kind.places)
    leader, score = party[kind.places[0]], f"{key}.{COUNT}"
    low, high, _ = matchup.contest.range_of(score)
    resizing = [
        ui.button(
            "set_scores",
            t(f"matchup.{label}"),
            name=t(f"matchup.{label}-who", who=kind.name),
            disabled=not low <= wanted <= high,
            scores={score: wanted},
        )
        for label, wanted in (("another", size + 1), ("fewer", size - 1))
    ]
    leave = ui.button("leave", t("common.remove"), name=t("timer.remove", name=kind.name), kind=key)
    return Fold(
        f"{counted(kind.name, size)} · {matchup.described(t, leader)}",
        [
            *matchup.fields(ui, f"{kind.side}.{kind.places[0]}", leader),
            ui.buttons(*resizing, leave if size < len(party) else None),
        ],
        informs=True,
    )


def _joining(ui: Ui, matchup: Matchup, side: str) -> list[Block | None]:
    """Whoever fits what is typed. Before that, heroes come first for the first side."""
    t, game, query = ui.t, matchup.game, getattr(matchup, f"{side}_query")
    known = matchup.candidates(t)
    listed = sorted(known, key=lambda name: (known[name].side == PLAYERS) != (side == "first"))
    names, count = asked_for(query, {name: in_both_languages(name, game) for name in listed})
    rows = [
        _row(ui, matchup, side, known[name], count, is_best=bool(query) and not at)
        for at, name in enumerate(names[:MOST_ROWS])
    ]
    others = names[MOST_ROWS:][:MOST_NAMES]
    party = ui.buttons(ui.button("bring_party", t("matchup.my-party")))
    field = ui.text(f"{side}_query", t("matchup.query", who=samples(t, game)[1].name))
    return [
        party if side == "first" and matchup.party else None,
        Group("form" if query else "stack", [field, *(rows or [Note(t("matchup.nobody"))])]),
        Note(t("matchup.others", names=others), tone="hint") if others else None,
    ]


def _row(ui: Ui, matchup: Matchup, side: str, fighter: Any, count: int, *, is_best: bool) -> Block:
    """Somebody who can join the side, or take its place."""
    t, who = ui.t, counted(fighter.name, count)
    join = partial(ui.button, "join", side=side, who=fighter.name, count=count, lang=t.lang)
    buttons = ui.buttons(
        join(t("matchup.as-well"), name=t("matchup.as-well-who", who=who), primary=is_best),
        join(t("matchup.instead"), name=t("matchup.instead-who", who=who), alone=True),
    )
    told = " · ".join(filter(None, (matchup.described(t, fighter), fighter.note)))
    return Group("stack", [Note(told, lead=who), buttons])
