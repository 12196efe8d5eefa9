"""An attack: a total, the row that it reads, and what that row does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import checked, instance, one_of, several, whole
from hqwidgets.resolver.dice import Dice, Distribution
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.rolling import (
    KEEPS,
    SUCCESS,
    Keep,
    die_odds,
    kept_die,
    score,
    three_dice,
)
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.tables import KILL, LIMBS, Limb, Row, Table, Weapon
from hqwidgets.resolver.shown import Chance, in_words
from hqwidgets.resolver.steps import Step, step

FORCIBLE = range(SUCCESS, KILL)
FELL_SHORT = SUCCESS - 1
ATTACK_PARTS = 3  # skill, attribute and weapon
LIMB_DIE = range(1, len(LIMBS) + 1)

# One score, or the parts that add up to it.
AttackScore = int | Sequence[int]


@dataclass(frozen=True)
class Outcome:
    """What a total does. `result` is the number read in the table."""

    result: int
    row: Row
    wounds: int
    kills: bool

    @property
    def self_wounds(self) -> int:
        """The wounds that the attacker takes."""
        return self.row.self_wounds


@in_words
@dataclass(frozen=True)
class Blow(Outcome):
    """An attack as it was rolled. `limb` is `None` unless the row names one and it is settled."""

    dice: tuple[int, ...]
    kept: int
    total: int
    limb: Limb | None
    steps: tuple[Step, ...]


def attack_parts(attack: AttackScore) -> tuple[int, ...]:
    """The score's terms, checked."""
    parts = (
        several("attack", attack, object, ATTACK_PARTS) if isinstance(attack, tuple | list) else ()
    )
    return tuple(score("attack", part) for part in parts or [attack])


def checked_force(force: object) -> int | None:
    """A row that can be forced, or `None`."""
    try:
        return None if force is None else whole("force", force, FORCIBLE[0], FORCIBLE[-1])
    except InputError as error:
        raise InputError("force", "force", error.accepts, error.limits) from None


def _modifier(attack: AttackScore, defence: int, target_wounds: int) -> int:
    wounds = whole("target_wounds", target_wounds, 0, limits.TALLIED_WOUNDS)
    return sum(attack_parts(attack)) + wounds - score("defence", defence)


def outcome(total: int, table: Table, force: int | None, rules: Rules) -> Outcome:
    """Read a total. A forced hit gives that row if it gets there, and otherwise counts as 10."""
    if force is not None and total >= SUCCESS:
        total = force if total >= force else FELL_SHORT
    row = table.row(total)
    strict = total == SUCCESS and rules.edged_eleven == "always-wounds"
    return Outcome(table.within(total), row, max(row.wounds, int(strict)), total >= KILL)


@checked
def attack(
    dice: Sequence[int] | Dice,
    attack: AttackScore,
    defence: int,
    target_wounds: int = 0,
    weapon: Weapon = "edged",
    force: int | None = None,
    *,
    keep: Keep = "middle",
    table: Table | None = None,
    limb: Limb | None = None,
    limb_die: int | None = None,
    rules: Rules = BOOK_RULES,
) -> Blow:
    """Resolve an attack from three d20, or from a source of dice.

    `table` is an enemy's own. Where the row names a limb, an attacker who forced it strikes
    `limb`, and otherwise `limb_die`, a d4, decides.
    """
    modifier, force = _modifier(attack, defence, target_wounds), checked_force(force)
    usual = rules.table_for(weapon)
    faces = three_dice(dice)
    kept, why = kept_die(faces, keep)
    total = kept + modifier
    read = outcome(total, usual if table is None else table, force, rules)

    terms = {"attack": sum(attack_parts(attack)), "wounds": target_wounds, "defence": defence}
    steps = [why, step(Rule.ATTACK, "attack-total", kept=kept, total=total, **terms)]
    if force is not None:
        kind = "force-missed" if total < SUCCESS else "forced" if total >= force else "fell-short"
        steps.append(step(Rule.FORCING, kind, force=force, total=total, short=FELL_SHORT))
    if table is not None:
        steps.append(step(Rule.SECRET_TABLES, "reads-secret", result=read.result))
    elif rules.tables == "table-free":
        steps.append(step(Rule.TABLE_FREE, "reads-band", result=read.result))
    else:
        steps.append(step(Rule.WEAPON_TYPES, "reads", result=read.result, weapon=weapon))

    chosen = one_of("limb", limb, (*LIMBS, None)) if read.result == force else None
    struck, limb_steps = _limb(read.row, chosen, limb_die)
    told = (*steps, narration(read.row), *limb_steps, *_harm(read))
    return Blow(read.result, read.row, read.wounds, read.kills, faces, kept, total, struck, told)


def narration(row: Row) -> Step:
    """The step that tells a row's story."""
    if row.key:
        return step(Rule.TABLES, "story", row=row.key, source=row.whose)
    return step(Rule.TABLES, "own-story", text=row.text)


def _limb(row: Row, chosen: Limb | None, die: int | None) -> tuple[Limb | None, list[Step]]:
    if chosen in row.limbs:
        return chosen, [step(Rule.LIMBS, "limb-chosen", limb=chosen)]
    if not row.limbs or die is None:
        return None, []
    limb = row.limbs[(whole("limb_die", die, 1, len(LIMB_DIE)) - 1) % len(row.limbs)]
    return limb, [step(Rule.LIMBS, "limb-by-chance", limb=limb)]


def _harm(read: Outcome) -> Iterator[Step]:
    if read.wounds > read.row.wounds:
        yield step(Rule.EDGED_ELEVEN, "eleven-wounds")
    if read.kills:
        yield step(Rule.WOUNDS, "kill", kill=KILL)


@checked
def total_odds(
    attack: AttackScore, defence: int, target_wounds: int = 0, keep: Keep = "middle"
) -> Distribution:
    """The total of an attack, before any table is read."""
    modifier = _modifier(attack, defence, target_wounds)
    return die_odds(one_of("keep", keep, KEEPS)).map(lambda face: face + modifier)


@checked
def outcome_odds(
    totals: Distribution, table: Table, force: int | None = None, rules: Rules = BOOK_RULES
) -> dict[Outcome, Fraction]:
    """The chance of everything that those totals can do."""
    chances: defaultdict[Outcome, Fraction] = defaultdict(Fraction)
    for total, chance in instance("totals", totals, Distribution).items():
        chances[outcome(total, table, checked_force(force), rules)] += chance
    return {each: Chance(chance) for each, chance in chances.items()}
