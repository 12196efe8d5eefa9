"""The form for one PostQuimeria fighter."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.sheet import Sheet
from hqwidgets.panels.postquimeria import scene_view, table_view
from hqwidgets.resolver import Step, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.effects import aged
from hqwidgets.resolver.postquimeria.fighters import LASTING
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, WEAPONS
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import about, step
from hqwidgets.ui.blocks import Block, Fold, Group
from hqwidgets.ui.builder import Ui, sentence

# The moves between two sides that have yet to meet.
APART = 2


@dataclass(frozen=True)
class FighterSheet(Sheet):
    """`table` is the key of one that has just been chosen, or "" for the weapon's."""

    cares = ("one-wound", "every-wound", "night")

    draft: pq.Fighter | None = None
    opened: pq.Fighter | None = None
    table: str | None = None
    effect: pq.Effect | None = None

    def blank(self, name: str, side: str, /) -> pq.Fighter:
        """With middling scores."""
        return pq.Fighter(5, 5, name=name, side=side)

    def fresh(self, fighter: pq.Fighter, /) -> pq.Fighter:
        """With no wound and no injury."""
        return replace(
            fighter.between_fights(), wounds=0, conditions=(), dead=False, in_roster=False
        )

    def arriving(self, fighter: pq.Fighter, fight: pq.Fight, /) -> pq.Fighter:
        """Beside an ally who is clear of the other sides, or else a little way off from those."""
        foes = {each.place for each in fight.living if each.side != fighter.side}
        allies = [each.place for each in fight.living if each.side == fighter.side]
        clear = [each for each in allies if each not in foes]
        if fighter.side == PLAYERS:
            places = [*clear, *allies, max(min(foes, default=APART) - APART, -limits.SCORE)]
        else:
            places = [*clear, min(max(foes, default=0) + APART, limits.SCORE)]
        return replace(fighter, place=places[0])

    def tended(
        self,
        care: str,
        _points: int,
        _: pq.Fight,
        fighter: pq.Fighter,
        /,
        *,
        overrule: bool,  # noqa: ARG002
    ) -> tuple[pq.Fighter, list[Step]]:
        """The rules give no rate of healing, so this is the GM's hand. A night ends effects."""
        if care == "night":
            lasting, ended = aged(fighter.between_turns().effects, limits.TURNS)
            return replace(fighter, effects=lasting, coming=()), about(fighter.name, ended)
        left = max(0, fighter.wounds - 1) if care == "one-wound" else 0
        told = step("", "mended", who=fighter.name, before=fighter.wounds, left=left)
        return replace(fighter, wounds=left), [told] * bool(fighter.wounds)

    def summary(self, t: Translator, fighter: pq.Fighter, _: pq.Rules, /) -> str:
        """Attack, defence and weapon."""
        return t(
            "pq-sheet.summary",
            attack=fighter.attack,
            defence=fighter.defence,
            weapon=fighter.weapon,
        )

    def health(self, t: Translator, fighter: pq.Fighter, /) -> str:
        """Wounds."""
        return t("timer.dead") if fighter.dead else t("pq.wounds", n=fighter.wounds)

    def ailments(self, t: Translator, fighter: pq.Fighter, /) -> list[str]:
        """Lasting injuries."""
        return [t(f"condition.{each}") for each in fighter.conditions]

    def with_chosen(self, tables: Mapping[str, pq.Table]) -> Self:
        """With the chosen table on the draft."""
        if self.table is None:
            return self
        table = tables.get(one_of("table", self.table, ["", *tables]))
        return replace(self, draft=replace(self.filled, table=table), table=None)

    def view(self, ui: Ui, tables: Mapping[str, pq.Table], rules: pq.Rules) -> Block:
        """The scores, the table, and how the fight has left them."""
        t, table = ui.t, rules.latest(self.filled.table)
        ui = replace(ui, panel=replace(self, table=table.key if table else ""))

        def numbers(*names: str, signed: bool = True) -> list[Block]:
            return [ui.number(f"draft.{n}", t(f"pq-sheet.{n}"), signed=signed) for n in names]

        in_fight, is_ranged = self.home == "fight", self.filled.weapon == "ranged"
        names = table_view.choices(t, tables.values())
        arms = [
            ui.choice("draft.weapon", t("pq.weapon"), ui.labels("weapon-type", WEAPONS)),
            Group(
                "fields",
                numbers("unarmed", "resistance") + numbers("shots", signed=False) * is_ranged,
            ),
            ui.choice("table", t("pq-sheet.table"), names, style="menu"),
            Fold(t("pq-sheet.see-table"), [table_view.listing(t, table)]) if table else None,
        ]
        possible = CONDITIONS if in_fight else LASTING
        conditions = {each: sentence(t(f"condition.{each}")) for each in possible}
        passing = numbers("place") + numbers("fired", signed=False) * is_ranged
        state = [
            Group("fields", numbers("wounds", signed=False) + passing * in_fight),
            ui.choice("draft.conditions", t("pq.state"), conditions, style="many"),
            ui.toggle("draft.drawn", t("pq-sheet.drawn")) if in_fight else None,
            ui.toggle("draft.dead", t("timer.dead")),
        ]
        effects = self.effects(ui, rules)
        rest = [Fold(t("pq-sheet.arms"), arms), Fold(t("pq-sheet.state"), [*state, *effects])]
        if self.home == "bestiary":
            rest = [Fold(t("borne.arms"), [*arms, *effects])]
        return self.framed(ui, numbers("attack", "defence", "agility"), rest)


def described(t: Translator, fighter: pq.Fighter) -> str:
    """A fighter in one line."""
    scores = {name: getattr(fighter, name) for name in ("weapon", "attack", "defence", "agility")}
    wounds = t("pq.wounds", n=fighter.wounds)
    return " · ".join(
        filter(None, (t("plan.scores", **scores), wounds, scene_view.status(t, fighter)))
    )
