"""What can be done for an HQ2 party between fights, by the rules of healing."""

from dataclasses import replace

from hqwidgets.resolver import Step
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2 import Character, Fight, healing
from hqwidgets.resolver.hq2.battle.cast import has_begun
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import SEVERITIES, Change, Health
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import about, step

CARES = ("meal", "night", "day", "bandages", "temple", "points")
_TAKE_TIME = ("meal", "night", "day")


def tended(
    care: str, points: int, fight: Fight, hero: Character, *, overrule: bool
) -> tuple[Character, list[Step]]:
    """A hero after one of the `CARES`. Only magic, which heals `points`, works in combat."""
    if care != "points" and _is_raging(fight) and not overrule:
        raise forbid(Rule.MAGIC_HEALING, "in-combat", "the combat to be over")
    if care in _TAKE_TIME and hero.health.drain and not overrule:
        raise forbid(Rule.WOUNDS, "still-bleeding", "every wound to be bandaged", who=hero.name)
    change = _change(care, points, hero.health)
    return hero.with_health(change.health), about(hero.name, change.steps)


def _is_raging(fight: Fight) -> bool:
    """A fight that is only prepared stops nobody from resting."""
    sides = {each.side for each in fight.living}
    return has_begun(fight.position) and sides > {PLAYERS}


def _change(care: str, points: int, health: Health) -> Change:
    wounds = health.wounds
    if care == "meal" and health.unconscious:
        return Change(health, (step(Rule.FAINTING, "cannot-eat"),))
    if care == "bandages":
        bound = replace(health, wounds=tuple(replace(each, bandaged=True) for each in wounds))
        return Change(bound, (step("", "all-bandaged"),) * (bound != health))
    if care == "points":
        worst = max(wounds, key=lambda each: SEVERITIES.index(each.severity), default=None)
        return healing.heal(health, points, wound=wounds.index(worst) if worst else None)
    if care == "day":
        return healing.rest(health, 1, overrule=True)
    by_care = {"meal": healing.eat, "night": healing.sleep, "temple": healing.visit_temple}
    return by_care[care](health, overrule=True)  # type: ignore[operator, no-any-return]
