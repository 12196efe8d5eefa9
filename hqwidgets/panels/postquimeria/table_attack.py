"""One attack read from a table, with the chance of every row."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from hqwidgets.locales import Translator
from hqwidgets.panels.compare.pins import Pinning
from hqwidgets.panels.effects import choosing
from hqwidgets.panels.postquimeria import attack_pins, forcing, table_view
from hqwidgets.panels.postquimeria.d20s import RealD20s
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import evolved, flag, instance, one_of, settle
from hqwidgets.resolver.dice import Dice, Distribution
from hqwidgets.resolver.effects import borne, put_on, uses
from hqwidgets.resolver.postquimeria.attacks import (
    LIMB_DIE,
    AttackScore,
    Outcome,
    attack_parts,
    checked_force,
    outcome,
)
from hqwidgets.resolver.postquimeria.effects import keep_under
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.rolling import Keep, three_dice
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.tables import KILL, LIMBS, WEAPONS, Limb, Weapon
from hqwidgets.ui.blocks import (
    Answer,
    Block,
    Fold,
    Footnotes,
    Group,
    Key,
    Legend,
    Stat,
    Stats,
)
from hqwidgets.ui.builder import Ui, in_columns, in_words
from hqwidgets.ui.charts import fixed_chart
from hqwidgets.ui.drawings import BarChart
from hqwidgets.ui.panel import action, passing
from hqwidgets.ui.trays import d20_tray

Odds = Mapping[Outcome, Fraction]
PARTS = ("skill", "attribute", "weapon")
SIDES = ("attacker_effects", "defender_effects")


def chance(odds: Odds, counts: Callable[[Outcome], object]) -> Fraction:
    """The chance of an outcome that `counts`."""
    return sum((share for each, share in odds.items() if counts(each)), Fraction(0))


def _landing(blow: pq.Blow) -> list[Step]:
    return [put_on((), blow.row.inflicts)[1]] if blow.row.inflicts and not blow.kills else []


@dataclass(frozen=True, kw_only=True)
class TableAttack(Pinning):
    """The `dice` stay when a score changes, so the same roll can be read in other ways."""

    retired = ("typed",)

    asks = attack_pins.ASKS
    compared, facts, against = attack_pins.compared, attack_pins.facts, attack_pins.against
    opposing, rules_in_play = property(attack_pins.opposing), property(attack_pins.rules_in_play)

    attack: int | tuple[int, ...] = 7
    defence: int = 5
    target_wounds: int = 0
    weapon: Weapon = "edged"
    force: int | None = None
    limb: Limb | None = None
    advantage: bool = False
    disadvantage: bool = False
    attacker_effects: tuple[pq.Effect, ...] = ()
    defender_effects: tuple[pq.Effect, ...] = ()
    secret: bool = False
    table: pq.Table | None = None
    enemy: str = ""
    show_table: bool = True
    dice: tuple[int, ...] = ()
    limb_die: int | None = None
    rules: pq.Rules = BOOK_RULES
    real: RealD20s = passing(RealD20s())

    def __post_init__(self) -> None:
        parts = attack_parts(self.attack)
        settle(
            self,
            attack=parts if parts[1:] else parts[0],
            weapon=one_of("weapon", self.weapon, WEAPONS),
            force=checked_force(self.force),
            limb=one_of("limb", self.limb, (*LIMBS, None)),
            attacker_effects=borne("attacker_effects", self.attacker_effects, pq.Effect),
            defender_effects=borne("defender_effects", self.defender_effects, pq.Effect),
            secret=flag("secret", self.secret),
            table=None if self.table is None else instance("table", self.table, pq.Table),
            show_table=flag("show_table", self.show_table),
            dice=() if self.dice in ((), [], None) else three_dice(self.dice),
            rules=instance("rules", self.rules, pq.Rules),
        )
        _ = self.totals  # which checks the other numbers
        settle(self, defence=int(self.defence), target_wounds=int(self.target_wounds))

    @property
    def counted_die(self) -> Keep:
        """Which die counts."""
        return self._keep[0]

    @property
    def _keep(self) -> tuple[Keep, list[Step]]:
        given = {name: flag(name, getattr(self, name)) for name in ("advantage", "disadvantage")}
        return keep_under(self.attacker_effects, **given)

    @cached_property
    def scores(self) -> tuple[AttackScore, int]:
        """The attack and the defence, with their bearers' effects."""
        if not (self.attacker_effects or self.defender_effects):
            return self.attack, self.defence
        bare = evolved(pq.Fighter(0, self.defence), attack=sum(attack_parts(self.attack)))
        attacker = evolved(bare, effects=self.attacker_effects)
        return attacker.score("attack"), evolved(bare, effects=self.defender_effects).score(
            "defence"
        )

    @property
    def own_steps(self) -> list[Step]:
        """Each use of an effect that either bears."""
        return [
            *(each.step("effect-stops") for each in self.attacker_effects if each.stuns),
            *self._keep[1],
            *uses(self.attacker_effects, "attack", "effect-attack-score"),
            *uses(self.defender_effects, "defence", "effect-defence-score"),
        ]

    @property
    def own_table(self) -> pq.Table | None:
        """The table that was given, or the secret one that the reader has picked as `enemy`."""
        picked = (each for each in self.rules.secret_tables if each.key == self.enemy)
        return self.table or next(picked, None)

    @property
    def reads(self) -> pq.Table:
        """The table in use."""
        return self.own_table or self.rules.table_for(self.weapon)

    @cached_property
    def totals(self) -> Distribution:
        """The odds of each total."""
        return pq.total_odds(*self.scores, self.target_wounds, self.counted_die)

    @cached_property
    def odds(self) -> Odds:
        """The odds of each outcome."""
        return pq.outcome_odds(self.totals, self.reads, self.force, self.rules)

    @cached_property
    def blow(self) -> pq.Blow | None:
        """The dice on the table, resolved."""
        if not self.dice:
            return None
        numbers = *self.scores, self.target_wounds, self.weapon, self.force
        return pq.attack(
            self.dice,
            *numbers,
            keep=self.counted_die,
            table=self.own_table,
            limb=self.limb,
            limb_die=self.limb_die,
            rules=self.rules,
        )

    @action
    def roll(self, dice: Dice) -> Self:
        """Roll three d20."""
        return self._with_dice(three_dice(dice), dice)

    @action
    def use_typed(self, dice: Dice) -> Self:
        """Read what was typed. Only a limb is still left to chance."""
        return self._with_dice(self.real.faces(), dice)

    def _with_dice(self, faces: tuple[int, ...], dice: Dice) -> Self:
        return replace(self, dice=faces, limb_die=dice.roll(LIMB_DIE, 1)[0], real=RealD20s())

    @action
    def split_attack(self) -> Self:
        """Go from one Attack score to its three parts, or back."""
        whole = isinstance(self.attack, int)
        total = sum(attack_parts(self.attack))
        return replace(self, attack=(total, 0, 0) if whole else total)

    def shared(self) -> tuple[Self, list[str]]:
        """An enemy's table stays behind."""
        return replace(self, table=None, enemy=""), ["secret-tables"] * (self.table is not None)

    def caption(self, ui: Ui) -> str:
        """The weapon and the two scores, unless they are secret."""
        if self.secret:
            return ui.t("table-attack.secret-caption")
        scores = {"attack": sum(attack_parts(self.attack)), "defence": self.defence}
        return ui.t("table-attack.caption", weapon=self.weapon, **scores)

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The roll and its odds beside the table. A secret roll shows the narration alone."""
        t, blow = ui.t, self.blow
        secret = ui.toggle("secret", t("table-attack.secret"))
        if self.secret:
            return [*self.heard(t), self.real.view(ui), secret]
        rows = table_view.listing(t, self.reads, self.odds, blow and blow.row, self.rules)  # type: ignore[arg-type]
        options = [*self._forcing(ui), self._circumstances(ui, secret)]
        roll = [self.real.view(ui), self._stun(ui), *self._outcome(ui), *self._scores(ui)]
        roll.append(self.pinboard(ui))
        told = [*self.own_steps, *blow.steps, *_landing(blow)] if blow else self.own_steps
        steps = ui.steps(told) if told else None
        if self.show_table:
            return in_columns([*roll, *self.chances(t), steps, *options], [rows])
        columns = in_columns(roll, [*self.chances(t), steps])
        return [*columns, *options, Fold(t("table-attack.table"), [rows])]

    def heard(self, t: Translator) -> list[Block]:
        """The narration alone."""
        if self.blow is None:
            return [Answer("", detail=t("table-attack.unrolled"))]
        told = table_view.story_note(t, self.blow)
        return [Answer("", detail=told.text, signs=told.signs), Footnotes(told.signs or ())]

    def _stun(self, ui: Ui) -> Block | None:
        stops = [in_words(ui.t, each) for each in self.own_steps if each.kind == "effect-stops"]
        return ui.note(stops[0], tone="notice", rule=Rule.OWN_EFFECTS) if stops else None

    def _outcome(self, ui: Ui) -> list[Block]:
        t, blow = ui.t, self.blow
        if blow is None:
            return [Answer("", detail=t("table-attack.unrolled"))]
        parts = attack_parts(self.attack)
        names = PARTS if parts[1:] else ["attack"]
        terms = [*zip(parts, names, strict=False), (self.target_wounds, "wounds")]
        by_effects = blow.total - blow.kept - sum(n for n, _ in terms) + self.defence
        terms += [(by_effects, "effects")] * bool(by_effects)
        added = " ".join(
            t(f"term.{name}", sign="−" if n < 0 else "+", n=abs(n)) for n, name in terms
        )
        defence = t("term.defence", sign="+" if self.defence < 0 else "−", n=abs(self.defence))
        return [
            Answer(
                t.number(blow.total),
                f"{t.number(blow.kept)} {added} {defence} =",
                table_view.reading(t, blow),
            ),
            d20_tray(t, blow.dice, blow.kept),
            table_view.story_note(t, blow),
            *([] if self.show_table else [Footnotes(table_view.key(t, [blow.row]))]),
        ]

    def _scores(self, ui: Ui) -> list[Block | None]:
        t = ui.t
        if isinstance(self.attack, int):
            attack = [ui.number("attack", t("pq.attack"), signed=True)]
        else:
            attack = [
                ui.number(f"attack.{at}", t(f"pq.{name}-part"), signed=True)
                for at, name in enumerate(PARTS[: len(self.attack)])
            ]
        weapon = ui.choice("weapon", t("pq.weapon"), ui.labels("weapon-type", WEAPONS))
        others = [
            ui.number("defence", t("pq.defence"), signed=True),
            ui.number("target_wounds", t("pq.target-wounds")),
        ]
        secret = self.rules.secret_tables
        enemy = ui.choice("enemy", t("pq-sheet.table"), table_view.choices(t, secret), style="menu")
        return [
            enemy if secret and not self.table else None,
            None if self.own_table else weapon,
            Group("fields", [*attack, *others]),
        ]

    def chart(self, t: Translator) -> BarChart:
        """The chance of each row, coloured by what it does."""

        def counted(total: int) -> int:
            read = outcome(total, self.reads, self.force, self.rules)
            return max(1, min(KILL, read.result if self.force else total))

        def mark(total: int) -> str:
            read = outcome(total, self.reads, None, self.rules)
            return "bad" if read.kills else "wound" if read.wounds else "harmless"

        return fixed_chart(
            t,
            t("table-attack.forced-axis" if self.force else "table-attack.axis"),
            self.totals.map(counted),
            range(1, KILL + 1),
            mark=mark,
            outcome=counted(self.blow.total) if self.blow else None,
        )

    def chances(self, t: Translator) -> list[Block]:
        """That chart, its key, and the chances of a miss, a wound and a kill."""
        kills = chance(self.odds, lambda each: each.kills)
        wounds = chance(self.odds, lambda each: each.wounds and not each.kills)
        shares = {"no-wound": 1 - kills - wounds, "wounding": wounds, "killing": kills}
        keys = {"harmless": "no-wound", "wound": "wounding", "bad": "killing"}
        legend = [Key(name, t(f"table-attack.{key}").lower()) for name, key in keys.items()]
        stats = [Stat(t(f"table-attack.{name}"), t.percent(p)) for name, p in shares.items()]
        landing: defaultdict[str, Fraction] = defaultdict(Fraction)
        for each, share in self.odds.items():
            if each.row.inflicts and not each.kills:
                landing[each.row.inflicts.name] += share
        stats += [Stat(t("own.lives-with", name=n), t.percent(p)) for n, p in landing.items()]
        return [
            self.chart(t),
            Legend(legend + [Key("pointer", t("odds.key-roll"))] * bool(self.blow)),
            Stats(stats),
        ]

    def _forcing(self, ui: Ui) -> list[Block]:
        t, blocks = ui.t, forcing.blocks(ui, self.totals, self.reads, optional=True)
        if self.force and (limbs := self.reads.row(self.force).limbs):
            options = {None: t("pq.any-limb"), **ui.labels("limb", limbs)}
            blocks.append(ui.choice("limb", t("pq.which-limb"), options, style="menu"))
        return [Fold(t("table-attack.forcing"), blocks, open=self.force is not None)]

    def _circumstances(self, ui: Ui, secret: Block) -> Block:
        t, one_score = ui.t, isinstance(self.attack, int)
        split = t("table-attack.split" if one_score else "table-attack.join")
        sides = [choosing.effect(ui, name, t(f"own.{name}"), self.rules) for name in SIDES]
        own = Fold(
            t("own.effects"), sides, open=bool(self.attacker_effects or self.defender_effects)
        )
        blocks = [
            ui.toggle("advantage", t("pq.advantage")),
            ui.toggle("disadvantage", t("pq.disadvantage")),
            secret,
            own,
            ui.switch("tables"),
            table_view.no_own_tables(ui, self.rules),
            ui.switch("edged_eleven"),
            ui.buttons(ui.button("split_attack", split)),
        ]
        return Fold(
            t("table-attack.more"), blocks, open=self.advantage or self.disadvantage or own.open
        )
