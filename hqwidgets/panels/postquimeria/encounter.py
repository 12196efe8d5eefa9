"""A whole PostQuimeria fight, kept from one visit to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.roster import Troupe
from hqwidgets.panels.postquimeria import encounter_view
from hqwidgets.panels.postquimeria.turn_play import TurnPlay
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import one_of, settle
from hqwidgets.resolver.postquimeria import scene
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.starter_tables import TABLE_FREE
from hqwidgets.resolver.secrecy import scene_for_players
from hqwidgets.storage.saves import POSTQUIMERIA
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui


@dataclass(frozen=True, kw_only=True)
class PostQuimeriaEncounter(Troupe[Scene], TurnPlay):
    """`draft_table` is the position, in `tables`, of the table on the sheet."""

    game = POSTQUIMERIA
    own_rules_key = POSTQUIMERIA.key("rules")

    position: Scene = Scene()
    roster: tuple[pq.Fighter, ...] = ()
    draft: pq.Fighter | None = None
    draft_table: int = 0

    def __post_init__(self) -> None:
        Troupe.__post_init__(self)
        TurnPlay.__post_init__(self)
        if self.draft:
            settle(self, draft_table=self.tables.index(self.rules.latest(self.draft.table)))

    @property
    def tables(self) -> list[pq.Table | None]:
        """What an attack can read: the weapon's table, or a secret one."""
        in_use = [each.table for each in (*self.cast, *self.roster, self.draft) if each]
        return list(
            dict.fromkeys([None, *self.rules.secret_tables, *map(self.rules.latest, in_use)])
        )

    def edited(self, **changes: Any) -> Self:
        """Choosing a table puts it on the sheet."""
        if "draft_table" in changes:
            at = one_of("draft_table", changes["draft_table"], range(len(self.tables)))
            return replace(self, draft=replace(self._draft, table=self.tables[at]))
        return super().edited(**changes)

    @staticmethod
    def cast_of(position: Scene) -> Sequence[pq.Fighter]:
        """The fighters."""
        return position.fighters

    @staticmethod
    def for_players(position: Scene) -> Scene:
        """Without the enemies' scores, tables and unrevealed plans."""
        return scene_for_players(position)

    @staticmethod
    def sample(t: Translator) -> Scene:
        """Two scavengers meet a raider and a hound that has a secret table. All four are ours."""
        rows = (
            pq.Row(row.low, row.high, row.wounds, t(f"hound.row-{row.high}"), source="book")
            for row in TABLE_FREE.rows
        )
        bite = pq.Table(tuple(rows), t("hound.table"))
        fighters = (
            pq.Fighter(7, 5, "edged", name=t("cast.scout"), agility=1),
            pq.Fighter(6, 4, "ranged", name=t("cast.tinker"), unarmed=2, shots=2),
            pq.Fighter(6, 4, "blunt", name=t("cast.raider"), side="monsters", place=2),
            pq.Fighter(5, 3, "unarmed", name=t("cast.hound"), side="monsters", place=1, table=bite),
        )
        return scene.with_simple_plans(Scene(fighters))

    def _blank(self, name: str, side: str) -> pq.Fighter:
        allies = (each.place for each in self.cast if each.side == side)
        return pq.Fighter(5, 5, name=name, side=side, place=next(allies, 0))

    def _fresh(self, fighters: Sequence[pq.Fighter]) -> Scene:
        return scene.with_simple_plans(Scene(tuple(fighters)))

    def _with_fighter(self, fighter: pq.Fighter, instead_of: str, place: int) -> Scene:
        return scene.with_fighter(self.position, fighter, instead_of, place)

    def _without_fighter(self, name: str) -> Scene:
        return scene.without(self.position, name)

    def _settled(self) -> Self:
        return TurnPlay._settled(Troupe._settled(self))

    def shared(self) -> tuple[Self, list[str]]:
        """Secret tables stay behind."""
        bare, left_out = super().shared()
        tableless = (replace(each, table=None) for each in bare.cast)
        secret = ["secret-tables"] * any(each.table for each in self.cast)
        return replace(bare, position=bare.position.updated(*tableless)), left_out + secret

    def caption(self, ui: Ui) -> str:
        """The game, and whose view it is."""
        return ui.t("fight.for-players" if self.player_view else "fight.postquimeria")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """See `encounter_view`."""
        draw = encounter_view.for_players if self.player_view else encounter_view.for_gm
        return draw(ui, self)
