"""Playing the monsters, who are everyone but the players' side. The tactic is ours."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria.fight import Fight
from hqwidgets.resolver.postquimeria.fighters import Fighter, Plan
from hqwidgets.resolver.postquimeria.mending import plan_against, works
from hqwidgets.resolver.postquimeria.moves import Declare, Resolve
from hqwidgets.resolver.postquimeria.prospects import prospect
from hqwidgets.resolver.postquimeria.scene import may_plan, plan_to
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import step


def planners(fight: Fight) -> list[Fighter]:
    """The monsters whose plans are still being written."""
    scene = fight.position
    free = (each for each in scene.fighters if may_plan(each) and scene.enemies(each))
    return [] if scene.revealed else [each for each in free if each.side != PLAYERS]


def plan_monsters(fight: Fight) -> Fight:
    """Each attacks whom it is likeliest to kill, or else the nearest. Among equals, they spread."""
    chosen: Counter[str] = Counter()

    def merit(monster: Fighter, plan: Plan) -> tuple[Fraction | int, ...]:
        scene = fight.position
        odds = prospect(scene, replace(monster, plan=plan), fight.rules)
        gap = monster.distance_to(scene.fighter(plan.target))
        return odds.kills if odds else -1, -gap, -chosen[plan.target]

    for monster in planners(fight):
        plans = (plan_to("attack", monster, each) for each in fight.position.enemies(monster))
        merits = {plan: merit(monster, plan) for plan in plans}
        best = max(merits, key=merits.__getitem__)
        chosen[best.target] += 1
        fight = fight.play(Declare(monster.name, best))
    return fight.then(fight.position, [step("", "monsters-plan")])


def monster_up(fight: Fight) -> Fighter | None:
    """The monster that acts next, when fighters act one by one."""
    scene = fight.position
    if fight.is_over or not scene.revealed or fight.rules.turn_order != "listed":
        return None
    up = map(scene.fighter, scene.up_next(fight.rules))
    return next((each for each in up if each.side != PLAYERS), None)


def play_monsters(fight: Fight, dice: Dice, *, overrule: bool = False) -> Fight:
    """Their plans are carried out until a hero is up, the turn ends, or one needs a ruling.

    One that has been knocked down since the reveal stands up first. `overrule` is for the first.
    """
    fight = fight.then(fight.position, [])
    while monster := monster_up(fight):
        is_first, target = not fight.steps, fight.position.target_of(monster)
        is_down = "knocked-down" in monster.conditions and may_plan(monster)
        if is_down and target and not works(monster, target):
            rising = Declare(monster.name, plan_against(monster, target))
            fight = fight.and_then(fight.play(rising))
        if not (is_first or fight.allows(Resolve())):
            break
        fight = fight.and_then(fight.play(Resolve(), dice, overrule=overrule))
    return fight
