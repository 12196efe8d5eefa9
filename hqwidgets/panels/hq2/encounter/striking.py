"""The encounter's attacks, rolled or typed in, and the BM's word on criticals and fumbles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from hqwidgets.panels.hq2.encounter.moving import Moving
from hqwidgets.panels.hq2.real_dice import CountedPool, RealDice, blow_pools
from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2 import Rolls
from hqwidgets.resolver.hq2.battle import attacks, deeds, proposals
from hqwidgets.resolver.hq2.battle.attacks import Order
from hqwidgets.resolver.hq2.battle.state import Battle, Proposal
from hqwidgets.resolver.hq2.blows import roll_blow
from hqwidgets.resolver.hq2.collision import ClashRolls, roll_collision
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.resolver.hq2.grid.squares import steps_between
from hqwidgets.ui.panel import action, leaving_action, rolling_action


@dataclass(frozen=True, kw_only=True)
class Striking(Moving, RealDice):
    """`ruling` is the first proposal, as the BM has changed it so far."""

    ruling: Proposal | None = None

    @cached_property
    def sized(self) -> Prospect | None:
        """The attack that is ordered, if it has both an attacker and a target."""
        order = self.order
        return attacks.size_up(self.position, order, self.rules) if order.target else None

    @property
    def blows(self) -> int:
        """How many attacks the order is for."""
        return attacks.attacks_in(self.position, self.order, self.rules)

    def edited(self, **changes: Any) -> Self:
        """Another attacker starts a plain order. Picking the target turns the attack round."""
        if "order" in changes:
            old, new = self.order, instance("order", changes["order"], Order)
            if new.attacker != old.attacker:
                new = Order(
                    new.attacker, old.attacker if new.attacker == old.target else new.target
                )
            changes["order"] = _aimed(self.position, new, anew=new.attacker != old.attacker)
        return super().edited(**changes)

    def _settled(self) -> Self:
        battle, old = self.position, self.order
        if battle.partings:
            order = Order(battle.partings[0].attacker, battle.partings[0].target, manner="parting")
        elif old.manner in ("parting", "answer"):
            order = Order()
        else:
            order = Order(old.attacker, old.target, old.kind, stance=old.stance, dark=old.dark)
        ruling = battle.proposals[0] if battle.proposals else None
        return replace(super()._settled(), order=_aimed(battle, order), ruling=ruling, counts=())

    def pools(self) -> list[list[CountedPool]]:
        """What is rolled for each blow, or for each clash of a collision."""
        if self.sized is None:
            return []
        if self.order.manner != "collision":
            return [blow_pools(self.sized.attack, self.sized.defence, self.rules)] * self.blows
        fighters = attacks.colliders(self.position, self.order, self.rules)
        return [
            [
                CountedPool(each.attack, "attack", each.attack_pool.faces, owner=f"fight.{role}")
                for each, role in zip(fighters, ("attacker", "target"), strict=True)
                if clash < each.attacks_per_turn
            ]
            for clash in range(max(each.attacks_per_turn for each in fighters))
        ]

    def _check(self, *, overrule: bool) -> Prospect:
        if self.sized is None:
            raise InputError("no-target", "order.target", "a target")
        if not overrule:
            attacks.check_order(self.position, self.order, self.rules)
        return self.sized

    @rolling_action
    def roll(self, dice: Dice, *, overrule: bool = False) -> Self:
        """Make the attack."""
        sized = self._check(overrule=overrule)
        if self.order.manner == "collision":
            fighters = attacks.colliders(self.position, self.order, self.rules)
            return self._collided(roll_collision(*fighters, dice))
        return self._struck(
            [roll_blow(sized.attack, sized.defence, dice) for _ in range(self.blows)]
        )

    @action
    def use_counts(self, *, overrule: bool = False) -> Self:
        """Make it with the dice that were typed."""
        self._check(overrule=overrule)
        if not (tallies := self.tallies()):
            return self
        if self.order.manner != "collision":
            return self._struck([Rolls(attack, defence) for attack, defence in tallies])
        first, _ = attacks.colliders(self.position, self.order, self.rules)
        return self._collided(
            [
                ClashRolls(*row) if clash < first.attacks_per_turn else ClashRolls(None, *row)
                for clash, row in enumerate(tallies)
            ]
        )

    def _struck(self, rolls: Sequence[Rolls]) -> Self:
        return self._after(*attacks.attack(self.position, self.order, rolls, self.rules))

    def _collided(self, rolls: Sequence[ClashRolls]) -> Self:
        return self._after(*attacks.collide(self.position, self.order, rolls, self.rules))

    @leaving_action
    def answer(self) -> Self:
        """Get whoever was just attacked ready to answer."""
        whom, who = (*self.position.last_attack, "", "")[:2]
        return replace(
            self, order=_aimed(self.position, Order(who, whom, manner="answer")), counts=()
        )

    @leaving_action
    def retreat(self) -> Self:
        """With no board, the BM says that the selected character leaves a locked melee."""
        order = Order(self.order.target, self.order.attacker, manner="parting")
        return replace(self, order=_aimed(self.position, order), counts=())

    @leaving_action
    def waive(self) -> Self:
        """Let a parting attack or an answer go."""
        if self.position.partings:
            return self._after(*deeds.waive_parting(self.position))
        return self._settled()

    @action
    def accept(self) -> Self:
        """Carry out the first proposal."""
        try:
            ruled = proposals.accept(self.position, instance("ruling", self.ruling, Proposal))
        except InputError as error:
            raise (error.at("ruling.amount") if error.field == "amount" else error) from None
        return self._after(*ruled)

    @leaving_action
    def dismiss(self, *, count: int) -> Self:
        """Let the first so many proposals go."""
        return self._after(*proposals.dismiss(self.position, count))


def _aimed(battle: Battle, order: Order, *, anew: bool = False) -> Order:
    """The order between two of the living: by default, whoever is up against the nearest enemy."""
    living = {each.name: each for each in battle.living}
    attacker = (
        living.get(order.attacker) or living.get(battle.up) or next(iter(living.values()), None)
    )
    if attacker is None:
        return Order()
    target = living.get(order.target)
    allied = target and target.side == attacker.side
    if (
        target is None
        or target is attacker
        or (allied and (anew or attacker.name != order.attacker))
    ):
        enemies = [each for each in living.values() if each.side != attacker.side]
        squares = {each.name: each.square for each in battle.board.figures} if battle.board else {}
        here = squares.get(attacker.name, (0, 0))
        target = min(
            enemies,
            key=lambda each: (each.hidden, steps_between(here, squares.get(each.name, here))),
            default=None,
        )
    return replace(order, attacker=attacker.name, target=target.name if target else "")
