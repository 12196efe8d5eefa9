"""A character's sheet, and how the fight has left them."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property, lru_cache
from typing import Any

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import (
    evolved,
    flag,
    instance,
    one_of,
    settle,
    several,
    some_of,
    text,
    whole,
)
from hqwidgets.resolver.effects import uses
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.die import Face, Shield
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.fighter import Fighter
from hqwidgets.resolver.hq2.gear import Armour, Weapon, variants
from hqwidgets.resolver.hq2.grid.figure import ABILITIES, Ability, Figure
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.martial_arts import STYLES, Style, martial_attack, martial_defence
from hqwidgets.resolver.hq2.multiple_attacks import AttackCount, attacks_per_turn
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import Health, Wound
from hqwidgets.resolver.shown import as_typed
from hqwidgets.resolver.steps import Step, about, step

_martial_attack, _martial_defence = lru_cache(512)(martial_attack), lru_cache(512)(martial_defence)
_attacks_per_turn = lru_cache(512)(attacks_per_turn)

_RANGES = {
    **dict.fromkeys(("armour", "dodge", "attack_penalty", "defence_penalty"), (0, limits.DICE)),
    **dict.fromkeys(("extra_attacks", "attacks_made"), (0, limits.ATTACKS)),
    **dict.fromkeys(("owed", "lost"), (0, limits.ROUNDS)),
    "rank": (1, limits.RANK),
    "level": (1, limits.LEVEL),
}
_FLAGS = ("warrior", "minor", "healer", "in_roster", "hidden", "silent", "acted", "sits_out")
_VARIANTS = ("also_hits", "also_blocks", "skull_value", "extra_skulls", "doublings")


@as_typed
@dataclass(frozen=True)
class Character:
    """`attack` and `defence` are the base scores, before martial arts, weapons and armour.

    `body` is the current body points, out of a `total` that is the same unless it is given.
    Weapons may be given by their bonus alone, and wounds by their severity. The players' side is
    "heroes", whose `shield` is white unless it is given; everyone else's is black. What is
    `worn` adds to `armour`, and the `turns` of each of the `effects` are those that are left.
    """

    name: str
    attack: int
    defence: int
    body: int
    side: str = "heroes"
    _: KW_ONLY
    total: int = 0
    shield: Shield | None = None
    movement: int | None = None
    rank: int = 1
    style: Style = "B"
    weapons: tuple[Weapon, ...] = ()
    armour: int = 0
    worn: tuple[Armour, ...] = ()
    level: int = 1
    warrior: bool = False
    extra_attacks: int = 0
    also_hits: tuple[Face, ...] = ()
    also_blocks: tuple[Face, ...] = ()
    skull_value: int = 1
    extra_skulls: int = 0
    doublings: int = 0
    abilities: tuple[Ability, ...] = ()
    dodge: int = 0
    minor: bool = False
    healer: bool = False
    in_roster: bool = False
    note: str = ""
    wounds: tuple[Wound, ...] = ()
    unconscious: bool = False
    effects: tuple[Effect, ...] = ()

    # In this fight. Turns are `owed` for early attacks, and `lost` to fumbles. On a board, `hidden`
    # is worked out from what the heroes have located.
    attack_penalty: int = 0
    defence_penalty: int = 0
    owed: int = 0
    lost: int = 0
    hidden: bool = False
    silent: bool = False

    # In this round. `acted` is for an action that was not an attack.
    attacks_made: int = 0
    acted: bool = False
    sits_out: bool = False

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            settle(self, **{name: whole(name, getattr(self, name), low, high)})
        for name in _FLAGS:
            settle(self, **{name: flag(name, getattr(self, name))})
        body = whole("body", self.body, 0, limits.BODY_POINTS)
        total = max(whole("total", self.total, 0, limits.BODY_POINTS), body, 1)
        health = Health(total, body, self.wounds, self.unconscious, effects=self.effects)
        shield = self.shield or ("white" if self.side == "heroes" else "black")
        bare = Fighter(self.attack, self.defence, total, shield, **self._variants)
        weapons = several("weapons", self.weapons, object, limits.WEAPONS)
        settle(
            self,
            **{name: getattr(bare, name) for name in ("attack", "defence", "shield", *_VARIANTS)},
            name=text("name", self.name, limits.NAME),
            side=text("side", self.side, limits.NAME),
            note=text("note", self.note, limits.NOTE),
            body=body,
            total=total,
            wounds=health.wounds,
            unconscious=health.unconscious,
            effects=health.effects,
            worn=several("worn", self.worn, Armour, limits.WEAPONS),
            style=one_of("style", self.style, STYLES),
            abilities=some_of("abilities", self.abilities, ABILITIES),
            weapons=tuple(each if isinstance(each, Weapon) else Weapon(each) for each in weapons),  # type: ignore[arg-type]
        )
        if self.movement is not None:
            settle(self, movement=whole("movement", self.movement, 0, limits.MOVEMENT))
        self._check_size()

    def _check_size(self) -> None:
        """Whichever way the house rules count weapons, the pools must stay within the limits."""
        most = self._pools(evolved(BOOK_RULES, weapon_bonuses="per-weapon"))
        if max(most) > limits.DICE or self._attacks.total > limits.ATTACKS:
            accepts = f"scores that give at most {limits.DICE} dice and {limits.ATTACKS} attacks"
            numbers = {"dice": limits.DICE, "attacks": limits.ATTACKS}
            raise InputError("too-strong", "attack", accepts, numbers)

    @classmethod
    def of(cls, name: str, fighter: Fighter, side: str) -> "Character":
        """A character with a fighter's finished scores."""
        return cls(
            name,
            fighter.attack,
            fighter.defence,
            fighter.body,
            side,
            shield=fighter.shield,
            extra_attacks=fighter.attacks_per_turn - 1,
            weapons=(Weapon(piercing=fighter.piercing),) if fighter.piercing else (),
            **{name: getattr(fighter, name) for name in _VARIANTS},
        )

    @classmethod
    def of_figure(cls, figure: Figure) -> "Character":
        """The character for a figure that was drawn on a board."""
        kept = {
            name: getattr(figure, name) for name in ("movement", "abilities", "dodge", "silent")
        }
        return evolved(cls.of(figure.name, figure.fighter, figure.side), **kept)

    @property
    def dead(self) -> bool:
        """With no body points left, a character is dead."""
        return self.body == 0

    @property
    def health(self) -> Health:
        """What the rules of wounds and healing work on."""
        return Health(self.total, self.body, self.wounds, self.unconscious, effects=self.effects)

    def with_health(self, health: Health) -> "Character":
        """The character after one of those rules."""
        changed = ("body", "wounds", "unconscious", "effects")
        return evolved(self, **{name: getattr(health, name) for name in changed})

    @property
    def stunned_by(self) -> Effect | None:
        """An effect that costs them their turns."""
        return next((each for each in self.effects if each.stuns), None)

    @property
    def misses_turn(self) -> bool:
        """Whether they have no turn this round, for any reason but having fainted."""
        return self.sits_out or self.stunned_by is not None

    @property
    def inflicts(self) -> list[Effect]:
        """What their weapons bring with a blow that hurts."""
        return list({w.inflicts.name: w.inflicts for w in self.weapons if w.inflicts}.values())

    @property
    def speed(self) -> int | None:
        """`movement`, with their effects."""
        if self.movement is None:
            return None
        return self._changed("movement", self.movement, limits.MOVEMENT)

    def _changed(self, name: str, value: int, most: int) -> int:
        return max(0, min(most, value + sum(getattr(each, name) for each in self.effects)))

    def between_fights(self) -> "Character":
        """With their wounds and effects, and nothing that belongs to one fight."""
        counts = ("attack_penalty", "defence_penalty", "owed", "lost", "attacks_made")
        flags = ("hidden", "silent", "acted", "sits_out")
        return evolved(self, **dict.fromkeys(counts, 0), **dict.fromkeys(flags, False))

    def scores(self, rules: Rules = BOOK_RULES) -> Fighter:
        """The pools after arts, gear, penalties and effects. The unconscious have no defence."""
        if instance("rules", rules, Rules).weapon_bonuses not in self._scores:
            self._scores[rules.weapon_bonuses] = self._work_out(rules)
        return self._scores[rules.weapon_bonuses]

    @cached_property
    def _scores(self) -> dict[str, Fighter]:
        """By the one switch that they depend on."""
        return {}

    def _pools(self, rules: Rules) -> tuple[int, int]:
        arts = self.rank, self.style, self._bonuses
        attack = _martial_attack(self.attack, *arts, rules=rules)
        return attack.total, _martial_defence(
            self.defence, *arts, armour=self._armour, rules=rules
        ).total

    def _work_out(self, rules: Rules) -> Fighter:
        attack, defence = self._pools(rules)
        defence = self._changed("defence", max(0, defence - self.defence_penalty), limits.DICE)
        return evolved(
            _ANYONE,
            attack=self._changed("attack", max(0, attack - self.attack_penalty), limits.DICE),
            defence=0 if self.unconscious else defence,
            body=max(1, self.body),
            shield=self.shield,
            attacks_per_turn=self._changed("attacks", self._attacks.total, limits.ATTACKS),
            piercing=max((each.piercing for each in self.weapons), default=0),
            **variants((self, *self.weapons), (self, *self.worn)),
        )

    def attack_steps(self, rules: Rules) -> list[Step]:
        """How the attack pool and the number of attacks come about, where that is not plain."""
        score = _martial_attack(self.attack, self.rank, self.style, self._bonuses, rules=rules)
        steps = [*score.steps[self.rank == 1 :]] if score.total != self.attack else []
        if self.attack_penalty:
            steps.append(step(Rule.FUMBLES, "attack-penalty", n=self.attack_penalty))
        steps += uses(self.effects, "attack", "effect-attack")
        steps += self._attacks.steps if self._attacks.total > 1 else ()
        steps += uses(self.effects, "attacks", "effect-attacks")
        named = [
            step(Rule.OWN_GEAR, "wields", name=w.name, n=w.bonus) for w in self.weapons if w.name
        ]
        return about(self.name, [*named, *steps])

    def defence_steps(self, rules: Rules) -> list[Step]:
        """The same for the defence pool."""
        if self.unconscious:
            return [step(Rule.FAINTING, "helpless", who=self.name)]
        arts = self.rank, self.style, self._bonuses
        score = _martial_defence(self.defence, *arts, armour=self._armour, rules=rules)
        steps = [step(Rule.OWN_GEAR, "wears", name=a.name, n=a.bonus) for a in self.worn if a.name]
        steps += [score.steps[-1]] if score.total != self.defence else []
        if self.defence_penalty:
            steps.append(step(Rule.CRITICALS, "defence-penalty", n=self.defence_penalty))
        return about(self.name, [*steps, *uses(self.effects, "defence", "effect-defence")])

    @property
    def _armour(self) -> int:
        return min(limits.DICE, self.armour + sum(each.bonus for each in self.worn))

    @property
    def _bonuses(self) -> tuple[int, ...]:
        return tuple(weapon.bonus for weapon in self.weapons)

    @property
    def _attacks(self) -> AttackCount:
        return _attacks_per_turn(
            self.level,
            warrior=self.warrior,
            techniques=self.extra_attacks,
            weapon_attacks=tuple(weapon.attacks for weapon in self.weapons),
        )

    @property
    def _variants(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _VARIANTS}


_ANYONE = Fighter(0, 0, 1)
