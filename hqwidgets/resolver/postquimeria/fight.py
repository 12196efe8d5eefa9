"""The engine: everything that plays a PostQuimeria fight goes through `Fight`."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from types import MappingProxyType
from typing import Self

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, instance, settle, several
from hqwidgets.resolver.fights import Engine, named
from hqwidgets.resolver.library import unstocked, without_secret_effects
from hqwidgets.resolver.postquimeria import moves
from hqwidgets.resolver.postquimeria.fighters import NO_PLAN, Fighter
from hqwidgets.resolver.postquimeria.for_players import scene_for_players
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.moves import SceneMove
from hqwidgets.resolver.postquimeria.scene import Scene, plan_to, with_simple_plans


class Fight(Engine[Scene, Fighter, Rules]):
    """A PostQuimeria fight between fighters, as a value.

    Each turn opens with simple plans: everyone sets about their last target, or the nearest enemy.
    """

    kinds = MappingProxyType({name: getattr(moves, name) for name in moves.__all__})

    def __init__(self, fighters: Iterable[Fighter], rules: Rules = BOOK_RULES) -> None:
        scene = Scene(named(several("fighters", fighters, Fighter, limits.FIGURES)))
        planned = (each for each in scene.fighters if each.plan != NO_PLAN)
        position = with_simple_plans(scene).updated(*planned)
        settle(self, position=position, rules=instance("rules", rules, Rules))

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        """Everyone, dead or alive, as they are listed."""
        return self.position.fighters

    @property
    def turn(self) -> int:
        """The turn, from 1."""
        return self.position.turn

    def _outwardly(self) -> Self:
        rules = without_secret_effects(unstocked(self.rules).without_secrets())
        return evolved(self, position=scene_for_players(self.position), rules=rules)

    def _legal(self) -> Iterator[SceneMove]:
        scene = self.position
        onward = moves.Resolve() if scene.revealed else moves.Reveal()
        if self.allows(onward):
            yield onward
        waiting = scene.waiting
        for fighter in (each for each in waiting if "held" not in each.conditions):
            plans = (plan_to("attack", fighter, enemy) for enemy in scene.enemies(fighter))
            yield from (moves.Declare(fighter.name, plan) for plan in plans if plan != fighter.plan)
        if scene.revealed and not scene.race:
            rivals = (pair for pair in combinations(waiting, 2) if pair[0].side != pair[1].side)
            yield from (moves.Race(first.name, second.name) for first, second in rivals)
