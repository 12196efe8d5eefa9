"""5.8 Melee collision: both attack, nobody defends, and the weaker roll takes the difference."""

from collections.abc import Sequence
from dataclasses import dataclass

from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.dice.sources import check_dice
from hqwidgets.resolver.hq2.damage import DamageSum
from hqwidgets.resolver.hq2.die import COMBAT_DIE, Roll, count
from hqwidgets.resolver.hq2.fighter import Fighter, Sheet, scores_of
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import Step, step


@dataclass(frozen=True)
class ClashRolls:
    """The dice of one clash. A fighter who has run out of attacks has `None`."""

    first: Roll | None = None
    second: Roll | None = None


@dataclass(frozen=True)
class Clash:
    """One attack against another, or against none. Each pair is (first, second)."""

    rolls: ClashRolls
    hits: tuple[int, int]
    points: tuple[int, int]
    taken: tuple[int, int]
    steps: tuple[Step, ...]

    @property
    def unopposed(self) -> bool:
        """Whether only one fighter attacked."""
        return self.rolls.first is None or self.rolls.second is None


@dataclass(frozen=True)
class Exchange:
    """The clashes of one collision, and the body points that each fighter has left."""

    clashes: tuple[Clash, ...]
    bodies: tuple[int, int]

    @property
    def taken(self) -> tuple[int, int]:
        """All the damage that each fighter took."""
        first, second = (sum(clash.taken[side] for clash in self.clashes) for side in (0, 1))
        return first, second


def roll_collision(first: Fighter, second: Fighter, dice: Dice) -> tuple[ClashRolls, ...]:
    """Attacks pair off in order, and those beyond the opponent's number go alone."""
    check_dice(dice)

    def roll(fighter: Fighter, number: int) -> Roll | None:
        return dice.roll(COMBAT_DIE, fighter.attack) if number < fighter.attacks_per_turn else None

    clashes = max(first.attacks_per_turn, second.attacks_per_turn)
    return tuple(ClashRolls(roll(first, number), roll(second, number)) for number in range(clashes))


def paired_off(first: Fighter, rows: Sequence[Sequence[Roll]]) -> tuple[ClashRolls, ...]:
    """Real dice as clashes. A row has one roll for each fighter who still has an attack."""
    return tuple(
        ClashRolls(*row) if number < first.attacks_per_turn else ClashRolls(None, *row)
        for number, row in enumerate(rows)
    )


def collide(first: Fighter | Sheet, second: Fighter | Sheet, dice: Dice) -> Exchange:
    """Roll a collision and resolve it."""
    first, second = scores_of("first", first), scores_of("second", second)
    return read_collision(first, second, roll_collision(first, second, dice))


def read_collision(first: Fighter, second: Fighter, rolls: Sequence[ClashRolls]) -> Exchange:
    """Resolve the clashes in order, until someone dies. There are no criticals."""
    clashes: list[Clash] = []
    bodies = first.body, second.body
    for each in rolls:
        clashes.append(clash := _clash(first, second, each))
        bodies = max(0, bodies[0] - clash.taken[0]), max(0, bodies[1] - clash.taken[1])
        if 0 in bodies:
            break
    return Exchange(tuple(clashes), bodies)


def _clash(first: Fighter, second: Fighter, rolls: ClashRolls) -> Clash:
    hits, points = zip(
        _score("first", first, rolls.first), _score("second", second, rolls.second), strict=True
    )
    margin = points[0] - points[1]
    winner = DamageSum.of((first if margin > 0 else second).attack_pool)
    damage = winner.damage(abs(margin))

    if rolls.first is None or rolls.second is None:
        steps = [step(Rule.COLLISION, "unopposed", points=max(points))]
    else:
        kind = "clash" if margin else "clash-tied"
        steps = [step(Rule.COLLISION, kind, high=max(points), low=min(points), margin=abs(margin))]
    if damage > abs(margin):
        numbers = {"unblocked": abs(margin), "times": winner.multiplier, "damage": damage}
        steps.append(step(Rule.DAMAGE_VARIANTS, "multiply", **numbers))
    return Clash(rolls, hits, points, (0, damage) if margin > 0 else (damage, 0), tuple(steps))


def _score(field: str, fighter: Fighter, roll: Roll | None) -> tuple[int, int]:
    """Hits, and what they are worth before any doubling."""
    if roll is None:
        return 0, 0
    hits = count(field, roll, fighter.attack, fighter.attack_pool.faces, "skull").scored
    return hits, DamageSum.of(fighter.attack_pool).points(hits)
