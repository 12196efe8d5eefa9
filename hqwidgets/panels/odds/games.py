"""The match-up in each game: its types, its samples and its fields."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.effects import choosing, wording
from hqwidgets.panels.hq2.encounter import sheet, standing
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.odds.matchup import Matchup
from hqwidgets.panels.odds.view import blocks
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.panels.postquimeria.sheet import described
from hqwidgets.panels.postquimeria.table_view import table_name
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.hq2 import simulation as hq2_simulation
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.odds.contests import SIDES, Hq2Contest, PqContest
from hqwidgets.resolver.postquimeria import simulation as pq_simulation
from hqwidgets.resolver.postquimeria.attacks import FORCIBLE
from hqwidgets.resolver.postquimeria.tables import WEAPONS
from hqwidgets.ui.blocks import Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import passing

MONK = hq2.Character("A", 54, 40, 120)
OGRE = hq2.Character("B", 56, 36, 160, "monsters")
SCOUT = pq.Fighter(7, 6, "edged", name="A")
RAIDER = pq.Fighter(6, 5, "blunt", name="B", side="monsters")


@dataclass(frozen=True, kw_only=True)
class FightOdds(Matchup):
    """In HQ2."""

    contest_class = Hq2Contest
    fight_class = Encounter
    view = blocks

    first: tuple[hq2.Character, ...] = (MONK,)
    second: tuple[hq2.Character, ...] = (OGRE,)
    rules: hq2.Rules = BOOK_RULES
    first_tactic: hq2.Tactic = hq2_simulation.USUAL
    second_tactic: hq2.Tactic = hq2_simulation.USUAL
    roster: tuple[hq2.Character, ...] = passing(())
    bestiary: tuple[hq2.Character, ...] = passing(())
    fight: Encounter | None = passing(None)

    def fields(self, ui: Ui, path: str, fighter: hq2.Character) -> list[Block | None]:
        """The four scores, what weapons and arts make of them, and the rest in folds."""
        t, scores = ui.t, fighter.scores(self.rules)
        is_plain = (scores.attack, scores.defence) == (fighter.attack, fighter.defence)
        sums = {"attack": scores.attack, "defence": scores.defence, "n": scores.attacks_per_turn}
        rules = self.rules
        own = [
            choosing.weapon(ui, f"{path}.weapons", t("matchup.weapons"), rules)
            if rules.weapons or fighter.weapons
            else None,
            choosing.armour(ui, f"{path}.worn", t("matchup.armour"), rules)
            if rules.armour or fighter.worn
            else None,
            choosing.effect(ui, f"{path}.effects", t("matchup.effects"), rules),
        ]
        return [
            Group("fields", [ui.number(f"{path}.{n}", t(f"score.{n}")) for n in Hq2Contest.scores]),
            None if is_plain else Note(t("hq2-sheet.sums", **sums)),
            Fold(t("matchup.gear"), own),
            Fold(t("roller.variants"), sheet.variants(ui, path)),
        ]

    def described(self, t: Translator, fighter: hq2.Character) -> str:
        """Pools, body points, wounds, gear and effects."""
        names = [each.name for each in fighter.weapons] + [each.name for each in fighter.worn]
        return _with_effects(t, [standing.described(t, fighter, self.rules), *names], fighter)

    def tactic(self, ui: Ui, path: str) -> list[Block]:
        """Whom to attack, and when to bandage."""
        return [
            _menu(ui, path, "target", ui.labels("tactics.hq2", hq2_simulation.TARGETS)),
            _menu(ui, path, "bandage", ui.labels("tactics.bandaging", hq2_simulation.BANDAGINGS)),
        ]


@dataclass(frozen=True, kw_only=True)
class PostQuimeriaFightOdds(Matchup):
    """In PostQuimeria."""

    contest_class = PqContest
    fight_class = PostQuimeriaEncounter
    view = blocks

    first: tuple[pq.Fighter, ...] = (SCOUT,)
    second: tuple[pq.Fighter, ...] = (RAIDER,)
    rules: pq.Rules = pq.Rules()
    first_tactic: pq.Tactic = pq_simulation.USUAL
    second_tactic: pq.Tactic = pq_simulation.USUAL
    roster: tuple[pq.Fighter, ...] = passing(())
    bestiary: tuple[pq.Fighter, ...] = passing(())
    fight: PostQuimeriaEncounter | None = passing(None)

    def fields(self, ui: Ui, path: str, fighter: pq.Fighter) -> list[Block | None]:
        """The three scores, and the weapon unless the fighter has a table of its own."""
        t = ui.t
        numbers = [
            ui.number(f"{path}.{n}", t(f"score.{n}"), signed=n != "wounds")
            for n in PqContest.scores
        ]
        weapon = ui.choice(
            f"{path}.weapon", t("pq.weapon"), ui.labels("weapon-type", WEAPONS), style="menu"
        )
        effects = choosing.effect(ui, f"{path}.effects", t("matchup.effects"), self.rules)
        return [
            Group("fields", [*numbers, None if fighter.table else weapon]),
            Fold(t("matchup.effects"), [effects]),
        ]

    def described(self, t: Translator, fighter: pq.Fighter) -> str:
        """Scores, wounds, any table of their own, and effects."""
        table = self.rules.latest(fighter.table)
        own = table_name(t, table) if table else ""
        return _with_effects(t, [described(t, fighter), own], fighter)

    def tactic(self, ui: Ui, path: str) -> list[Block]:
        """Whom to attack, and which row to force."""
        rows = {row: ui.t("tactics.row", row=row) for row in FORCIBLE}
        return [
            _menu(ui, path, "target", ui.labels("tactics.postquimeria", pq_simulation.TARGETS)),
            _menu(ui, path, "force", {None: ui.t("tactics.no-row"), **rows}),
        ]

    def shared(self) -> tuple[Self, list[str]]:
        """Secret tables stay behind, and so do the odds that came of them."""
        if self.fight or not any(each.table for each in (*self.first, *self.second)):
            return super().shared()
        sides = {s: tuple(replace(each, table=None) for each in getattr(self, s)) for s in SIDES}
        return self.asking(roster=(), bestiary=(), **sides), ["secret-tables"]


def _menu(ui: Ui, path: str, name: str, options: dict[Any, str]) -> Block:
    return ui.choice(f"{path}.{name}", ui.t(f"tactics.{name}"), options, style="menu")


def _with_effects(t: Translator, parts: list[str], fighter: hq2.Character | pq.Fighter) -> str:
    return " · ".join(filter(None, [*parts, *(wording.chip(t, e).text for e in fighter.effects)]))
