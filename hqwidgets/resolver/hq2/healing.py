"""5.6 Healing, life and death."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import checked, one_of, whole
from hqwidgets.resolver.effects import aged
from hqwidgets.resolver.errors import InputError, forbid
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import Change, Health, check_alive, with_wound, wound_at
from hqwidgets.resolver.steps import step

Remedy = Literal["spell", "herb", "potion", "vial"]
REMEDIES: tuple[Remedy, ...] = get_args(Remedy)

Healer = Literal["none", "hired", "party"]
HEALERS: tuple[Healer, ...] = get_args(Healer)

NATURAL_PERCENT = 10


def natural_points(health: Health) -> int:
    """What a meal or a night gives back: a tenth of the total, rounded up."""
    return -(-health.total * NATURAL_PERCENT // 100)


@checked
def eat(
    health: Health, *, complete: bool = True, in_combat: bool = False, overrule: bool = False
) -> Change:
    """A complete meal heals once a day. A snack gives nothing."""
    _check_at_ease(health, in_combat=in_combat, overrule=overrule)
    if health.unconscious and not overrule:
        raise forbid(Rule.FAINTING, "unconscious-meal", "a conscious character")
    if not complete:
        return Change(health, (step(Rule.NATURAL_HEALING, "snack"),))
    if health.fed_today and not overrule:
        raise forbid(Rule.NATURAL_HEALING, "second-meal", "one healing meal a day")
    return _restore(
        replace(health, fed_today=True), natural_points(health), Rule.NATURAL_HEALING, "meal"
    )


@checked
def sleep(
    health: Health, *, unbroken: bool = True, in_combat: bool = False, overrule: bool = False
) -> Change:
    """A whole night's rest heals and a broken one does not. Either way a new day begins."""
    _check_at_ease(health, in_combat=in_combat, overrule=overrule)
    morning = replace(health, fed_today=False)
    if not unbroken:
        return _outlasting(Change(morning, (step(Rule.NATURAL_HEALING, "broken-night"),)))
    return _outlasting(_restore(morning, natural_points(health), Rule.NATURAL_HEALING, "night"))


def _outlasting(change: Change) -> Change:
    """Hours go by, so any effect that counts turns is over."""
    left, ended = aged(change.health.effects, limits.TURNS)
    return change.then(Change(replace(change.health, effects=left), tuple(ended)))


@checked
def rest(health: Health, days: int, *, in_combat: bool = False, overrule: bool = False) -> Change:
    """Days of rest, each with its meal and its night. They count for every bandaged wound."""
    days = whole("days", days, 1, limits.DAYS)
    _check_at_ease(health, in_combat=in_combat, overrule=overrule)
    meals = 0 if health.unconscious else days - health.fed_today
    change = _restore(
        replace(health, fed_today=False),
        (meals + days) * natural_points(health),
        Rule.NATURAL_HEALING,
        "rested",
        days=days,
        meals=meals,
    )
    closed = []
    for at, wound in enumerate(health.wounds):
        if wound.bandaged and wound.days + days >= wound.kind.days:
            closed.append(at)
        elif wound.bandaged:
            rested = replace(wound, days=wound.days + days)
            change = change.then(Change(with_wound(change.health, at, rested)))
    return _outlasting(change.then(_close(change.health, closed)))


@checked
def heal(
    health: Health,
    points: int,
    remedy: Remedy = "spell",
    *,
    wound: int | None = None,
    healer: Healer = "none",
    in_combat: bool = False,
    overrule: bool = False,
) -> Change:
    """Magic healing, in combat or out. It restores body points and counts toward one wound too."""
    check_alive(health)
    points = whole("points", points, 1, limits.BODY_POINTS)
    vial = one_of("remedy", remedy, REMEDIES) == "vial"
    if vial and not overrule:
        _check_healer(one_of("healer", healer, HEALERS), in_combat=in_combat)
    rule = Rule.VIALS if vial else Rule.MAGIC_HEALING
    change = _restore(health, points, rule, "healed", remedy=remedy)
    if vial and healer == "hired":
        change = change.then(Change(change.health, (step(Rule.VIALS, "fee"),)))
    if wound is None:
        return change
    chosen = wound_at(health, wound)
    healing, needed = chosen.healing + points, chosen.kind.healing
    if healing >= needed:
        return change.then(_close(change.health, [wound]))
    mending = step(Rule.WOUNDS, "mending", severity=chosen.severity, healing=healing, needed=needed)
    return change.then(
        Change(with_wound(change.health, wound, replace(chosen, healing=healing)), (mending,))
    )


@checked
def visit_temple(health: Health, *, in_combat: bool = False, overrule: bool = False) -> Change:
    """A temple restores every body point and cures every wound."""
    check_alive(health)
    if in_combat and not overrule:
        raise forbid(Rule.MAGIC_HEALING, "in-combat", "the combat to be over")
    cured = Health(health.total, health.total, fed_today=health.fed_today, effects=health.effects)
    return _outlasting(Change(cured, (step(Rule.TEMPLES, "temple", body=cured.body),)))


@checked
def raise_dead(health: Health, total: int) -> Change:
    """Return to life, whole, with the `total` body points of whatever level the BM decides."""
    if not health.dead:
        raise InputError("alive", "health", "a dead character", rule=Rule.DEATH)
    raised = Health(total, total)
    return Change(raised, (step(Rule.DEATH, "raised", body=raised.body),))


def _check_healer(healer: Healer, *, in_combat: bool) -> None:
    if healer == "none":
        raise forbid(Rule.VIALS, "no-healer", "a healer to apply the vial")
    if healer == "hired" and in_combat:
        raise forbid(Rule.VIALS, "hired-healer", "a healer in the party, to use a vial in combat")


def _check_at_ease(health: Health, *, in_combat: bool, overrule: bool) -> None:
    """Meals and rest take time, which neither a fight nor an open wound allows."""
    check_alive(health)
    if in_combat and not overrule:
        raise forbid(Rule.MAGIC_HEALING, "in-combat", "the combat to be over")
    if health.drain and not overrule:
        raise forbid(Rule.WOUNDS, "bleeding", "every wound to be bandaged", drain=health.drain)


def _restore(health: Health, points: int, rule: Rule, kind: str, **numbers: object) -> Change:
    after = replace(health, body=min(health.total, health.body + points))
    told = step(rule, kind, points=points, before=health.body, body=after.body, **numbers)
    return Change(after, (told,))


def _close(health: Health, closed: Iterable[int]) -> Change:
    """Heal the wounds at these positions. The unconscious wake when no grave wound is left."""
    healed = {at: health.wounds[at] for at in closed}
    steps = [step(Rule.WOUNDS, "wound-healed", severity=each.severity) for each in healed.values()]
    left = tuple(wound for at, wound in enumerate(health.wounds) if at not in healed)
    wakes = health.unconscious and bool(healed) and all(each.severity != "grave" for each in left)
    if wakes:
        steps.append(step(Rule.FAINTING, "woken"))
    after = replace(health, wounds=left, unconscious=health.unconscious and not wakes)
    return Change(after, tuple(steps))
