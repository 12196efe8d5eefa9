"""A melee collision between two fighters, with its exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from hqwidgets.panels.hq2 import forms
from hqwidgets.panels.hq2.arranging import topped_up
from hqwidgets.panels.hq2.blow_view import hits_label
from hqwidgets.panels.hq2.odds_errands import CollisionErrand, no_odds
from hqwidgets.panels.hq2.real_dice import Pools, RealDice, clash_pools, tallied
from hqwidgets.resolver.checks import instance, one_of, settle
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2 import Fighter, Rules, Tally
from hqwidgets.resolver.hq2.collision import (
    Clash,
    ClashRolls,
    Exchange,
    paired_off,
    read_collision,
    roll_collision,
)
from hqwidgets.resolver.hq2.die import SHIELDS, Roll
from hqwidgets.resolver.hq2.fighter import kept_scores
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Key, Legend, Note, Stat, Stats
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import odds_chart, span_label
from hqwidgets.ui.panel import Panel, action, passing
from hqwidgets.ui.trays import dice_tray

SIDES = ("first", "second")


@dataclass(frozen=True, kw_only=True)
class Collision(Panel):
    """The fighters' defence is never used, and no house rule touches a collision."""

    retired = ("counts",)

    first: Fighter = Fighter(54, 0, 60, attacks_per_turn=2)
    second: Fighter = Fighter(42, 0, 60, attacks_per_turn=3)
    rules: Rules = BOOK_RULES
    rolls: tuple[ClashRolls, ...] = ()
    real: RealDice = passing(RealDice())

    def __post_init__(self) -> None:
        settle(self, **{side: kept_scores(side, getattr(self, side), self.rules) for side in SIDES})
        instance("rules", self.rules, Rules)
        settle(self, real=self.real.fitted(self.pools()))

    @property
    def fighters(self) -> dict[str, Fighter]:
        """Both, by the names of their fields."""
        return {"first": self.first, "second": self.second}

    @cached_property
    def exchange(self) -> Exchange:
        """The dice on the table, resolved. It has no clashes until they are rolled."""
        return read_collision(self.first, self.second, self.rolls)

    def pools(self) -> Pools:
        """For each clash, the attack of whoever still has one."""
        return clash_pools((self.first, self.second), [f"collision.{side}" for side in SIDES])

    @property
    def counted(self) -> list[list[Tally]]:
        """The real dice on the table, for the form to reopen with."""
        return tallied((each.first, each.second) for each in self.rolls)

    def edited(self, **changes: Any) -> Self:
        """Clear dice that no longer fit the fighters."""
        after = super().edited(**changes)
        return after if after._rolled_for == self._rolled_for else replace(after, rolls=())

    @property
    def _rolled_for(self) -> object:
        if self.rolls and isinstance(self.rolls[0].first, Tally):
            return self.pools()
        return [(each.attack, each.attacks_per_turn) for each in self.fighters.values()]

    @action
    def roll(self, dice: Dice) -> Self:
        """Roll every attack."""
        return replace(self, rolls=roll_collision(self.first, self.second, dice), real=RealDice())

    @action
    def pace(self, dice: Dice, **attacks: int) -> Self:
        """Change a side's attacks a turn. Only the attacks that are added are rolled."""
        fighters = {
            side: replace(self.fighters[one_of("side", side, SIDES)], attacks_per_turn=n)
            for side, n in attacks.items()
        }
        after = self.edited(**fighters).roll(dice)
        kept = tuple(
            ClashRolls(_kept(old.first, new.first), _kept(old.second, new.second))
            for old, new in zip(self.rolls, after.rolls, strict=False)
        )
        return replace(after, rolls=kept + after.rolls[len(kept) :])

    @action
    def use_counts(self) -> Self:
        """Resolve what was typed."""
        rolls = paired_off(self.first, self.real.tallies(self.pools()))
        return replace(self, rolls=rolls or self.rolls, real=RealDice())

    def caption(self, ui: Ui) -> str:
        """The two attacks."""
        first, second = (
            f"{each.attacks_per_turn} × {each.attack}A" for each in self.fighters.values()
        )
        return ui.t("collision.caption", first=first, second=second)

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The fighters, and then the clashes beside the odds."""
        clashes = [self._clash(ui, clash, at) for at, clash in enumerate(self.exchange.clashes)]
        roll = Group("stack", [self.real.view(ui, self.pools()), self._answer(ui), *clashes])
        return [
            Group("cards", [_fighter_fields(ui, side) for side in SIDES]),
            *self.remarks(ui),
            Group("columns", [roll, Group("stack", self._odds(ui), title=ui.t("odds.title"))]),
            Fold(
                ui.t("collision.weapons"),
                [Group("cards", [_weapon_fields(ui, side) for side in SIDES])],
            ),
        ]

    def remarks(self, ui: Ui) -> list[Block | None]:
        """Whatever of the house's the fighters have that does not count here."""
        pierces = self.first.piercing or self.second.piercing
        return [
            forms.left_out(ui, self.first, self.second),
            ui.note(ui.t("own.nothing-to-pierce"), rule=Rule.OWN_GEAR) if pierces else None,
        ]

    def _answer(self, ui: Ui) -> Answer:
        t, exchange = ui.t, self.exchange
        if not exchange.clashes:
            return Answer("", detail=t("roller.unrolled"))
        taken = dict(zip(SIDES, exchange.taken, strict=True))
        bodies = dict(zip(SIDES, exchange.bodies, strict=True))
        dead = [t("collision.dies", who=side) for side in SIDES if not bodies[side]]
        hurt = [t("collision.takes", who=side, n=taken[side]) for side in SIDES if taken[side]]
        result = " ".join(dead or hurt) or t("collision.unhurt")
        return Answer(result, " ".join(hurt) if dead else "", t("collision.left", **bodies))

    def _clash(self, ui: Ui, clash: Clash, at: int) -> Block:
        t = ui.t
        trays = []
        for side, (name, fighter) in enumerate(self.fighters.items()):
            if (roll := getattr(clash.rolls, name)) is not None:
                faces = fighter.attack_pool.faces
                summary = hits_label(t, clash.hits[side], faces)
                if clash.points[side] != clash.hits[side]:
                    summary = t("collision.worth", hits=summary, points=clash.points[side])
                cancelled = min(clash.hits[side], min(clash.points) // fighter.skull_value)
                trays.append(
                    dice_tray(t, t(f"collision.{name}"), summary, roll, faces, cancelled=cancelled)
                )
        hurt = [
            t("collision.takes", who=who, n=n)
            for who, n in zip(SIDES, clash.taken, strict=True)
            if n
        ]
        kind = "collision.unopposed" if clash.unopposed else "collision.clash"
        heading = t(kind, n=at + 1, first=clash.points[0], second=clash.points[1])
        title = f"{heading} {hurt[0] if hurt else t('collision.unhurt')}"
        return Fold(title, [*trays, ui.steps(clash.steps)], open=at == 0, informs=True)

    def _odds(self, ui: Ui) -> list[Block]:
        t = ui.t
        if not (odds := ui.answer(CollisionErrand(self.first, self.second))):
            return [no_odds(t, odds)]
        margin, clashes = odds.margin, self.exchange.clashes
        rolled = clashes[0].points[0] - clashes[0].points[1] if clashes else None
        chart = odds_chart(
            t,
            t("collision.axis"),
            margin,
            reading=lambda span: t(
                "collision.bar",
                margin=span_label(t, span),
                chance=margin.between(span[0], span[-1]),
            ),
            mark=lambda span: "bad" if span[-1] < 0 else "",
            outcome=rolled,
        )
        keys = [Key("bad", t("collision.wins", who="second"))]
        wins = {
            t("collision.wins", who="first"): margin.at_least(1),
            t("collision.tie"): margin.between(0, 0),
            t("collision.wins", who="second"): 1 - margin.at_least(0),
        }
        fates = {
            t("collision.falls", who="first"): odds.first_dies,
            t("collision.both-stand"): 1 - odds.first_dies - odds.second_dies,
            t("collision.falls", who="second"): odds.second_dies,
        }
        return [
            Note("", lead=t("collision.one-clash")),
            Stats([Stat(label, t.percent(chance)) for label, chance in wins.items()]),
            chart,
            Legend([*keys, *([Key("pointer", t("collision.key-first"))] if clashes else [])]),
            Note("", lead=t("collision.whole")),
            Stats([Stat(label, t.percent(chance)) for label, chance in fates.items()]),
        ]


def _kept(old: Roll | None, fresh: Roll | None) -> Roll | None:
    return fresh if old is None or fresh is None else topped_up(old, fresh)


def _fighter_fields(ui: Ui, side: str) -> Block:
    scores = forms.numbers(ui, side, "attack", "attacks_per_turn", "body")
    return Group("card", [scores], title=ui.t(f"collision.{side}"))


def _weapon_fields(ui: Ui, side: str) -> Block:
    t, faces = ui.t, ui.labels("face", SHIELDS)
    hits = ui.choice(f"{side}.also_hits", t("roller.also-hits"), faces, style="many", faces=True)
    fields = forms.numbers(ui, side, "skull_value", "doublings")
    return Group("card", [hits, fields], title=t(f"collision.{side}"))
