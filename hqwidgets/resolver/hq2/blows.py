"""One blow: an attack roll against a defence roll, with any critical and fumble."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hqwidgets.resolver.checks import checked, flag, instance, settle
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.dice.runs import longest_run
from hqwidgets.resolver.dice.sources import check_dice
from hqwidgets.resolver.hq2.criticals import HEAVY_DAMAGE_SKULLS, Row, as_it_falls, row_reached
from hqwidgets.resolver.hq2.damage import Attack, DamageSum, Defence
from hqwidgets.resolver.hq2.die import COMBAT_DIE, Roll, Tally, count
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.shown import in_words
from hqwidgets.resolver.steps import Step, step


@dataclass(frozen=True)
class Rolls:
    """The dice of one blow. `forfeit` is the BM taking up what a lost-balance fumble offers."""

    attack: Roll
    defence: Roll
    forfeit: bool = False

    def __post_init__(self) -> None:
        settle(self, forfeit=flag("forfeit", self.forfeit))


@in_words
@dataclass(frozen=True)
class Blow:
    """How a blow turned out.

    `forfeitable` is how many defence dice, counted from the last, a fumble lets the BM take away.
    """

    attack: Attack
    defence: Defence
    rolls: Rolls
    hits: int
    blocks: int
    sum: DamageSum
    critical: Row | None
    fumble: Row | None
    forfeitable: int
    steps: tuple[Step, ...] = ()

    @property
    def margin(self) -> int:
        """The attack's points minus the blocks, which may be negative."""
        return self.sum.points(self.hits) - self.blocks

    @property
    def damage(self) -> int:
        """The body points that the defender loses."""
        return self.sum.damage(self.margin)

    @property
    def slays(self) -> bool:
        """Whether a critical kills the defender, whatever the damage."""
        return self.critical is not None and self.critical.effect == "death"

    @property
    def cancelled(self) -> int:
        """How many of the hits are wiped out entirely by blocks."""
        return min(self.hits, self.blocks // self.sum.skull_value)

    def body_left(self, body: int) -> int:
        """What remains of a defender's `body` points. With none left, the figure is dead."""
        return 0 if self.slays else max(0, body - self.damage)


def roll_blow(attack: Attack, defence: Defence, dice: Dice) -> Rolls:
    """The attacker rolls first, then the defender."""
    instance("attack", attack, Attack)
    instance("defence", defence, Defence)
    check_dice(dice)
    return Rolls(dice.roll(COMBAT_DIE, attack.dice), dice.roll(COMBAT_DIE, defence.dice))


def strike(
    attack: Attack, defence: Defence, dice: Dice, *, rules: Rules = BOOK_RULES, minor: bool = False
) -> Blow:
    """Roll a blow and resolve it. Only a `minor` enemy can be slain outright by a critical."""
    return read_blow(attack, defence, roll_blow(attack, defence, dice), rules=rules, minor=minor)


@checked
def read_blow(
    attack: Attack,
    defence: Defence,
    rolls: Rolls,
    *,
    rules: Rules = BOOK_RULES,
    minor: bool = False,
) -> Blow:
    """Resolve a blow from dice that are already on the table."""
    attacking = count("attack", rolls.attack, attack.dice, attack.faces, rules.critical_face)
    defending = count("defence", rolls.defence, defence.dice, defence.faces, rules.fumble_face)
    critical = row_reached(rules.critical_rows, attacking.run) if rules.criticals else None
    fumble = row_reached(rules.fumble_rows, defending.run) if rules.criticals else None
    steps = [
        step(Rule.DAMAGE, "hits", dice=attack.dice, faces=attack.faces, hits=attacking.scored),
        step(
            Rule.DAMAGE, "blocks", dice=defence.dice, faces=defence.faces, blocks=defending.scored
        ),
    ]

    damage_sum = DamageSum.of(attack)
    if critical:
        steps.append(
            step(
                Rule.CRITICALS,
                "critical",
                run=attacking.run,
                face=rules.critical_face,
                row=critical.run,
            )
        )
        if critical.effect == "heavy-damage":
            damage_sum = damage_sum.made_heavy(rules)
            kind = f"heavy-{rules.heavy_damage}"
            steps.append(step(Rule.CRITICALS, kind, skulls=HEAVY_DAMAGE_SKULLS))
        if (fallen := as_it_falls(critical, minor=minor)) != critical:
            critical = fallen
            steps.append(step(Rule.CRITICALS, "not-minor"))

    blocks, forfeitable = defending.scored, 0
    if fumble:
        steps.append(
            step(Rule.FUMBLES, "fumble", run=defending.run, face=rules.fumble_face, row=fumble.run)
        )
        if fumble.effect == "lost-balance" and not isinstance(rolls.defence, Tally):
            fell_at = longest_run(rolls.defence, rules.fumble_face).start + fumble.run
            forfeitable = defence.dice - fell_at
            if rolls.forfeit and forfeitable:
                blocks = sum(face in defence.faces for face in rolls.defence[:fell_at])
                steps.append(step(Rule.FUMBLES, "forfeit", dice=forfeitable, blocks=blocks))

    blow = Blow(
        attack, defence, rolls, attacking.scored, blocks, damage_sum, critical, fumble, forfeitable
    )
    return replace(blow, steps=(*steps, *_sum_steps(blow)))


def _sum_steps(blow: Blow) -> Iterator[Step]:
    """The damage sum, one operation at a time."""
    extra, value, times = blow.sum.extra_skulls, blow.sum.skull_value, blow.sum.multiplier
    skulls, points, unblocked = blow.hits + extra, blow.sum.points(blow.hits), max(0, blow.margin)
    if extra:
        yield step(Rule.DAMAGE_VARIANTS, "extra-skulls", hits=blow.hits, extra=extra, skulls=skulls)
    if value > 1:
        yield step(Rule.DAMAGE_VARIANTS, "skull-value", skulls=skulls, value=value, points=points)
    kind = "subtract" if blow.margin >= 0 else "all-blocked"
    yield step(Rule.DAMAGE, kind, points=points, blocks=blow.blocks, unblocked=unblocked)
    if times > 1 and unblocked:
        yield step(
            Rule.DAMAGE_VARIANTS, "multiply", unblocked=unblocked, times=times, damage=blow.damage
        )
