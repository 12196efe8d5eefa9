"""5.8 Martial arts: a rank that multiplies the base scores, and what weapons do to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import checked, instance, one_of, several, whole
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import Step, step

Style = Literal["A", "B", "C"]
STYLES: tuple[Style, ...] = get_args(Style)

BONUS_PER_RANK = 10


@dataclass(frozen=True)
class Score:
    """base x multiplier + bonus. The bonus is from weapons in attack, and armour in defence."""

    base: int
    multiplier: int
    bonus: int
    steps: tuple[Step, ...]

    @property
    def total(self) -> int:
        """The dice to roll."""
        return self.base * self.multiplier + self.bonus


@checked
def martial_attack(
    base: int, rank: int, style: Style, weapons: Iterable[int] = (), *, rules: Rules = BOOK_RULES
) -> Score:
    """Attack dice. `weapons` has the bonus of each weapon held; rank 1 is no martial arts."""
    bonuses = _bonuses(weapons)
    multiplier, why = _multiplier(rank, style, bonuses, rules)
    return _score("martial-attack", base, multiplier, sum(bonuses), why)


@checked
def martial_defence(
    base: int,
    rank: int,
    style: Style,
    weapons: Iterable[int] = (),
    *,
    armour: int = 0,
    rules: Rules = BOOK_RULES,
) -> Score:
    """Defence dice: the multiplier is the same as for the attack, and armour comes after it."""
    multiplier, why = _multiplier(rank, style, _bonuses(weapons), rules)
    return _score("martial-defence", base, multiplier, whole("armour", armour, 0, limits.DICE), why)


def _bonuses(weapons: Iterable[int]) -> list[int]:
    held = several("weapons", weapons, object, limits.WEAPONS)
    return [whole("weapons", bonus, 0, limits.DICE) for bonus in held]


def _multiplier(rank: int, style: Style, bonuses: list[int], rules: Rules) -> tuple[int, Step]:
    rank, style = whole("rank", rank, 1, limits.RANK), one_of("style", style, STYLES)
    reading = instance("rules", rules, Rules).weapon_bonuses
    if not bonuses:
        return rank, step(Rule.UNARMED, "bare-hands", rank=rank)
    if style == "A":
        return 1, step(Rule.MARTIAL_ARTS, "style-a")
    if style == "C":
        return rank, step(Rule.MARTIAL_ARTS, "style-c", rank=rank)
    counted = [sum(bonuses)] if reading == "summed" else bonuses
    lost = sum(bonus // BONUS_PER_RANK for bonus in counted)
    multiplier = max(1, rank - lost)
    kind = f"style-b-{reading}" if lost < rank else "style-b-floor"
    numbers = {"per": BONUS_PER_RANK, "bonus": sum(bonuses), "rank": rank, "lost": lost}
    return multiplier, step(Rule.MARTIAL_ARTS, kind, multiplier=multiplier, **numbers)


def _score(kind: str, base: int, multiplier: int, bonus: int, why: Step) -> Score:
    base = whole("base", base, 0, limits.DICE)
    total = base * multiplier + bonus
    summed = step(
        Rule.MARTIAL_ARTS, kind, base=base, multiplier=multiplier, bonus=bonus, total=total
    )
    return Score(base, multiplier, bonus, (why, summed))
