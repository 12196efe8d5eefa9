"""Three d20, of which one is kept: checks, opposed rolls and their odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import checked, flag, one_of, several, whole
from hqwidgets.resolver.dice import Dice, Distribution
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.steps import Step, step

Keep = Literal["lowest", "middle", "highest"]
KEEPS: tuple[Keep, ...] = get_args(Keep)

SIDES = 20
D20 = range(1, SIDES + 1)
THROWN = 3
SUCCESS = 11


def score(field: str, value: object) -> int:
    """A skill, an attribute or a modifier, which may be negative."""
    return whole(field, value, -limits.SCORE, limits.SCORE)


def three_dice(dice: Sequence[int] | Dice) -> tuple[int, ...]:
    """Three faces, as given or as rolled."""
    if hasattr(dice, "roll"):
        return dice.roll(D20, THROWN)
    faces = several("dice", dice, object, limits.DICE)
    if len(faces) != THROWN:
        raise InputError("faces", "dice", "three faces from 1 to 20", {"dice": THROWN})
    return tuple(whole("dice", face, 1, SIDES) for face in faces)


def keep_for(*, advantage: bool = False, disadvantage: bool = False) -> Keep:
    """Which die counts. Having both cancels out."""
    return KEEPS[1 + flag("advantage", advantage) - flag("disadvantage", disadvantage)]


def kept_die(dice: Sequence[int], keep: Keep) -> tuple[int, Step]:
    """The face that counts, and why."""
    kept = sorted(dice)[KEEPS.index(one_of("keep", keep, KEEPS))]
    rule = Rule.MIDDLE_DIE if keep == "middle" else Rule.ADVANTAGE
    return kept, step(rule, f"keeps-{keep}", dice=list(dice), kept=kept)


@cache
def die_odds(keep: Keep = "middle") -> Distribution:
    """The face that is kept. It is at most n if one, two or all three dice are."""

    def ways_at_most(n: int) -> int:
        over = SIDES - n
        with_so_many_under = (3 * n * over**2, 3 * n**2 * over, n**3)
        return sum(with_so_many_under[KEEPS.index(keep) :])

    running = map(ways_at_most, range(SIDES + 1))
    return Distribution({n: more - fewer for n, (fewer, more) in enumerate(pairwise(running), 1)})


@dataclass(frozen=True)
class Check:
    """A roll with a score added."""

    dice: tuple[int, ...]
    kept: int
    total: int
    steps: tuple[Step, ...]

    @property
    def passed(self) -> bool:
        """Whether it reached 11."""
        return self.total >= SUCCESS


@checked
def check(
    dice: Sequence[int] | Dice,
    skill: int = 0,
    *,
    bonus: int = 0,
    difficulty: int = 0,
    keep: Keep = "middle",
) -> Check:
    """The kept die + `skill` (or an attribute) + `bonus` - `difficulty`."""
    faces = three_dice(dice)
    kept, why = kept_die(faces, keep)
    modifier = score("skill", skill) + score("bonus", bonus) - score("difficulty", difficulty)
    total = kept + modifier
    kind = "check-passed" if total >= SUCCESS else "check-failed"
    told = step(Rule.CHECKS, kind, kept=kept, modifier=modifier, total=total, needed=SUCCESS)
    return Check(faces, kept, total, (why, told))


def agility_roll(dice: Sequence[int] | Dice, agility: int, keep: Keep = "middle") -> Check:
    """One side of an opposed roll. The higher total goes first, and a tie is simultaneous."""
    rolled = check(dice, agility, keep=keep)
    told = step(
        Rule.OPPOSED_ROLLS, "agility", kept=rolled.kept, agility=agility, total=rolled.total
    )
    return Check(rolled.dice, rolled.kept, rolled.total, (rolled.steps[0], told))


def opposed_odds(first: int, second: int) -> Distribution:
    """The first's total minus the second's, given their Agility."""
    lead = score("first", first) - score("second", second)
    return die_odds().plus(die_odds().map(lambda face: lead - face))
