"""The martial-arts calculator: three ways to fight, and how many attacks a turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, get_args

from hqwidgets.locales import Translator
from hqwidgets.panels.compare import naming
from hqwidgets.panels.compare.pins import Pinning
from hqwidgets.panels.compare.results import Result
from hqwidgets.panels.compare.sweeping import Opposing
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.style_chart import style_chart
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import instance, one_of, settle, several, whole
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2 import Rules, attacks_per_turn, martial_attack, martial_defence
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.martial_arts import STYLES, Score, Style
from hqwidgets.resolver.hq2.multiple_attacks import AttackCount
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note, Stat, Stats
from hqwidgets.ui.builder import Ui, in_columns
from hqwidgets.ui.panel import action, leaving_action

Way = Literal["both", "arts", "weapons"]
Role = Literal["attack", "defence"]
Topic = Literal["arts", "attacks"]
WAYS: tuple[Way, ...] = get_args(Way)


class Scores(NamedTuple):
    """What one way of fighting gives."""

    attack: Score
    defence: Score
    attacks: AttackCount


POOLS = ("attack", "attacks", "defence")


@dataclass(frozen=True, kw_only=True)
class MartialArts(Pinning):
    """It opens on the rulebook's monk, whose base defence is our own sample figure.

    `weapon_attacks` is the most attacks that any of the weapons has. Pins are compared by a turn
    of their best attack against an `opponent` with so many defence dice.
    """

    asks = (
        *("style", "rank", "weapons", "base_attack", "level", "warrior", "techniques", "haste"),
        *("weapon_attacks", "base_defence", "armour"),
    )
    common = ("opponent",)

    base_attack: int = 7
    base_defence: int = 5
    rank: int = 6
    style: Style = "B"
    weapons: tuple[int, ...] = (20, 20)
    armour: int = 0
    level: int = 1
    warrior: bool = False
    techniques: int = 0
    haste: int = 0
    weapon_attacks: int = 1
    opponent: int = 40
    rules: Rules = BOOK_RULES
    topic: Topic = "arts"
    roller: DiceRoller | None = None
    sent: tuple[str, ...] = ()  # the way and the role whose score the roller follows
    typed: tuple[str, ...] = ()  # the roller's pools that hold a number of the reader's

    def __post_init__(self) -> None:
        bonuses = several("weapons", self.weapons, object, limits.WEAPONS)
        settle(
            self,
            base_attack=whole("base_attack", self.base_attack, 0, limits.DICE),
            base_defence=whole("base_defence", self.base_defence, 0, limits.DICE),
            weapons=tuple(whole("weapons", bonus, 0, limits.DICE) for bonus in bonuses),
            weapon_attacks=whole("weapon_attacks", self.weapon_attacks, 1, limits.ATTACKS),
            opponent=whole("opponent", self.opponent, 0, limits.DICE),
            rules=instance("rules", self.rules, Rules),
            topic=one_of("topic", self.topic, get_args(Topic)),
        )
        _ = self.scores  # the resolver checks the other fields

    @cached_property
    def scores(self) -> dict[Way, Scores]:
        """Arts with weapons, arts alone, and weapons alone."""
        return {
            "both": self._scores(self.rank, self.weapons),
            "arts": self._scores(self.rank, ()),
            "weapons": self._scores(1, self.weapons),
        }

    def _scores(self, rank: int, weapons: tuple[int, ...]) -> Scores:
        rules, style = self.rules, self.style
        return Scores(
            martial_attack(self.base_attack, rank, style, weapons, rules=rules),
            martial_defence(
                self.base_defence, rank, style, weapons, armour=self.armour, rules=rules
            ),
            attacks_per_turn(
                self.level,
                warrior=self.warrior,
                techniques=self.techniques,
                haste=self.haste,
                weapon_attacks=[self.weapon_attacks] if weapons else [],
            ),
        )

    @property
    def _best(self) -> Scores:
        return max(self.scores.values(), key=lambda each: each.attack.total)

    @cached_property
    def _turn(self) -> DiceRoller | None:
        """There is none with more dice or attacks than can be rolled."""
        attack, attacks = self._best.attack.total, self._best.attacks.total
        try:
            return DiceRoller(
                attack=attack, attacks=attacks, defence=self.opponent, rules=self.rules
            )
        except InputError:
            return None

    def compared(self, ui: Ui) -> Result | None:
        """The mean damage, and then their own defence."""
        if not (turn := self._turn and self._turn.compared(ui)):
            return None
        defence = Fraction(self._best.defence.total)
        return replace(turn, measures={"mean": turn.measures["mean"], "defence": defence})

    def facts(self, t: Translator) -> naming.Facts:
        """Every field."""
        return naming.of_fields(t, "martial", self, self.asks)

    @property
    def opposing(self) -> Opposing | None:
        """As in the roller."""
        return self._turn.opposing if self._turn else None

    def against(self, score: int) -> Fraction | None:
        """As in the roller."""
        return self._turn.against(score) if self._turn else None

    def _pins(self, ui: Ui) -> Block | None:
        opponent = Group("fields", [ui.number("opponent", ui.t("pin.opponent"))])
        return self.pinboard(ui, [Note(ui.t("pin.martial"), tone="hint"), opponent])

    def edited(self, **changes: Any) -> Self:
        """An open roller follows the score that it was sent, unless that is typed over."""
        after = super().edited(**changes)
        if self.roller is None or after.roller is None:
            return after
        if changes.keys() == {"roller"}:
            new = (p for p in POOLS if getattr(after.roller, p) != getattr(self.roller, p))
            return replace(after, typed=tuple(sorted({*self.typed, *new})))
        if "rules" in changes:
            after = replace(after, roller=after.roller.edited(rules=after.rules))
        try:
            return after.send(way=after.sent[0], role=after.sent[1])
        except InputError:
            return after

    @action
    def add_weapon(self) -> Self:
        """Take up one more weapon, like the last."""
        return self.edited(weapons=(*self.weapons, self.weapons[-1] if self.weapons else 0))

    @action
    def wield(self, *, bonus: int) -> Self:
        """Hold one weapon with that bonus, in place of any others."""
        return self.edited(weapons=(bonus,))

    @leaving_action
    def drop_weapon(self, *, weapon: int) -> Self:
        """Put one down."""
        return self.edited(weapons=(*self.weapons[:weapon], *self.weapons[weapon + 1 :]))

    @action
    def send(self, *, way: str, role: str, overrule: bool = False) -> Self:
        """Open a roller on one of the scores."""
        pools = self._unsent(way, role)
        if pools.keys() & self.typed and not overrule:
            raise forbid(None, "replace-roller", "a confirmation")
        try:
            roller = (self.roller or DiceRoller(rules=self.rules)).edited(**pools)
        except InputError as error:
            most = {"dice": limits.DICE, "attacks": limits.ATTACKS}
            raise InputError("too-big-to-roll", "roller", error.accepts, most) from None
        typed = tuple(pool for pool in self.typed if pool not in pools)
        return replace(self, roller=roller, sent=(way, role), typed=typed)

    def _unsent(self, way: str, role: str) -> dict[str, int]:
        """The pools of a score that the roller does not hold."""
        scores = self.scores[one_of("way", way, WAYS)]
        attack = {"attack": scores.attack.total, "attacks": scores.attacks.total}
        pools = attack if role == "attack" else {"defence": scores.defence.total}
        return {pool: n for pool, n in pools.items() if n != getattr(self.roller, pool, None)}

    @leaving_action
    def close_roller(self) -> Self:
        """Put the roller away."""
        return replace(self, roller=None, sent=(), typed=())

    def caption(self, ui: Ui) -> str:
        """The fighter in one line."""
        if self.topic == "attacks":
            return ui.t(f"martial.caption-{self.warrior}", level=self.level)
        return ui.t("martial.caption", style=self.style, rank=self.rank, base=self.base_attack)

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The topic in full, with the other one folded under it."""
        t, apart = ui.t, self.sent and self._unsent(*self.sent)
        roller = ui.opened(
            "roller", "close_roller", t("opened.apart" if apart else "martial.sample")
        )
        if self.topic == "attacks":
            scores = self.scores["both"]
            label = t("martial.roll-turn", n=scores.attacks.total, dice=scores.attack.total)
            send = ui.buttons(ui.button("send", label, primary=True, way="both", role="attack"))
            scores_fold = Fold(t("martial.scores"), self._arts(ui))
            return [*self._attacks(ui), send, roller, self._pins(ui), scores_fold]
        attacks = t("martial.attacks-fold", n=self.scores["both"].attacks.total)
        answer, ways, *rest = self._arts(ui, self._pins(ui))
        return [answer, ways, roller, *rest, Fold(attacks, self._attacks(ui))]

    def chart(self, t: Translator) -> list[Block]:
        """The three types against a weapon's bonus. It points at ours, if ours is on its line."""
        attack = self.scores["both"].attack
        as_one = martial_attack(
            self.base_attack, self.rank, self.style, [min(attack.bonus, limits.DICE)]
        )
        on_chart = as_one.total == attack.total
        return style_chart(t, self.base_attack, self.rank, attack.bonus, marked=on_chart)

    def _arts(self, ui: Ui, pins: Block | None = None) -> list[Block | None]:
        t, both = ui.t, self.scores["both"]
        best = max(scores.attack.total for scores in self.scores.values())
        winners = [way for way, scores in self.scores.items() if scores.attack.total == best]
        chart = [pins, *self.chart(t)]
        steps = ui.steps([*both.attack.steps, both.defence.steps[-1]])
        return [
            Answer(
                f"{t.number(best)}A",
                t("martial.tied" if winners[1:] else "martial.best", ways=winners),
            ),
            Group("trio", [self._card(ui, way, best=way in winners) for way in WAYS]),
            *in_columns(self._fields(ui), [*chart, steps]),
        ]

    def _card(self, ui: Ui, way: Way, *, best: bool) -> Block:
        t, (attack, defence, _) = ui.t, self.scores[way]
        name = t(f"martial.{way}")

        def sum_of(score: Score, letter: str) -> Stat:
            times = f" × {score.multiplier}" if score.multiplier > 1 else ""
            plus = f" + {t.number(score.bonus)}" if score.bonus else ""
            return Stat(f"{t.number(score.base)}{times}{plus}", f"{t.number(score.total)}{letter}")

        buttons = [
            ui.button(
                "send",
                t(f"martial.{role}"),
                name=f"{t(f'martial.{role}')}: {name}",
                way=way,
                role=role,
            )
            for role in get_args(Role)
        ]
        blocks = [
            Stats([sum_of(attack, "A"), sum_of(defence, "D")]),
            ui.buttons(*buttons),
            Note("", lead=t("martial.best-mark")) if best else None,
        ]
        return Group("card", blocks, title=name, tone="notice" if best else "plain")

    def _fields(self, ui: Ui) -> list[Block | None]:
        t = ui.t
        names = ("base_attack", "base_defence", "rank", "armour")
        numbers = [ui.number(name, t(f"martial.{name}")) for name in names]
        weapons = [
            ui.number(f"weapons.{at}", t("martial.weapon", n=at + 1))
            for at in range(len(self.weapons))
        ]
        drop = ui.button(
            "drop_weapon", t("martial.drop"), disabled=not weapons, weapon=len(weapons) - 1
        )
        return [
            Group("fields", numbers[:2]),
            Group("fields", numbers[2:]),
            ui.choice("style", t("martial.style"), ui.labels("style", STYLES)),
            Group("fields", weapons),
            ui.buttons(ui.button("add_weapon", t("martial.add")), drop),
            ui.switch("weapon_bonuses") if self.style == "B" and len(weapons) > 1 else None,
        ]

    def _attacks(self, ui: Ui) -> list[Block]:
        t, count = ui.t, self.scores["both"].attacks
        names = ("level", "techniques", "haste", *(["weapon_attacks"] if self.weapons else []))
        return [
            Answer(t("martial.attacks", n=count.total), f"{count.own} × {count.weapon} ="),
            Group("fields", [ui.number(name, t(f"martial.{name}")) for name in names]),
            ui.toggle("warrior", t("martial.warrior")),
            ui.steps(count.steps),
        ]
