"""The game's duel, Strausser against Julton, as nothing but its choices and its dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hqwidgets.resolver.errors import ForbiddenError
from hqwidgets.resolver.postquimeria.fight import Fight
from hqwidgets.resolver.postquimeria.fighters import ACTIONS, Deed, Fighter, Plan
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.moves import Declare
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import (
    Scene,
    check_plan,
    end_turn,
    is_melee,
    plan_to,
)
from hqwidgets.resolver.postquimeria.throws import MissingThrowError, Throw
from hqwidgets.resolver.postquimeria.turns import Beat, play, race
from hqwidgets.resolver.steps import Step, step

S, J = "Strausser", "Julton"

# The crossbow is never reloaded in the telling, so here it has no limit of shots.
OPENING = Scene(
    (
        Fighter(7, 6, "edged", name=S, agility=1),
        Fighter(
            5, 5, "ranged", name=J, side="monsters", unarmed=3, agility=-1, resistance=-1, place=2
        ),
    )
)

# Each turn's deeds, in the order told.
CHOICES: dict[int, dict[str, tuple[Deed, ...]]] = {
    1: {S: ("close", "close"), J: ("withdraw", "attack")},
    2: {S: ("close", "close"), J: ("attack", "stow")},
    3: {S: ("attack",), J: ("unarmed",)},
    4: {S: ("attack",), J: ("unarmed",)},
    5: {S: ("stand", "attack"), J: ("withdraw", "draw")},
    6: {S: ("attack",), J: ("unarmed",)},
    7: {S: ("attack",), J: ("unarmed",)},
    8: {S: ("attack",), J: ("unarmed",)},
    9: {J: ("draw", "attack"), S: ("stand", "attack")},
}
RACE_TURN = 5  # if Julton loses the opposed roll, he punches instead
THROW_TURN = 8  # if Strausser is held, the GM lets Julton throw him down

PRINTED = (
    Throw(1, J, "action", (19, 19, 17)),
    Throw(2, J, "action", (19, 6, 3)),
    Throw(3, S, "action", (11, 10, 6)),
    Throw(3, J, "action", (16, 4, 4)),
    Throw(4, S, "action", (14, 7, 6)),
    Throw(4, J, "action", (20, 17, 12)),
    Throw(5, S, "agility", (10, 6, 2)),
    Throw(5, J, "agility", (7, 6, 1)),
    Throw(5, S, "action", (19, 10, 7)),
    Throw(5, J, "action", (8, 7, 3)),
    Throw(6, S, "action", (17, 6, 6)),
    Throw(6, J, "action", (18, 11, 4)),
    Throw(7, S, "action", (16, 14, 13)),
    Throw(7, J, "resistance", (17, 15, 13)),
    Throw(7, J, "action", (18, 18, 9)),
    Throw(8, J, "action", (17, 13, 7)),
    Throw(9, J, "action", (14, 6, 4)),
    Throw(9, S, "action", (19, 12, 10)),
)


@dataclass(frozen=True)
class Story:
    """A beat for each roll, with whatever led up to it. It ends in a death, or `wants` a roll."""

    beats: tuple[Beat, ...]
    wants: Throw | None


def replay(throws: Sequence[Throw] = PRINTED, rules: Rules = BOOK_RULES) -> Story:
    """The duel with these dice. It is told in order, whatever the house rules say."""
    beats: list[Beat] = []
    leading: tuple[Step, ...] = ()
    try:
        for beat in _beats(throws, replace(rules, turn_order="listed")):
            leading += beat.steps
            if beat.scene.turn == (beats[-1].scene.turn if beats else 0) and _ends_turn(beat):
                beats[-1] = replace(beats[-1], scene=beat.scene, steps=beats[-1].steps + leading)
                leading = ()
            if beat.throw:
                beats.append(replace(beat, steps=leading))
                leading = ()
            if any(each.dead for each in beat.scene.fighters):
                break
    except MissingThrowError as missing:
        return Story(tuple(beats), missing.wanted)
    return Story(tuple(beats), None)


def _ends_turn(beat: Beat) -> bool:
    """Whatever follows a turn's last roll is told with it, and not with the next turn's first."""
    is_aftermath = all(each.rule in (Rule.OWN_EFFECTS, Rule.WOUNDS) for each in beat.steps)
    return not beat.throw and is_aftermath and all(each.played for each in beat.scene.fighters)


def _beats(throws: Sequence[Throw], rules: Rules) -> Iterator[Beat]:
    scene = OPENING
    while True:
        for beat in _turn(scene, throws, rules):
            scene = beat.scene
            yield beat
        scene = end_turn(scene)


def _turn(scene: Scene, throws: Sequence[Throw], rules: Rules) -> Iterator[Beat]:
    choices = CHOICES.get(scene.turn, {S: ("attack",), J: ("attack",)})
    order, throws_down = list(choices), "held" in scene.fighter(S).conditions
    if scene.turn == RACE_TURN:
        for beat in race(scene, S, J, throws):
            scene = beat.scene
            yield beat
        order = list(scene.race or order)
    for name in order:
        if name == J and scene.race == (S, J):
            revealed = Fight.at(replace(scene, revealed=True), rules)
            changed = revealed.play(Declare(J, _plan(scene, J, ("unarmed",))))
            yield Beat(scene := changed.position, changed.steps)
        else:
            plan = _plan(scene, name, choices[name])
            scene = scene.updated(replace(scene.fighter(name), plan=plan))
        if name == J and scene.turn == THROW_TURN and throws_down:
            victim = scene.fighter(S)
            down = tuple({*victim.conditions, "knocked-down"})
            scene = scene.updated(replace(victim, conditions=down))
            yield Beat(scene, (step(Rule.CONDITIONS, "throws-down", who=J, whom=S),))
        for beat in play(scene, [name], throws, rules):
            scene = beat.scene
            yield beat


def _plan(scene: Scene, name: str, deeds: Sequence[Deed]) -> Plan:
    """The printed choice, or where other dice have made it pointless, the simplest like it."""
    fighter, other = scene.fighter(name), scene.fighter(J if name == S else S)
    action = next((deed for deed in deeds if deed in ACTIONS), None)
    printed = Plan(deeds[0], deeds[1] if deeds[1:] else "nothing", other.name)
    try:
        check_plan(replace(fighter, plan=printed))
    except ForbiddenError:
        return plan_to(action or "attack", fighter, other)
    needless = "stand" in deeds and "knocked-down" not in fighter.conditions
    if action and (needless or (is_melee(fighter, action) and fighter.distance_to(other))):
        return plan_to(action, fighter, other)
    return printed
