"""5.8 Multiple attacks: how many there are, and a turn of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import checked, flag, several, whole
from hqwidgets.resolver.hq2.blows import Blow, Rolls, read_blow
from hqwidgets.resolver.hq2.damage import Attack, Defence
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import SEVERITIES, Severity
from hqwidgets.resolver.steps import Step, step

LEVELS_PER_ATTACK = 4


@dataclass(frozen=True)
class AttackCount:
    """A figure's `own` attacks, times its `weapon`'s."""

    own: int
    weapon: int
    steps: tuple[Step, ...]

    @property
    def total(self) -> int:
        """Attacks a turn."""
        return self.own * self.weapon


@checked
def attacks_per_turn(
    level: int,
    *,
    warrior: bool = False,
    techniques: int = 0,
    haste: int = 0,
    weapon_attacks: Iterable[int] = (),
) -> AttackCount:
    """Count the attacks. With two weapons, the one with more attacks sets the number."""
    level = whole("level", level, 1, limits.LEVEL)
    techniques = whole("techniques", techniques, 0, limits.ATTACKS)
    haste = whole("haste", haste, 0, limits.ATTACKS)
    listed = several("weapon_attacks", weapon_attacks, object, limits.WEAPONS)
    weapon = max((whole("weapon_attacks", each, 1, limits.ATTACKS) for each in listed), default=1)
    from_levels = level // LEVELS_PER_ATTACK if flag("warrior", warrior) else 0
    own = 1 + from_levels + techniques + haste

    rule = Rule.MULTIPLE_ATTACKS
    kind = "warrior-levels" if warrior else "not-a-warrior"
    steps = (
        step(rule, kind, level=level, every=LEVELS_PER_ATTACK, gained=from_levels),
        step(rule, "own-attacks", levels=from_levels, techniques=techniques, haste=haste, own=own),
        step(rule, "weapon-attacks", own=own, weapon=weapon, total=own * weapon),
    )
    return AttackCount(own, weapon, steps)


@dataclass(frozen=True)
class Turn:
    """The blows of one turn at one defender, and the `body` points that they leave."""

    blows: tuple[Blow, ...]
    body: int

    @property
    def damage(self) -> int:
        """The damage of all the blows."""
        return sum(blow.damage for blow in self.blows)

    @property
    def wounds(self) -> tuple[Severity, ...]:
        """The wounds that the criticals open."""
        effects = [blow.critical.effect for blow in self.blows if blow.critical]
        return tuple(kind for each in effects for kind in SEVERITIES if each == f"{kind}-wound")


def read_turn(
    attack: Attack,
    defence: Defence,
    rolls: Sequence[Rolls],
    *,
    body: int,
    rules: Rules = BOOK_RULES,
    minor: bool = False,
) -> Turn:
    """Resolve attacks one after another, each against a fresh defence, until the defender dies."""
    body = whole("body", body, 1, limits.BODY_POINTS)
    blows: list[Blow] = []
    for each in rolls:
        blows.append(read_blow(attack, defence, each, rules=rules, minor=minor))
        if not (body := blows[-1].body_left(body)):
            break
    return Turn(tuple(blows), body)
