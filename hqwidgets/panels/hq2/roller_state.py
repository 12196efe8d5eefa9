"""What the dice roller holds: two pools, the BM's gear and effects, and the dice on the table."""

from dataclasses import dataclass, replace
from functools import cached_property

from hqwidgets.panels.hq2.odds_errands import TurnErrand
from hqwidgets.panels.hq2.real_dice import CountedPool, Pools, RealDice, blow_pools, tallied
from hqwidgets.panels.hq2.row_editor import RowEditor
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, whole
from hqwidgets.resolver.effects import borne
from hqwidgets.resolver.hq2 import (
    Armour,
    Attack,
    Character,
    Defence,
    Effect,
    Fighter,
    Health,
    Rolls,
    Rules,
    Tally,
    Weapon,
)
from hqwidgets.resolver.hq2.die import Face, Shield
from hqwidgets.resolver.hq2.effects import inflicted
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES
from hqwidgets.resolver.hq2.odds import BlowOdds
from hqwidgets.resolver.hq2.sparring import Sparred, Sparring
from hqwidgets.ui.charts import CHART_MODES, ChartMode
from hqwidgets.ui.panel import passing

# The fields that a `Fighter` has too, and checks.
_SCORES = (
    *("attack", "defence", "body", "shield", "also_hits", "also_blocks"),
    *("skull_value", "extra_skulls", "doublings", "piercing"),
)


@dataclass(frozen=True, kw_only=True)
class RollerState(RowEditor):
    """A `weapon`, `armour` and effects come on top of the other fields, as they do on a sheet."""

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
    piercing: int = 0
    inflicts: Effect | None = None
    weapon: Weapon | None = None
    armour: Armour | None = None
    attacker_effects: tuple[Effect, ...] = ()
    defender_effects: tuple[Effect, ...] = ()
    rules: Rules = BOOK_RULES
    chart: ChartMode = "exactly"
    rolls: tuple[Rolls, ...] = ()
    timer: WoundTimer | None = None
    sent: Health | None = None  # the defender as the timer was given them
    real: RealDice = passing(RealDice())

    def __post_init__(self) -> None:
        settle(
            self,
            **{name: getattr(self._bare, name) for name in _SCORES},
            attacks=self._bare.attacks_per_turn,
            inflicts=inflicted(self.inflicts),
            attacker_effects=borne("attacker_effects", self.attacker_effects, Effect),
            defender_effects=borne("defender_effects", self.defender_effects, Effect),
            minor=flag("minor", self.minor),
            chart=one_of("chart", self.chart, CHART_MODES),
            rules=instance("rules", self.rules, Rules),
        )
        for name, kind in (("weapon", Weapon), ("armour", Armour)):
            if getattr(self, name) is not None:
                instance(name, getattr(self, name), kind)
        settle(self, real=self.real.fitted(self.pools()))

    @cached_property
    def _bare(self) -> Fighter:
        attacks = whole("attacks", self.attacks, 1, limits.ATTACKS)
        return Fighter(attacks_per_turn=attacks, **{name: getattr(self, name) for name in _SCORES})

    @cached_property
    def sparring(self) -> Sparring:
        """The two characters that the fields describe."""
        bare = Character.of("", self._bare, "")
        weapons = Weapon(piercing=self.piercing, inflicts=self.inflicts), self.weapon
        attacker = replace(
            bare, weapons=tuple(filter(None, weapons)), effects=self.attacker_effects
        )
        worn = (self.armour,) if self.armour else ()
        defender = replace(bare, worn=worn, effects=self.defender_effects, minor=self.minor)
        return Sparring(attacker, defender, self.rules)

    @property
    def attacker(self) -> Attack:
        """The finished attack."""
        return self.sparring.attack

    @property
    def defender(self) -> Defence:
        """The finished defence, as the first blow meets it."""
        return self.sparring.defence

    @cached_property
    def turn(self) -> Sparred:
        """The dice on the table, resolved. It has no blows until they are rolled."""
        return self.sparring.read(self.rolls)

    @cached_property
    def odds(self) -> BlowOdds | None:
        """The odds of the whole turn, unless it is too large to work out."""
        return self.errand.run() or None

    @property
    def errand(self) -> TurnErrand:
        """The question that those odds answer."""
        pair = self.sparring
        later = pair.defence_with(pair.attacker.inflicts) if pair.shifting else None
        return TurnErrand(pair.attack, pair.defence, self.rules, pair.attacks, self.minor, later)

    def pools(self) -> Pools:
        """The two rolls of each attack. A defence follows from what is typed above it."""
        pair, defence = self.sparring, self.defender
        rows: list[list[CountedPool]] = []
        for at in range(pair.attacks):
            if pair.shifting and 0 < at <= len(self.real.counts) and all(self.real.counts):
                defence = self._defence_after(rows) or defence
            rows.append(blow_pools(pair.attack, defence, self.rules))
        return rows

    def _defence_after(self, rows: Pools) -> Defence | None:
        try:
            rolls = [Rolls(each[0], each[-1]) for each in self.real.tallies(rows)]
            return self.sparring.defence_with(self.sparring.read(rolls).landed)
        except InputError:
            return None

    @property
    def counted(self) -> list[list[Tally]]:
        """The real dice on the table, for the form to reopen with."""
        return tallied((each.attack, each.defence) for each in self.rolls)
