"""The dice roller: a turn of attacks against a defence, with the reasons and the odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.effects import choosing, wording
from hqwidgets.panels.hq2 import forms, odds_view
from hqwidgets.panels.hq2.arranging import topped_up, with_run
from hqwidgets.panels.hq2.odds_errands import no_odds
from hqwidgets.panels.hq2.real_dice import RealDice
from hqwidgets.panels.hq2.roller_pins import RollerPins
from hqwidgets.panels.hq2.turn_view import turn_blocks
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2 import Attack, Health, Rolls, Tally
from hqwidgets.resolver.hq2.die import FACES, SHIELDS
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import CHART_MODES
from hqwidgets.ui.panel import action, leaving_action


@dataclass(frozen=True, kw_only=True)
class DiceRoller(RollerPins):
    """`rolls` holds the faces of each attack, so changing a weapon re-reads the same dice."""

    retired = ("counts",)

    def edited(self, **changes: Any) -> Self:
        """Clear dice that no longer fit the fields."""
        if "rules" in changes and self.timer:
            changes["timer"] = self.timer.edited(rules=changes["rules"])
        after = super().edited(**changes)
        return after if after._rolled_for == self._rolled_for else replace(after, rolls=())

    @property
    def _rolled_for(self) -> object:
        """Faces depend on the pools alone. Typed counts also depend on what was counted."""
        pair = self.sparring
        pools = pair.attack.dice, pair.defence.dice, pair.most_defence.dice, pair.attacks
        if not self.rolls or not isinstance(self.rolls[0].attack, Tally):
            return pools
        if pair.shifting:  # each count was of a pool that the ones before it decided
            return pair
        triggers = self.rules.critical_face, self.rules.fumble_face
        return pools, self.attacker.faces, self.defender.faces, triggers

    @action
    def roll(self, dice: Dice) -> Self:
        """Roll every attack, each against a fresh defence."""
        return replace(self, rolls=self.sparring.roll(dice), real=RealDice())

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
        if not (after := self.resize(dice)).rolls:
            return after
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
        return (
            self.sparring.attacker,
            evolved(self.sparring.defender, minor=False),
            counts,
            self.real,
            self.timer,
        )

    @property
    def _wounded(self) -> Health:
        return Health(self.body, self.turn.body, self.turn.wounds, effects=self.turn.effects)  # type: ignore[arg-type]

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
        dice, attacks = (
            {"attack": self.attacker.dice, "defence": self.defender.dice},
            self.sparring.attacks,
        )
        pools = ui.t("roller.caption", **dice, faces=self.defender.faces)
        return ui.t("turn.caption", n=attacks, pools=pools) if attacks > 1 else pools

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The controls and the roll, beside the odds; then the rarer options."""
        earlier = ui.t("opened.timer") if self.sent and self.sent != self._wounded else ""
        timer = ui.opened("timer", "close_timer", earlier)
        roll = Group("stack", [*self._controls(ui), *self._outcome(ui), timer])
        chances = [self.pinboard(ui), *self._odds(ui), *self._criticals(ui)]
        odds = Group("stack", chances, title=ui.t("odds.title"))
        return [
            Group("columns", [roll, odds]),
            self._variants(ui),
            *(self.table_editors(ui) if self.rules.criticals else []),
        ]

    def _controls(self, ui: Ui) -> list[Block | None]:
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
            self.real.view(ui, self.pools()) if self.sparring.attacks else None,
        ]

    def _outcome(self, ui: Ui) -> list[Block | None]:
        t, turn, pair = ui.t, self.turn, self.sparring
        if not turn.blows:
            unrolled = Answer("", detail=t("roller.unrolled" if pair.attacks else "own.no-attack"))
            return [unrolled, ui.steps(pair.steps) if pair.steps else None]
        answer, *rest = turn_blocks(ui, turn, pair.attacks, self.body, self.rules)
        label = t("turn.send-wounds", n=len(turn.wounds)) if turn.wounds else t("own.send")
        goes_on = turn.body and (turn.wounds or any(each.drain for each in turn.effects))
        send = ui.buttons(ui.button("send_wounds", label)) if goes_on else None
        return [answer, *self.landed(ui), send, *rest]

    def landed(self, ui: Ui) -> list[Block]:
        """What the turn has put on a defender who lives."""
        t, notes = ui.t, []
        for each in self.turn.landed if self.turn.body else ():
            lead = t("own.lands", name=each.name)
            text = wording.sentence(t, each)
            notes.append(ui.note(text, lead=lead, tone="notice", rule=Rule.OWN_EFFECTS))
        return [*notes]

    def _odds(self, ui: Ui) -> list[Block | None]:
        t, pair = ui.t, self.sparring
        if not (odds := ui.answer(self.errand)):
            return [no_odds(t, odds)]
        # The chart is of every attack being made, so a turn cut short has no place in it.
        rolled = self.turn.damage if len(self.turn.blows) == pair.attacks else None
        uncounted = pair.uncounted and t("own.rows-uncounted", names=t.listed(pair.uncounted))
        chart = [
            *odds_view.damage_chart(t, odds, self.body, self.chart, rolled),
            ui.choice("chart", t("chart.mode"), ui.labels("chart", CHART_MODES)),
        ]
        return [
            odds_view.damage_stats(t, odds, self.body, pair.attacker.inflicts),
            Note(uncounted, tone="notice") if uncounted else None,
            *([] if self.is_comparing and rolled is None else chart),
        ]

    def _criticals(self, ui: Ui) -> list[Block | None]:
        t, rules, blows = ui.t, self.rules, self.turn.blows
        attack, defence = self.attacker.dice, self.defender.dice
        criticals = odds_view.row_chances(
            t,
            t("odds.criticals" if rules.criticals else "odds.criticals-off", dice=attack),
            attack,
            rules.critical_face,
            rules.critical_rows,
            lit=[blow.critical.run for blow in blows if blow.critical],
        )
        if not rules.criticals:
            telling = self.attacks == 1 and all(r.run <= attack for r in rules.critical_rows)
            return [ui.switch("criticals"), criticals if telling else None]
        spared = not self.minor and any(row.effect == "death" for row in rules.critical_rows)
        return [
            ui.switch("criticals"),
            ui.toggle("minor", t("roller.minor")),
            criticals,
            Note(t("odds.spared")) if spared else None,
            odds_view.row_chances(
                t,
                t("odds.fumbles", dice=defence),
                defence,
                rules.fumble_face,
                rules.fumble_rows,
                lit=[blow.fumble.run for blow in blows if blow.fumble],
            ),
        ]

    def _variants(self, ui: Ui) -> Block:
        t, own = ui.t, self._own(ui)
        hits = ui.labels("face", SHIELDS)
        blocks = ui.labels("face", [face for face in FACES if face != self.shield])
        return Fold(
            t("roller.variants"),
            [
                ui.choice("also_hits", t("roller.also-hits"), hits, style="many", faces=True),
                ui.choice("also_blocks", t("roller.also-blocks"), blocks, style="many", faces=True),
                forms.numbers(ui, "", "skull_value", "extra_skulls", "doublings"),
                own,
            ],
            open=self._bare.attack_pool != Attack(self.attack)
            or bool(self.also_blocks)
            or own.open,
        )

    def _own(self, ui: Ui) -> Fold:
        t, rules = ui.t, self.rules
        has_weapons, has_armour = rules.weapons or self.weapon, rules.armour or self.armour
        borne = "attacker_effects", "defender_effects"
        blocks = [
            choosing.weapon(ui, "weapon", t("own.weapon"), rules) if has_weapons else None,
            choosing.armour(ui, "armour", t("own.armour"), rules) if has_armour else None,
            forms.numbers(ui, "", "piercing"),
            choosing.effect(ui, "inflicts", t("own.blow-inflicts"), rules),
            *(choosing.effect(ui, name, t(f"own.{name}"), rules) for name in borne),
        ]
        used = (
            getattr(self, name) for name in ("weapon", "armour", "piercing", "inflicts", *borne)
        )
        return Fold(t("own.title"), blocks, open=any(used))
