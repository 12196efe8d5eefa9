"""Putting the BM's own effects on characters, and lifting them."""

from collections.abc import Iterable
from dataclasses import dataclass

from hqwidgets.resolver import effects
from hqwidgets.resolver.checks import evolved, instance
from hqwidgets.resolver.fights import chosen
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove, Bm, Told
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.wounds import check_alive
from hqwidgets.resolver.steps import Step, about


@dataclass(frozen=True)
class Afflict(BattleMove):
    """The BM puts an effect on one character, or on several."""

    who: str | tuple[str, ...]
    effect: Effect

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """It counts at once."""
        effect, steps = instance("effect", self.effect, Effect), []
        for each in chosen(self.who, battle.characters):
            check_alive(each.health)
            battle, told = _put_on(battle, each.name, effect)
            steps += told
        return battle, steps


@dataclass(frozen=True)
class Lift(BattleMove):
    """The BM ends the effect of that `name`."""

    who: str | tuple[str, ...]
    name: str

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """On whichever of them bear it."""
        steps: list[Step] = []
        for each in chosen(self.who, battle.characters):
            left, told = effects.lifted(each.effects, self.name)
            battle = battle.updated(evolved(each, effects=left))
            steps += about(each.name, told)
        return battle, effects.check_lifted(steps, self.name)


def landed(battle: Battle, name: str, inflicted: Iterable[Effect | None]) -> Told:
    """With what a weapon or a row inflicts, unless it is too late for that."""
    steps: list[Step] = []
    for effect in () if battle.character(name).dead else filter(None, inflicted):
        battle, told = _put_on(battle, name, effect.seen_to_land())
        steps += told
    return battle, steps


def _put_on(battle: Battle, name: str, effect: Effect) -> Told:
    bearer = battle.character(name)
    borne, told = effects.put_on(bearer.effects, effect)
    return battle.updated(evolved(bearer, effects=borne)), about(name, [told])
