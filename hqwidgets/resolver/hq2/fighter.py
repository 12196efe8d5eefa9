"""A fighter's scores, as they stand after weapons and martial arts."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Protocol

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, instance, settle, several, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.damage import Attack, Defence
from hqwidgets.resolver.hq2.die import Face, Shield
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules


@dataclass(frozen=True)
class Fighter:
    """`attack` and `defence` count dice, and `body` is the current body points.

    `uncounted` names the effects of a character's that do more than these scores can say.
    """

    attack: int
    defence: int
    body: int
    shield: Shield = "white"
    attacks_per_turn: int = 1
    _: KW_ONLY
    also_hits: tuple[Face, ...] = ()
    also_blocks: tuple[Face, ...] = ()
    skull_value: int = 1
    extra_skulls: int = 0
    doublings: int = 0
    piercing: int = 0
    uncounted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        attack, defence = self.attack_pool, self.defence_pool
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
            attacks_per_turn=whole("attacks_per_turn", self.attacks_per_turn, 1, limits.ATTACKS),
            piercing=whole("piercing", self.piercing, 0, limits.DICE),
            uncounted=several("uncounted", self.uncounted, str, limits.EFFECTS + limits.WEAPONS),
        )

    @cached_property
    def attack_pool(self) -> Attack:
        """The dice and variants of one attack."""
        return Attack(
            self.attack, self.also_hits, self.skull_value, self.extra_skulls, self.doublings
        )

    @cached_property
    def defence_pool(self) -> Defence:
        """The dice and variants of one defence."""
        return Defence(self.defence, self.shield, self.also_blocks)

    def defence_against(self, attacker: "Fighter") -> Defence:
        """The same, less the dice that the attacker pierces."""
        if not attacker.piercing:
            return self.defence_pool
        return evolved(self.defence_pool, dice=max(0, self.defence - attacker.piercing))


class Sheet(Protocol):
    """A `Character`, as the rules that need only its scores see it."""

    @property
    def body(self) -> int:
        """The current body points."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Those that they bear."""

    @property
    def inflicts(self) -> list[Effect]:
        """Those that their weapons bring."""

    def scores(self, rules: Rules = ...) -> Fighter:
        """The finished scores."""


def scores_of(field: str, given: Fighter | Sheet, rules: Rules = BOOK_RULES) -> Fighter:
    """A fighter, or a living character's finished scores."""
    if not hasattr(given, "scores"):
        return instance(field, given, Fighter)
    if not given.body:
        raise InputError("dead", field, "a living character")
    return given.scores(rules)


def kept_scores(field: str, given: Fighter | Sheet, rules: Rules = BOOK_RULES) -> Fighter:
    """The same for whatever keeps the scores alone, with the names of what that leaves out."""
    scores = scores_of(field, given, rules)
    if isinstance(given, Fighter):
        return scores
    is_idle = not scores.attacks_per_turn
    passing = (
        each
        for each in given.effects
        if each.turns or each.drain or each.stuns or each.movement or (each.attacks and is_idle)
    )
    names = tuple(dict.fromkeys(each.name for each in (*passing, *given.inflicts)))
    return evolved(scores, attacks_per_turn=scores.attacks_per_turn or 1, uncounted=names)
