"""Keeping plans workable while the cast, the targets and the places change."""

from dataclasses import replace

from hqwidgets.resolver.errors import ForbiddenError
from hqwidgets.resolver.postquimeria.fighters import NO_PLAN, Fighter, Plan
from hqwidgets.resolver.postquimeria.scene import (
    Scene,
    check_plan,
    end_turn,
    is_melee,
    plan_to,
    with_simple_plans,
)


def works(fighter: Fighter, target: Fighter) -> bool:
    """Whether a plan is allowed, gets within reach if it must, and is not a run past its target.

    The target's own plan is a secret, so it is taken to stand still.
    """
    try:
        check_plan(fighter)
    except ForbiddenError:
        return False
    gap = fighter.distance_to(target)
    if set(fighter.plan.deeds) == {"close"}:
        return gap >= len(fighter.plan.deeds)
    for deed in fighter.plan.deeds:
        if is_melee(fighter, deed) and gap:
            return False
        gap = max(0, gap + (deed == "withdraw") - (deed == "close"))
    return True


def plan_against(fighter: Fighter, target: Fighter) -> Plan:
    """The fighter's plan turned on a target, with the simplest deeds if its own would not work."""
    plan = replace(fighter.plan, target=target.name)
    if plan.deeds and works(fighter, target):
        return plan
    simple = plan_to("unarmed" if "unarmed" in plan.deeds else "attack", fighter, target)
    return replace(plan, first=simple.first, second=simple.second)


def retargeted(scene: Scene) -> Scene:
    """Whoever has yet to act, and has no living target, turns on the nearest enemy."""

    def plan(fighter: Fighter) -> Plan:
        if (target := scene.target_of(fighter)) and not target.dead:
            return fighter.plan
        if enemies := scene.enemies(fighter):
            return plan_against(fighter, enemies[0])
        return NO_PLAN if fighter.plan.target else fighter.plan

    return scene.updated(*(replace(each, plan=plan(each)) for each in scene.waiting))


def with_fighter(scene: Scene, fighter: Fighter, instead_of: str, place: int) -> Scene:
    """With a new fighter, or a new sheet `instead_of` an old one, at `place` in the order."""
    others = [each for each in scene.fighters if each.name != instead_of]
    after = replace(scene, fighters=(*others[:place], fighter, *others[place:]))
    return _mended(*(_renamed(each, instead_of, fighter.name) for each in (scene, after)))


def without(scene: Scene, name: str) -> Scene:
    """With one fighter gone."""
    others = tuple(each for each in scene.fighters if each.name != name)
    race = () if name in scene.race else scene.race
    return _mended(scene, replace(scene, fighters=others, race=race))


def _renamed(scene: Scene, old: str, new: str) -> Scene:
    def named(name: str) -> str:
        return new if name and name == old else name

    cast = (
        replace(
            each, name=named(each.name), plan=replace(each.plan, target=named(each.plan.target))
        )
        for each in scene.fighters
    )
    return replace(scene, fighters=tuple(cast), race=tuple(map(named, scene.race)))


def _mended(before: Scene, after: Scene) -> Scene:
    """Only a plan that the change bears on is touched. If all have played, the turn is over."""
    if after.revealed and not after.waiting:
        return with_simple_plans(end_turn(after))
    old = {each.name: _footing(before, each) for each in before.fighters}
    mended = [
        replace(each, plan=plan_against(each, target))
        for each in after.waiting
        if (target := after.target_of(each))
        and not works(each, target)
        and _footing(after, each) != old.get(each.name)
    ]
    return retargeted(after.updated(*mended))


def _footing(scene: Scene, fighter: Fighter) -> tuple[int, bool] | None:
    target = scene.target_of(fighter)
    return (fighter.distance_to(target), works(fighter, target)) if target else None
