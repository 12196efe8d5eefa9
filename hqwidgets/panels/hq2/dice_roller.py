"""The dice roller: a turn of attacks against a defence, with the reasons and the odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from hqwidgets.panels.hq2 import forms, odds_view
from hqwidgets.panels.hq2.arranging import topped_up, with_run
from hqwidgets.panels.hq2.odds_errands import TurnErrand, no_odds
from hqwidgets.panels.hq2.real_dice import Pools, RealDice, blow_pools, tallied
from hqwidgets.panels.hq2.row_editor import RowEditor
from hqwidgets.panels.hq2.turn_view import turn_blocks
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2 import Attack, Defence, Health, Rolls, Rules, Tally
from hqwidgets.resolver.hq2.blows import roll_blow
from hqwidgets.resolver.hq2.die import FACES, SHIELDS, Face, Shield
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.multiple_attacks import Turn, read_turn
from hqwidgets.resolver.hq2.odds import BlowOdds
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import CHART_MODES, ChartMode
from hqwidgets.ui.panel import action, leaving_action, passing


@dataclass(frozen=True, kw_only=True)
class DiceRoller(RowEditor):
    """`rolls` holds the faces of each attack, so changing a weapon re-reads the same dice."""

    retired = ("counts",)

    attack: int = 20
    defence: int = 12
    attacks: int = 1
    shield: Shield = "white"
    body: int = 10
    minor: bool = False
    also_hits: tuple[Face, ...] = ()
    also_blocks: tuple[Face, ...] = ()
    skull_value: int = 1
    extra_skulls: int = 0
    doublings: int = 0
    rules: Rules = BOOK_RULES
    chart: ChartMode = "exactly"
    rolls: tuple[Rolls, ...] = ()
    timer: WoundTimer | None = None
    sent: Health | None = None  # the defender as the timer was given them
    real: RealDice = passing(RealDice())

    def __post_init__(self) -> None:
        attack, defence = self.attacker, self.defender
        settle(
            self,
            attack=attack.dice,
            also_hits=attack.also_hits,
            skull_value=attack.skull_value,
            extra_skulls=attack.extra_skulls,
            doublings=attack.doublings,
            defence=defence.dice,
            also_blocks=defence.also_blocks,
            attacks=whole("attacks", self.attacks, 1, limits.ATTACKS),
            body=whole("body", self.body, 1, limits.BODY_POINTS),
            minor=flag("minor", self.minor),
            chart=one_of("chart", self.chart, CHART_MODES),
            rules=instance("rules", self.rules, Rules),
        )
        settle(self, real=self.real.fitted(self.pools()))

    @cached_property
    def attacker(self) -> Attack:
        """The attack that the fields describe."""
        return Attack(
            self.attack, self.also_hits, self.skull_value, self.extra_skulls, self.doublings
        )

    @cached_property
    def defender(self) -> Defence:
        """The defence that the fields describe."""
        return Defence(self.defence, self.shield, self.also_blocks)

    @cached_property
    def turn(self) -> Turn:
        """The dice on the table, resolved. It has no blows until they are rolled."""
        return read_turn(
            self.attacker,
            self.defender,
            self.rolls,
            body=self.body,
            rules=self.rules,
            minor=self.minor,
        )

    @cached_property
    def odds(self) -> BlowOdds | None:
        """The odds of the whole turn, unless it is too large to work out."""
        return self._errand.run() or None

    @property
    def _errand(self) -> TurnErrand:
        return TurnErrand(self.attacker, self.defender, self.rules, self.attacks, self.minor)

    def pools(self) -> Pools:
        """An attack roll and a defence roll for each attack."""
        return [blow_pools(self.attacker, self.defender, self.rules)] * self.attacks

    @property
    def counted(self) -> list[list[Tally]]:
        """The real dice on the table, for the form to reopen with."""
        return tallied((each.attack, each.defence) for each in self.rolls)

    def edited(self, **changes: Any) -> Self:
        """Clear dice that no longer fit the fields."""
        if "rules" in changes and self.timer:
            changes["timer"] = self.timer.edited(rules=changes["rules"])
        after = super().edited(**changes)
        return after if after._rolled_for == self._rolled_for else replace(after, rolls=())

    @property
    def _rolled_for(self) -> object:
        """Faces depend on the pools alone. Typed counts also depend on what was counted."""
        pools = self.attack, self.defence, self.attacks
        if not self.rolls or not isinstance(self.rolls[0].attack, Tally):
            return pools
        triggers = self.rules.critical_face, self.rules.fumble_face
        return pools, self.attacker.faces, self.defender.faces, triggers

    @action
    def roll(self, dice: Dice) -> Self:
        """Roll every attack, each against a fresh defence."""
        rolls = tuple(roll_blow(self.attacker, self.defender, dice) for _ in range(self.attacks))
        return replace(self, rolls=rolls, real=RealDice())

    @action
    def resize(self, dice: Dice, **pools: int) -> Self:
        """Change a pool. The dice on the table stay, and only those that are added are rolled."""
        after = self.edited(**pools).roll(dice)
        rolls = (
            Rolls(topped_up(old.attack, new.attack), topped_up(old.defence, new.defence))
            for old, new in zip(self.rolls, after.rolls, strict=False)
        )
        kept = tuple(rolls)
        return replace(after, rolls=kept + after.rolls[len(kept) :])

    @action
    def arrange_run(
        self, dice: Dice, *, attack: int | None = None, defence: int | None = None
    ) -> Self:
        """Turn dice of the first blow over, until a side's longest run is of the length given."""
        after = self.resize(dice)
        first, *rest = after.rolls
        arranged = Rolls(
            with_run(first.attack, self.rules.critical_face, attack),
            with_run(first.defence, self.rules.fumble_face, defence),
        )
        return replace(after, rolls=(arranged, *rest))

    @action
    def use_counts(self) -> Self:
        """Resolve what was typed."""
        rolls = tuple(Rolls(attack, defence) for attack, defence in self.real.tallies(self.pools()))
        return replace(self, rolls=rolls or self.rolls, real=RealDice())

    @action
    def forfeit(self, *, blow: int, taken: bool) -> Self:
        """Take away the defence dice that a fumble puts at stake, or give them back."""
        rolls = (
            replace(each, forfeit=taken) if at == blow else each
            for at, each in enumerate(self.rolls)
        )
        return replace(self, rolls=tuple(rolls))

    @property
    def typed(self) -> object:
        """Whatever a reader can have typed or chosen here, for an owner to see if it changes."""
        counts = [each for each in self.rolls if isinstance(each.attack, Tally)]
        pools = self.attacker, self.defender, self.attacks
        return pools, self.body, counts, self.real, self.timer

    @property
    def _wounded(self) -> Health:
        return Health(self.body, self.turn.body, self.turn.wounds)  # type: ignore[arg-type]

    @action
    def send_wounds(self, *, overrule: bool = False) -> Self:
        """Open the wound timer on the defender as this turn leaves them."""
        if self.timer and self.timer.has_left(self.sent) and not overrule:
            raise forbid(None, "replace-timer", "a confirmation")
        timer = WoundTimer(**vars(self._wounded), rules=self.rules)
        return replace(self, timer=timer, sent=self._wounded)

    @leaving_action
    def close_timer(self) -> Self:
        """Put the timer away."""
        return replace(self, timer=None, sent=None)

    def caption(self, ui: Ui) -> str:
        """The two pools."""
        pools = ui.t(
            "roller.caption", attack=self.attack, defence=self.defence, faces=self.defender.faces
        )
        return ui.t("turn.caption", n=self.attacks, pools=pools) if self.attacks > 1 else pools

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The controls and the roll, beside the odds; then the rarer options."""
        earlier = ui.t("opened.timer") if self.sent and self.sent != self._wounded else ""
        timer = ui.opened("timer", "close_timer", earlier)
        roll = Group("stack", [*self._controls(ui), *self._outcome(ui), timer])
        odds = Group("stack", [*self._odds(ui), *self._criticals(ui)], title=ui.t("odds.title"))
        return [
            Group("columns", [roll, odds]),
            self._variants(ui),
            *(self.table_editors(ui) if self.rules.criticals else []),
        ]

    def _controls(self, ui: Ui) -> list[Block]:
        t = ui.t
        fields = [
            ui.number("attack", t("roller.attack")),
            ui.number("defence", t("roller.defence")),
            ui.number("attacks", t("turn.attacks")),
            ui.number("body", t("roller.body")),
        ]
        shield = ui.choice("shield", t("roller.shield"), ui.labels("roller", SHIELDS), faces=True)
        return [
            Group("fields", fields[:2]),
            Group("fields", fields[2:]),
            shield,
            self.real.view(ui, self.pools()),
        ]

    def _outcome(self, ui: Ui) -> list[Block | None]:
        turn = self.turn
        if not turn.blows:
            return [Answer("", detail=ui.t("roller.unrolled"))]
        answer, *rest = turn_blocks(ui, turn, self.attacks, self.body, self.rules)
        send = ui.buttons(ui.button("send_wounds", ui.t("turn.send-wounds", n=len(turn.wounds))))
        return [answer, send if turn.wounds and turn.body else None, *rest]

    def _odds(self, ui: Ui) -> list[Block]:
        t = ui.t
        if not (odds := ui.answer(self._errand)):
            return [no_odds(t, odds)]
        # The chart is of every attack being made, so a turn cut short has no place in it.
        rolled = self.turn.damage if len(self.turn.blows) == self.attacks else None
        return [
            odds_view.damage_stats(t, odds, self.body),
            *odds_view.damage_chart(t, odds, self.body, self.chart, rolled),
            ui.choice("chart", t("chart.mode"), ui.labels("chart", CHART_MODES)),
        ]

    def _criticals(self, ui: Ui) -> list[Block | None]:
        t, rules, blows = ui.t, self.rules, self.turn.blows
        criticals = odds_view.row_chances(
            t,
            t("odds.criticals" if rules.criticals else "odds.criticals-off", dice=self.attack),
            self.attack,
            rules.critical_face,
            rules.critical_rows,
            lit=[blow.critical.run for blow in blows if blow.critical],
        )
        if not rules.criticals:
            telling = self.attacks == 1 and all(r.run <= self.attack for r in rules.critical_rows)
            return [ui.switch("criticals"), criticals if telling else None]
        spared = not self.minor and any(row.effect == "death" for row in rules.critical_rows)
        return [
            ui.switch("criticals"),
            ui.toggle("minor", t("roller.minor")),
            criticals,
            Note(t("odds.spared")) if spared else None,
            odds_view.row_chances(
                t,
                t("odds.fumbles", dice=self.defence),
                self.defence,
                rules.fumble_face,
                rules.fumble_rows,
                lit=[blow.fumble.run for blow in blows if blow.fumble],
            ),
        ]

    def _variants(self, ui: Ui) -> Block:
        t = ui.t
        hits = ui.labels("face", SHIELDS)
        blocks = ui.labels("face", [face for face in FACES if face != self.shield])
        return Fold(
            t("roller.variants"),
            [
                ui.choice("also_hits", t("roller.also-hits"), hits, style="many", faces=True),
                ui.choice("also_blocks", t("roller.also-blocks"), blocks, style="many", faces=True),
                forms.numbers(ui, "", "skull_value", "extra_skulls", "doublings"),
            ],
            open=self.attacker != Attack(self.attack) or bool(self.also_blocks),
        )
