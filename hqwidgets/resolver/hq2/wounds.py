"""5.5 Wounds and fainting: what bleeds, and what stops it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import (
    checked,
    evolved,
    flag,
    instance,
    one_of,
    settle,
    several,
    whole,
)
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.dice.sources import check_dice
from hqwidgets.resolver.effects import aged, borne
from hqwidgets.resolver.errors import InputError, forbid
from hqwidgets.resolver.hq2.die import COMBAT_DIE, Face, chance_of
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.shown import Chance, in_words
from hqwidgets.resolver.steps import Step, step

Severity = Literal["light", "serious", "grave"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


class WoundKind(NamedTuple):
    """Body points lost each turn, and the points of healing or the days of rest that close it."""

    drain: int
    healing: int
    days: int


WOUND_KINDS: dict[Severity, WoundKind] = {
    "light": WoundKind(drain=5, healing=20, days=2),
    "serious": WoundKind(drain=15, healing=60, days=7),
    "grave": WoundKind(drain=50, healing=150, days=14),
}
FAINTING_FACE: Face = "black"


@dataclass(frozen=True)
class Wound:
    """A wound that has not healed yet, with the `healing` and `days` of rest it has had."""

    severity: Severity
    bandaged: bool = False
    healing: int = 0
    days: int = 0

    def __post_init__(self) -> None:
        one_of("wounds", self.severity, SEVERITIES)
        settle(
            self,
            bandaged=flag("bandaged", self.bandaged),
            healing=whole("healing", self.healing, 0, self.kind.healing - 1),
            days=whole("days", self.days, 0, self.kind.days - 1),
        )

    @property
    def kind(self) -> WoundKind:
        """Its row in the table."""
        return WOUND_KINDS[self.severity]

    @property
    def drain(self) -> int:
        """The body points that it costs each turn."""
        return 0 if self.bandaged else self.kind.drain


@in_words
@dataclass(frozen=True)
class Health:
    """A character's `body` points out of a `total`. Wounds may be given by severity alone."""

    total: int
    body: int
    wounds: tuple[Wound, ...] = ()
    unconscious: bool = False
    fed_today: bool = False
    effects: tuple[Effect, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        total = whole("total", self.total, 1, limits.BODY_POINTS)
        wounds = several("wounds", self.wounds, object, limits.WOUNDS)
        settle(
            self,
            total=total,
            body=whole("body", self.body, 0, total),
            wounds=tuple(
                each if isinstance(each, Wound) else Wound(one_of("wounds", each, SEVERITIES))
                for each in wounds
            ),
            unconscious=flag("unconscious", self.unconscious),
            fed_today=flag("fed_today", self.fed_today),
            effects=borne("effects", self.effects, Effect),
        )

    @property
    def dead(self) -> bool:
        """With no body points left, a figure is dead."""
        return self.body == 0

    @property
    def drain(self) -> int:
        """What all the open wounds cost each turn."""
        return sum(wound.drain for wound in self.wounds)

    @property
    def toll(self) -> int:
        """What the next turn costs: the wounds and the effects together. It may be a gain."""
        return self.drain + sum(each.drain for each in self.effects)

    @property
    def turns_left(self) -> int | None:
        """The turns until death if nobody helps, or `None` if it never comes."""
        health, passed = self, 0
        for stop in sorted({each.turns for each in self.effects if each.turns}):
            if (later := after_turns(health, stop - passed)).dead:
                break
            health, passed = later, stop
        return passed - (-health.body // health.toll) if health.toll > 0 and health.body else None


@dataclass(frozen=True)
class Change:
    """A character's health after something happened, and how it came to that."""

    health: Health
    steps: tuple[Step, ...] = ()

    def then(self, later: "Change") -> "Change":
        """Both changes, one after the other."""
        return Change(later.health, self.steps + later.steps)


def check_alive(health: Health) -> None:
    """The dead do nothing, and nothing is done for them short of raising them."""
    if instance("health", health, Health).dead:
        raise InputError("dead", "health", "a living character", rule=Rule.DEATH)


def wound_at(health: Health, wound: int) -> Wound:
    """The wound at that position."""
    if not health.wounds:
        raise InputError("no-wounds", "wound", "a character with a wound")
    return health.wounds[whole("wound", wound, 0, len(health.wounds) - 1)]


def worst(health: Health) -> int:
    """The position of the wound that bleeds the most."""
    return max(range(len(health.wounds)), key=lambda at: health.wounds[at].drain)


def severity_of(effect: str) -> Severity | None:
    """The wound that a critical's effect names, if it names one."""
    return next((each for each in SEVERITIES if effect == f"{each}-wound"), None)


def with_wound(health: Health, at: int, wound: Wound) -> Health:
    """The same health with one wound replaced."""
    return replace(health, wounds=(*health.wounds[:at], wound, *health.wounds[at + 1 :]))


def inflict(health: Health, severity: Severity) -> Change:
    """Open a new wound. Wounds add up."""
    check_alive(health)
    wound = Wound(severity)
    opened = step(Rule.WOUNDS, "wounded", severity=severity, drain=wound.drain)
    return Change(replace(health, wounds=(*health.wounds, wound)), (opened,))


def hurt(health: Health, damage: int) -> Change:
    """Lose body points to a blow."""
    check_alive(health)
    return _lose(health, whole("points", damage, 0, limits.BODY_POINTS), Rule.DAMAGE, "hurt")


def _lose(health: Health, points: int, rule: Rule, kind: str) -> Change:
    after = replace(health, body=max(0, health.body - points))
    lost = step(rule, kind, points=points, before=health.body, body=after.body)
    return Change(after, (lost, step(Rule.DEATH, "died")) if after.dead else (lost,))


@checked
def bandage(
    health: Health,
    wound: int,
    *,
    passed: bool | None = None,
    by_ally: bool = False,
    rules: Rules = BOOK_RULES,
    overrule: bool = False,
) -> Change:
    """Spend a turn on one wound. `passed` is the skill check, at tables that make one."""
    check_alive(health)
    chosen = wound_at(health, wound)
    if chosen.bandaged:
        raise InputError("already-bandaged", "wound", "an open wound")
    if health.unconscious and not by_ally and not overrule:
        raise forbid(Rule.FAINTING, "unconscious", "an ally to do the bandaging")
    if rules.bandage_check and not flag("passed", passed):
        return Change(health, (step(Rule.WOUNDS, "bandage-failed", severity=chosen.severity),))
    after = with_wound(health, wound, replace(chosen, bandaged=True))
    kind = "ally-bandaged" if by_ally else "bandaged"
    done = step(Rule.WOUNDS, kind, severity=chosen.severity, before=health.drain, drain=after.drain)
    return Change(after, (done,))


def may_faint(health: Health, rules: Rules = BOOK_RULES) -> bool:
    """Whether a turn of combat ends with a roll to stay conscious."""
    at_risk = any(
        wound.severity == "grave" and not (wound.bandaged and rules.fainting_until == "bandaged")
        for wound in health.wounds
    )
    return at_risk and not health.unconscious and not health.dead


@checked
def end_turn(
    health: Health, dice: Dice, *, in_combat: bool = True, rules: Rules = BOOK_RULES
) -> Change:
    """The victim's turn ends: wounds and effects drain, and then comes one roll for fainting."""
    check_dice(dice)
    check_alive(health)
    change = _paid(health)
    if health.effects and not change.health.dead:
        left, ended = aged(health.effects)
        change = change.then(Change(replace(change.health, effects=left), tuple(ended)))
    if not (in_combat and may_faint(change.health, rules)):
        return change
    [face] = dice.roll(COMBAT_DIE, 1)
    faints = face == FAINTING_FACE
    rolled = step(Rule.FAINTING, "fainted" if faints else "stayed-conscious", face=face)
    return change.then(Change(replace(change.health, unconscious=faints), (rolled,)))


def _paid(health: Health) -> Change:
    told = tuple(
        each.step("effect-drains" if each.drain > 0 else "effect-heals", n=abs(each.drain))
        for each in health.effects
        if each.drain
    )
    if not told:
        return (
            _lose(health, health.drain, Rule.WOUNDS, "drained") if health.drain else Change(health)
        )
    after = replace(health, body=body_after(health, 1))
    if after == health and not health.drain and all(each.drain <= 0 for each in health.effects):
        return Change(health)  # there was nothing to heal
    bleeds = (step(Rule.WOUNDS, "bleeds", n=health.drain),) if health.drain else ()
    told = (*bleeds, *told, step(Rule.OWN_EFFECTS, "toll", before=health.body, body=after.body))
    return Change(after, (*told, step(Rule.DEATH, "died")) if after.dead else told)


def wake(health: Health) -> Change:
    """Come round, because the BM says so."""
    check_alive(health)
    return Change(replace(health, unconscious=False), (step(Rule.FAINTING, "woken"),))


def fainting_chance(rolls: int) -> Fraction:
    """The chance of having fainted within so many rolls."""
    rolls = whole("rolls", rolls, 0, limits.BODY_POINTS)
    return Chance(1 - (1 - chance_of([FAINTING_FACE])) ** rolls)


def forecast(health: Health, bandages: Sequence[int] = ()) -> Iterator[Health]:
    """Health after each of the coming turns, on which the given wounds are bandaged one by one.

    It stops when the plan does. From there on, `turns_left` tells the rest.
    """
    for at in bandages:
        health = with_wound(health, at, replace(health.wounds[at], bandaged=True))
        health = after_turns(health, 1)
        yield health
        if health.dead:
            return


def body_after(health: Health, turns: int) -> int:
    """Body points after so many turns with no help."""
    return after_turns(health, turns).body


def after_turns(health: Health, turns: int) -> Health:
    """Health after so many turns with no help. The toll is steady until an effect runs out."""
    while turns and not health.dead:
        steady = min([turns, *(each.turns for each in health.effects if each.turns)])
        body = max(0, min(health.total, health.body - steady * health.toll))
        health = evolved(health, body=body, effects=aged(health.effects, steady)[0])
        turns -= steady
    return health
