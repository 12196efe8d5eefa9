"""A whole PostQuimeria fight, kept from one visit to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.fight_list import FightList
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.playing import AnyFight
from hqwidgets.panels.fight.roster import Roster
from hqwidgets.panels.fight.screen import Spread
from hqwidgets.panels.postquimeria import advising, blows, dock, players, table_view, turn_view
from hqwidgets.panels.postquimeria.aid import Aid
from hqwidgets.panels.postquimeria.seats import Seats
from hqwidgets.panels.postquimeria.sheet import FighterSheet
from hqwidgets.panels.postquimeria.turn_form import TurnForm, declared
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria import tactics
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.starter_tables import TABLE_FREE
from hqwidgets.storage.codec import decode
from hqwidgets.storage.saves import POSTQUIMERIA
from hqwidgets.ui.blocks import Block, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, half_done, leaving_action, passing


@dataclass(frozen=True, kw_only=True)
class PostQuimeriaEncounter(KeptFight):
    """See `KeptFight`."""

    engine, game = pq.Fight, POSTQUIMERIA

    position: Scene = Scene()
    rules: pq.Rules = BOOK_RULES

    fights: FightList[pq.Fighter, pq.Rules] = passing(FightList())
    roster: Roster[pq.Fighter] = passing(Roster())
    sheet: FighterSheet = half_done(FighterSheet())
    form: TurnForm = half_done(TurnForm())
    real_dice: bool = half_done(False)
    seats: Seats = passing(Seats())
    aid: Aid = passing(Aid())

    @property
    def tables(self) -> dict[str, pq.Table]:
        """The secret tables that a sheet may choose, by key: the library's, and any in use."""
        everyone = (*self.position.fighters, *self.roster.fighters, self.sheet.draft)
        in_use = (self.rules.latest(each.table) for each in everyone if each)
        return {each.key: each for each in (*self.rules.secret_tables, *in_use) if each}

    def edited(self, **changes: Any) -> Self:
        """Writing a plan down is a move. Choosing a table puts it on the sheet."""
        if "position" in changes:
            return self.after(declared(self.fight, changes["position"]), "plans")
        if "sheet" in changes:
            changes["sheet"] = changes["sheet"].with_chosen(self.tables)
        if "form" in changes:
            changes["form"] = changes["form"].aimed(self.form, self.position)
        return super().edited(**changes)

    @action
    def race(self, dice: Dice) -> Any:
        """Make the opposed roll, back at the table."""
        return self.form.race(self._at_table, dice)

    @action
    def plan_monsters(self) -> Self:
        """Write the monsters' plans, by the tactic."""
        return self._at_table.after(tactics.plan_monsters(self.fight))

    @action
    def play_monsters(self, dice: Dice, *, overrule: bool = False) -> Self:
        """Carry out their plans, as one entry."""
        played = tactics.play_monsters(self.fight, dice, overrule=overrule)
        return self if played.position == self.position else self.after(played)

    @leaving_action
    def heed(self, *, move: Mapping[str, object]) -> Self:
        """Write down a plan that was advised, unless the fighter has it already."""
        declare = decode(pq.moves.Declare, move)
        panel = self._at_table.edited(seats=Seats(declare.who), form=self.form.keep_plan())
        if self.position.fighter(declare.who).plan == declare.plan:
            return panel
        return panel.after(self.fight.play(declare), "" if self.position.revealed else "plans")

    @property
    def _at_table(self) -> Self:
        return self.edited(screen=self.screen.close())

    @staticmethod
    def sample(t: Translator) -> Scene:
        """Two scavengers meet a raider and a hound that has a secret table. All four are ours."""
        rows = (
            pq.Row(row.low, row.high, row.wounds, t(f"hound.row-{row.high}"), source="book")
            for row in TABLE_FREE.rows
        )
        bite = pq.Table(tuple(rows), t("hound.table"))
        scout = t("cast.scout")
        enemy = partial(pq.Fighter, side="monsters")
        run, pounce = pq.Plan("close", "close", scout), pq.Plan("close", "attack", scout)
        fighters = (
            pq.Fighter(7, 5, "edged", name=scout, agility=1),
            pq.Fighter(6, 4, "ranged", name=t("cast.tinker"), unarmed=2, shots=2),
            enemy(6, 4, "blunt", name=t("cast.raider"), place=2, plan=run),
            enemy(5, 3, "unarmed", name=t("cast.hound"), place=1, plan=pounce, table=bite),
        )
        return pq.Fight(fighters).position

    def settled(self, before: AnyFight, /) -> Self:
        """Whatever the change has no bearing on stays, such as the real dice typed so far."""
        fight = self.fight
        return replace(
            self,
            form=self.form.following(fight),
            seats=self.seats.following(before, fight),
            aid=self.aid.among(fight),
        )

    def shared(self) -> tuple[Self, list[str]]:
        """Secret tables stay behind."""
        bare, left_out = super().shared()
        fighters = bare.position.fighters
        position = bare.position.updated(*(replace(each, table=None) for each in fighters))
        secret = ["secret-tables"] * any(each.table for each in fighters)
        return replace(bare, position=position), left_out + secret

    def for_gm(self, ui: Ui) -> Spread:
        """A row for each fighter, and the next button."""
        t, sheet, fight = ui.t, self.sheet, self.fight
        return Spread(
            when=turn_view.stage(t, fight),
            seats=self.seats.view(ui, fight),
            result=dock.result(t, dock.news(self.log)),
            controls=dock.controls(ui, self),
            drawers={
                "fighter": partial(self._card, ui),
                "advice": partial(advising.drawer, ui, fight, self.seats.selected),
                "latest": partial(self._latest, ui),
                "turn": partial(dock.options, ui, self),
                "aid": partial(self.aid.view, ui.inside("aid"), fight),
                "rules": partial(self._rules, ui),
            },
            sheet=sheet.view(ui.inside("sheet"), self.tables, self.rules) if sheet.draft else None,
            patients=self.aid.who,
        )

    def _card(self, ui: Ui) -> list[Block | None]:
        fighter = self.position.fighter(self.screen.about)
        planned = replace(fighter, plan=self.form.plan_of(fighter))
        outlook = Note(turn_view.outlook(ui.t, self.fight, planned), tone="hint")
        return [*turn_view.card(ui, self, fighter), None if fighter.dead else outlook]

    def _latest(self, ui: Ui) -> list[Block | None]:
        steps = dock.news(self.log)
        log = ui.button("turn_to", ui.t("drawer.log"), page=1)
        return [
            *blows.cards(ui.t, steps),
            *narration.few_dice(ui.t, steps),
            narration.reasons(ui, steps),
            ui.buttons(log),
        ]

    def _rules(self, ui: Ui) -> list[Block | None]:
        return [
            Note(ui.t("fight.rules-about")),
            *(ui.switch(name) for name in ("turn_order", "tables", "edged_eleven")),
            table_view.no_own_tables(ui, self.rules),
        ]

    def for_players(self, ui: Ui) -> list[Block | None]:
        """See `players`."""
        return players.view(ui, self.fight, self.heard)
