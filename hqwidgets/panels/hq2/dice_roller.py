"""The dice roller: an attack against a defence, with the reasons and the odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from hqwidgets.panels.blocks import Answer, Block, Fold, Group, Note
from hqwidgets.panels.charts import CHART_MODES, ChartMode
from hqwidgets.panels.hq2 import blow_view, odds_view
from hqwidgets.panels.hq2.real_dice import Count, CountedPool
from hqwidgets.panels.hq2.row_editor import RowEditor
from hqwidgets.panels.panel import action, leaving_action, rolling_action
from hqwidgets.panels.ui import Ui
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2 import Attack, Blow, Defence, Rolls, Rules, Tally, read_blow
from hqwidgets.resolver.hq2.blows import roll_blow
from hqwidgets.resolver.hq2.die import FACES, SHIELDS, Face, Shield
from hqwidgets.resolver.hq2.odds import BlowOdds, blow_odds


@dataclass(frozen=True, kw_only=True)
class DiceRoller(RowEditor):
    """`rolls` holds the faces, so changing a weapon re-reads the same dice."""

    attack: int = 20
    defence: int = 12
    shield: Shield = "white"
    body: int = 10
    minor: bool = False
    also_hits: tuple[Face, ...] = ()
    also_blocks: tuple[Face, ...] = ()
    skull_value: int = 1
    extra_skulls: int = 0
    doublings: int = 0
    chart: ChartMode = "exactly"
    rolls: Rolls | None = None
    counts: tuple[Count, ...] = ()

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
            body=whole("body", self.body, 1, limits.BODY_POINTS),
            minor=flag("minor", self.minor),
            chart=one_of("chart", self.chart, CHART_MODES),
            rules=instance("rules", self.rules, Rules),
        )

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
    def blow(self) -> Blow | None:
        """The dice on the table, resolved."""
        if self.rolls is None:
            return None
        return read_blow(
            self.attacker, self.defender, self.rolls, rules=self.rules, minor=self.minor
        )

    @property
    def odds(self) -> BlowOdds:
        """The odds before rolling."""
        return blow_odds(self.attacker, self.defender, self.rules, self.minor)

    @property
    def _pools(self) -> tuple[CountedPool, CountedPool]:
        on = self.rules.criticals
        return (
            CountedPool(
                self.attack, "A", self.attacker.faces, self.rules.critical_face if on else None
            ),
            CountedPool(
                self.defence, "D", self.defender.faces, self.rules.fumble_face if on else None
            ),
        )

    def after_edit(self, before: Self) -> Self:
        """Faces survive any edit but a change of pool. Counts also depend on what was counted."""
        if self.rolls is None:
            return self
        if isinstance(self.rolls.attack, Tally):
            stale = self._counting != before._counting
        else:
            stale = (self.attack, self.defence) != (before.attack, before.defence)
        return replace(self, rolls=None) if stale else self

    @property
    def _counting(self) -> object:
        faces = self.attacker.faces, self.defender.faces
        return self.attack, self.defence, faces, self.rules.critical_face, self.rules.fumble_face

    @rolling_action
    def roll(self, dice: Dice) -> Self:
        """Roll both pools."""
        return replace(self, rolls=roll_blow(self.attacker, self.defender, dice), counts=())

    @action
    def open_counts(self) -> Self:
        """Show the form for real dice."""
        return replace(self, counts=(Count(), Count()))

    @leaving_action
    def close_counts(self) -> Self:
        """Put the form away."""
        return replace(self, counts=())

    @action
    def use_counts(self) -> Self:
        """Resolve what was typed."""
        if not self.counts:
            return self
        attack, defence = (
            pool.checked(f"counts.{at}", count)
            for at, (pool, count) in enumerate(zip(self._pools, self.counts, strict=True))
        )
        return replace(self, rolls=Rolls(attack, defence), counts=())

    @action
    def forfeit(self, *, taken: bool) -> Self:
        """Take away the defence dice that a fumble puts at stake, or give them back."""
        return replace(self, rolls=self.rolls and replace(self.rolls, forfeit=taken))

    def caption(self, ui: Ui) -> str:
        """The two pools."""
        return ui.t(
            "roller.caption", attack=self.attack, defence=self.defence, faces=self.defender.faces
        )

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The controls and the roll, beside the odds; then the rarer options."""
        roll = Group("stack", [*self._controls(ui), *self._outcome(ui)])
        odds = Group("stack", self._odds(ui), title=ui.t("odds.title"))
        tables = self.table_editors(ui) if self.rules.criticals else []
        return [Group("columns", [roll, odds]), self._variants(ui), *tables]

    def _controls(self, ui: Ui) -> list[Block]:
        t = ui.t
        pools = [ui.number("attack", t("roller.attack")), ui.number("defence", t("roller.defence"))]
        shield = ui.choice("shield", t("roller.shield"), ui.labels("roller", SHIELDS), faces=True)
        if self.counts:
            fields = [pool.fields(ui, f"counts.{at}") for at, pool in enumerate(self._pools)]
            buttons = ui.buttons(
                ui.button("use_counts", t("real-dice.use"), primary=True),
                ui.button("close_counts", t("common.cancel")),
            )
            last = Group("card", [*fields, buttons], title=t("real-dice.title"))
        else:
            last = ui.buttons(
                ui.button("roll", t("roller.roll", n=self.attack + self.defence), primary=True),
                ui.button("open_counts", t("real-dice.open")),
            )
        return [Group("fields", pools), shield, last]

    def _outcome(self, ui: Ui) -> list[Block | None]:
        t, blow = ui.t, self.blow
        if blow is None:
            return [Answer("", detail=t("roller.unrolled"))]
        left = blow.body_left(self.body)
        fate = t("blow.left", left=left, body=self.body) if left else t("blow.dead")
        taken = blow.rolls.forfeit
        label = t("blow.restore") if taken else t("blow.forfeit", n=blow.forfeitable)
        return [
            Answer(blow_view.result(t, blow), blow_view.working(t, blow), fate),
            *blow_view.trays(t, blow, self.rules),
            blow_view.dice_legend(t),
            blow_view.critical_note(ui, blow, self.rules),
            blow_view.fumble_note(ui, blow, self.rules),
            ui.buttons(ui.button("forfeit", label, taken=not taken)) if blow.forfeitable else None,
            ui.steps(blow.steps),
        ]

    def _odds(self, ui: Ui) -> list[Block | None]:
        t, blow, rules = ui.t, self.blow, self.rules
        blocks: list[Block | None] = [
            odds_view.damage_stats(t, self.odds, self.body),
            *odds_view.damage_chart(
                t, self.odds, self.body, self.chart, blow.damage if blow else None
            ),
            Group(
                "fields",
                [
                    ui.choice("chart", t("chart.mode"), ui.labels("chart", CHART_MODES)),
                    ui.number("body", t("roller.body")),
                ],
            ),
            ui.switch("criticals"),
        ]
        if not rules.criticals:
            return blocks
        critical = [blow.critical.run] if blow and blow.critical else []
        fumble = [blow.fumble.run] if blow and blow.fumble else []
        spared = not self.minor and any(row.effect == "death" for row in rules.critical_rows)
        return [
            *blocks,
            ui.toggle("minor", t("roller.minor")),
            odds_view.row_chances(
                t,
                t("odds.criticals", dice=self.attack),
                self.attack,
                rules.critical_face,
                rules.critical_rows,
                lit=critical,
            ),
            Note(t("odds.spared")) if spared else None,
            odds_view.row_chances(
                t,
                t("odds.fumbles", dice=self.defence),
                self.defence,
                rules.fumble_face,
                rules.fumble_rows,
                lit=fumble,
            ),
        ]

    def _variants(self, ui: Ui) -> Block:
        t = ui.t
        hits = ui.labels("face", SHIELDS)
        blocks = ui.labels("face", [face for face in FACES if face != self.shield])
        fields = [
            ui.number("skull_value", t("roller.skull-value")),
            ui.number("extra_skulls", t("roller.extra-skulls")),
            ui.number("doublings", t("roller.doublings")),
        ]
        return Fold(
            t("roller.variants"),
            [
                ui.choice("also_hits", t("roller.also-hits"), hits, style="many", faces=True),
                ui.choice("also_blocks", t("roller.also-blocks"), blocks, style="many", faces=True),
                Group("fields", fields),
            ],
            open=self.attacker != Attack(self.attack) or bool(self.also_blocks),
        )
