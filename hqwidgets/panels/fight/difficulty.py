"""How hard a fight is for the party as it now stands. `ui` is always the encounter's."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.fight import fairness, forecasts, lineups
from hqwidgets.panels.fight.lineups import Lineup
from hqwidgets.panels.fight.screen import opener
from hqwidgets.resolver.estimates import FIRST, Estimate
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Button, Group, Note
from hqwidgets.ui.builder import Ui


@dataclass(frozen=True)
class Difficulty:
    """`fight` is `None` while one side is missing. Nothing is asked for until it is shown."""

    ui: Ui
    lineup: Lineup[Any]
    fight: Any

    @classmethod
    def of(cls, ui: Ui, lineup: Lineup[Any], rules: Any, *, is_open: bool) -> Self:
        """Of the fight that `is_open` on the table, or of one in the list."""
        party = lineups.arriving(ui.panel.roster.party, lineup.cast, is_open=is_open)
        return cls(ui, lineup, lineups.contest(lineup.cast, party, rules))

    @classmethod
    def at_table(cls, ui: Ui) -> Self:
        """Of the fight on the table. Once it has begun, from the very turn that it has got to."""
        kept = ui.panel
        lineup = lineups.of(kept.position)
        if not kept.is_begun:
            return cls.of(ui, lineup, kept.rules, is_open=True)
        fight = lineups.contest(lineup.cast, (), kept.rules)
        return cls(ui, lineup, kept.fight if fight and not lineup.is_one_room else fight)

    @cached_property
    def found(self) -> Estimate | None:
        """The estimate, as far as it has got."""
        return (
            forecasts.forecast(self.ui, forecasts.question(self.fight))[0] if self.fight else None
        )

    @property
    def _heroes(self) -> list[str]:
        return [each.name for each in self.fight.living if each.side == PLAYERS]

    @property
    def _chance(self) -> str:
        found = self.found
        return estimating.rough(self.ui.t, found.endings[FIRST], found.fights) if found else "…"

    @property
    def _toll(self) -> str:
        """How many heroes die on average, if that is nearer one than none."""
        if not (found := self.found):
            return ""
        falls = dict(zip(found.names, found.falls, strict=True))
        dead = round(sum(falls[name] for name in self._heroes) / found.fights)
        return self.ui.t("difficulty.toll", n=dead) if dead else ""

    def on_a_row(self) -> str:
        """For the list of fights."""
        key = "difficulty.row-room" if self.lineup.is_one_room else "difficulty.row"
        told = self.ui.t(key, chance=self._chance), self._toll
        return " · ".join(filter(None, told)) if self.found else ""

    def button(self) -> Button | None:
        """The chance to win and its cost, as the way to the drawer."""
        if not self.fight:
            return None
        t, toll = self.ui.t, self._toll
        wins = t("difficulty.short"), self._chance
        label = f"{' '.join(wins)}\n{toll}" if toll else "\n".join(wins)
        name = t("difficulty.open", summary=label.replace("\n", " "))
        return replace(opener(self.ui, "difficulty", label=label), name=name)

    def in_brief(self) -> Block:
        """The chances in a few lines, in a box that keeps its height while they change."""
        t, found = self.ui.t, self.found
        if not self.fight:
            return Group("forecast", [Note(t("difficulty.no-contest"), tone="hint")])
        told = Note(t("difficulty.working"), tone="hint")
        if found:
            falls = dict(zip(found.names, found.falls, strict=True))
            deaths = ", ".join(
                f"{name} {estimating.rough(t, falls[name], found.fights)}" for name in self._heroes
            )
            scope = "room" if self.lineup.is_one_room else "awake" if self.lineup.dormant else "all"
            scope = scope if self.ui.panel.game.name == "hq2" else "pq"
            lead = t("difficulty.wins", chance=self._chance)
            told = Note(f"{t('difficulty.deaths', deaths=deaths)} {t(f'difficulty.{scope}')}", lead)
        return Group("forecast", [told, opener(self.ui, "fair")])

    def fair(self) -> list[Block | None]:
        """The drawer that makes it fair."""
        if not self.fight:
            return [Note(self.ui.t("difficulty.no-contest"))]
        return [*fairness.drawer(self.ui, self.fight), counted(self.ui.t, self.lineup)]

    def drawer(self) -> list[Block | None]:
        """The whole estimate, and what it leaves out."""
        t, found, game = self.ui.t, self.found, self.ui.panel.game.name
        if not self.fight:
            return [Note(t("difficulty.no-contest"))]
        figures: list[Block] = [Note(t("difficulty.working"))]
        if found:
            figures = [
                estimating.answer(t, found, t("difficulty.party"), t("difficulty.enemies")),
                estimating.deaths(t, found, game, self._heroes),
            ]
        changes = self.ui.buttons(opener(self.ui, "fair"), opener(self.ui, "add"))
        return [
            *figures,
            counted(t, self.lineup),
            None if self.ui.panel.is_begun else changes,
            estimating.left_out(t, game),
            Note(t(f"difficulty.tactic-{game}"), tone="hint"),
        ]


def counted(t: Translator, lineup: Lineup[Any]) -> Note | None:
    """Which monsters are in the estimate, if there is any doubt."""
    if lineup.is_one_room:
        names = t.listed([each.name for each in lineup.cast if each.side != PLAYERS])
        return Note(t("difficulty.one-room", names=names), tone="notice")
    return (
        Note(t("difficulty.dormant", n=lineup.dormant), tone="notice") if lineup.dormant else None
    )
