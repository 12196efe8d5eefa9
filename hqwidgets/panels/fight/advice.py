"""The best few moves for one fighter, by estimate. `ui` is always the encounter's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import truediv
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.fight import forecasts, lineups
from hqwidgets.panels.fight.playing import AnyMove
from hqwidgets.panels.fight.roster import named
from hqwidgets.resolver.estimates import FIRST, SECOND, Estimate
from hqwidgets.resolver.hq2.moves import Bandage
from hqwidgets.resolver.odds import outlook
from hqwidgets.resolver.postquimeria.moves import Declare
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Answer, Block, Button, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.table import Seat

BEST = 4
# The slices that all the moves share, so that many of them take no longer than a few.
BUDGET = 16
A_POINT = 0.01


@dataclass(frozen=True)
class _Weighed:
    """What was `found` after a `move`, which would do as well on those who are `alike`."""

    move: AnyMove
    alike: Sequence[str]
    found: Estimate
    wins: tuple[int, int]

    def dies(self, who: str) -> tuple[int, int]:
        """In so many fights of so many. Whoever dies during the move is in none of them."""
        falls = dict(zip(self.found.names, self.found.falls, strict=True))
        return falls.get(who, self.found.fights), self.found.fights


@lru_cache(maxsize=1)
def _choices(asked: forecasts.Question, who: str, kind: str) -> dict[AnyMove, list[str]]:
    """Not a plan that only closes in, which an estimate with no distances takes for a blow."""
    moves = outlook.choices(asked.fight, who, kind)
    moves = [m for m in moves if not isinstance(m, Declare) or "attack" in m.plan.deeds]
    return outlook.grouped(asked.fight, moves)


def _ranked(weighed: list[_Weighed], who: str) -> tuple[list[_Weighed], int, int]:
    """Best first, how many win as often as the best, and how many of those are safest for `who`."""
    by_wins = sorted(weighed, key=lambda each: -truediv(*each.wins))
    close = [each for each in by_wins if not forecasts.are_apart(by_wins[0].wins, each.wins)]
    by_risk = sorted(close, key=lambda each: truediv(*each.dies(who)))
    least = by_risk[0].dies(who)
    safest = [each for each in close if not _is_riskier(each.dies(who), least)]
    ranked = {each.move: each for each in (*safest, *by_risk, *by_wins)}
    return list(ranked.values()), len(close), len(safest)


def _is_riskier(risk: tuple[int, int], least: tuple[int, int]) -> bool:
    """By more than the noise, and by enough to show in whole percentages."""
    return forecasts.are_apart(risk, least) and truediv(*risk) - truediv(*least) > A_POINT


def _listed(ranked: list[_Weighed]) -> list[_Weighed]:
    """The best few, with a bandage among them if there is one: it may save a life and lose time."""
    bandages = [each for each in ranked if isinstance(each.move, Bandage)]
    if bandages and bandages[0] not in ranked[:BEST]:
        return [*ranked[: BEST - 1], bandages[0]]
    return ranked[:BEST]


def _small_print(t: Translator, weighed: _Weighed, who: str) -> str:
    patient = weighed.move.patient if isinstance(weighed.move, Bandage) else ""
    told = [
        t("advice.dies", who=name, chance=estimating.rough(t, *weighed.dies(name)))
        for name in dict.fromkeys((who, patient or who))
    ]
    if weighed.alike:
        told.append(t("advice.alike", names=t.listed(list(weighed.alike))))
    return " ".join(told)


def drawer(
    ui: Ui, who: str, readying: Callable[[Any], Button], kind: str = "melee"
) -> list[Block | None]:
    """A row for each move. `readying` gives the button that names it and gets it ready."""
    t, fight, game = ui.t, ui.panel.fight, ui.panel.game.name
    sides = {each.side for each in lineups.of(fight.position).cast}
    if not who or PLAYERS not in sides or len(sides) == 1:
        return [Note(t("advice.no-contest"))]
    if not (moves := _choices(forecasts.question(fight), who, kind)):
        return [Note(t(f"advice.no-moves-{game}", who=who))]
    slices = max(1, BUDGET // len(moves))
    answers = [forecasts.forecast(ui, forecasts.question(fight, each), slices) for each in moves]
    # Rows that changed places under a finger would ready the wrong move, so they come all at once.
    if not all(is_done for _, is_done in answers):
        return [Answer("", detail=t("advice.working", who=who, n=len(moves)))]
    is_hero = named(who, fight.fighters).side == PLAYERS
    side = FIRST if is_hero else SECOND
    weighed = [
        _Weighed(move, alike, found, (found.endings[side], found.fights))
        for (move, alike), (found, _) in zip(moves.items(), answers, strict=True)
        if found
    ]
    ranked, close, safest = _ranked(weighed, who)
    rows = []
    for each in _listed(ranked):
        button, chance = readying(each.move), estimating.rough(t, *each.wins)
        line = _small_print(t, each, who)
        if each in ranked[1:safest]:
            line += f" {t('advice.close')}"
        label = t("advice.ready", move=button.label, chance=chance)
        tap = replace(button, label=label, name=f"{label}. {line}")
        marks = "" if is_hero else "enemy"
        rows.append(Seat(button.label, chance, marks, line=line, blocks=[tap]))
    verdict = "noise" if safest > 1 else "safer" if close > 1 else "clear" if ranked[1:] else "only"
    whose = t("advice.party" if is_hero else "advice.enemies", who=who)
    return [
        Answer("", detail=f"{whose} {t(f'advice.{verdict}', n=safest, who=who)}"),
        Group("moves", rows),
        Note(t("advice.how", n=min(each.found.fights for each in weighed)), tone="hint"),
        Note(t(f"difficulty.tactic-{game}"), tone="hint"),
        estimating.left_out(t, game),
    ]
