"""The best few moves for one fighter, by estimate. `ui` is always the encounter's."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from hqwidgets.panels import estimating
from hqwidgets.panels.fight import forecasts, lineups
from hqwidgets.panels.fight.playing import AnyMove
from hqwidgets.panels.fight.roster import named
from hqwidgets.resolver.estimates import FIRST, SECOND
from hqwidgets.resolver.odds import outlook
from hqwidgets.resolver.postquimeria.moves import Declare
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Answer, Block, Button, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.table import Seat

BEST = 4
# The slices that all the moves share, so that many of them take no longer than a few.
BUDGET = 16


@lru_cache(maxsize=1)
def _choices(asked: forecasts.Question, who: str) -> list[AnyMove]:
    """Not a plan that only closes in, which an estimate with no distances takes for a blow."""
    moves = outlook.choices(asked.fight, who)
    return [m for m in moves if not isinstance(m, Declare) or "attack" in m.plan.deeds]


def drawer(ui: Ui, who: str, readying: Callable[[Any], Button]) -> list[Block | None]:
    """A row for each move. `readying` gives the button that names it and gets it ready."""
    t, fight, game = ui.t, ui.panel.fight, ui.panel.game.name
    sides = {each.side for each in lineups.of(fight.position).cast}
    if not who or PLAYERS not in sides or len(sides) == 1:
        return [Note(t("advice.no-contest"))]
    if not (moves := _choices(forecasts.question(fight), who)):
        return [Note(t(f"advice.no-moves-{game}", who=who))]
    slices = max(1, BUDGET // len(moves))
    answers = [forecasts.forecast(ui, forecasts.question(fight, each), slices) for each in moves]
    # Rows that changed places under a finger would ready the wrong move, so they come all at once.
    if not all(is_done for _, is_done in answers):
        return [Answer("", detail=t("advice.working", who=who, n=len(moves)))]
    is_hero = named(who, fight.fighters).side == PLAYERS
    shares = [
        (each.endings[FIRST if is_hero else SECOND], each.fights) for each, _ in answers if each
    ]
    ranked = sorted(zip(moves, shares, strict=True), key=lambda pair: -pair[1][0] / pair[1][1])
    best = ranked[0][1]
    close = sum(not forecasts.are_apart(best, share) for share in shares)
    rows = []
    for at, (move, share) in enumerate(ranked[:BEST]):
        button, chance = readying(move), estimating.rough(t, *share)
        is_close = at and not forecasts.are_apart(best, share)
        line = t("advice.close") if is_close else ""
        label = t("advice.ready", move=button.label, chance=chance)
        tap = replace(button, label=label, name=". ".join(filter(None, (label, line))))
        marks = "" if is_hero else "enemy"
        rows.append(Seat(button.label, chance, marks, line=line, blocks=[tap]))
    verdict = "only" if len(moves) == 1 else "clear" if close == 1 else "noise"
    whose = t("advice.party" if is_hero else "advice.enemies", who=who)
    return [
        Answer("", detail=f"{whose} {t(f'advice.{verdict}', n=close)}"),
        Group("moves", rows),
        Note(t("advice.how", n=min(fights for _, fights in shares)), tone="hint"),
        Note(t(f"difficulty.tactic-{game}"), tone="hint"),
        estimating.left_out(t, game),
    ]
