"""Questions on PostQuimeria."""

from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria.rolling import KEEPS, Keep, kept_die, three_dice
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene, plan_to
from hqwidgets.resolver.postquimeria.starter_tables import TABLE_FREE
from hqwidgets.resolver.postquimeria.turns import play
from hqwidgets.resolver.practice.question import Question, Solution, pick
from hqwidgets.resolver.steps import Step, step


@dataclass(frozen=True)
class KeptDie(Question):
    """Which of the three dice counts?"""

    name = "kept"

    dice: tuple[int, ...]
    keep: Keep

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Usually with neither advantage nor disadvantage."""
        return cls(three_dice(dice), pick(dice, (*KEEPS, "middle", "middle")))

    def solution(self) -> Solution:
        """By value, not by place."""
        kept, why = kept_die(three_dice(self.dice), self.keep)
        mistakes = {f"{keep}-die": kept_die(self.dice, keep)[0] for keep in KEEPS}
        return Solution(kept, [why], mistakes | {"middle-place": self.dice[1]})


@dataclass(frozen=True)
class ReadRow(Question):
    """Which row does this attack read?"""

    name = "row"

    dice: tuple[int, ...]
    attack: int
    defence: int
    wounds: int
    own_wounds: int

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Both are wounded, and differently."""
        wounds = pick(dice, range(1, 5))
        own = pick(dice, [n for n in range(1, 5) if n != wounds])
        return cls(three_dice(dice), pick(dice, range(3, 9)), pick(dice, range(3, 9)), wounds, own)

    def _row(self, wounds: int, keep: Keep = "middle", *, less: int = 0) -> int:
        return pq.attack(self.dice, self.attack - less, self.defence, wounds, keep=keep).result

    def solution(self) -> Solution:
        """The middle die, plus Attack and the target's wounds, minus defence."""
        blow = pq.attack(self.dice, self.attack, self.defence, self.wounds)
        mistakes = {
            "highest-die": self._row(self.wounds, "highest"),
            "own-wounds": self._row(self.own_wounds),
            "own-wounds-count": self._row(self.wounds, less=self.own_wounds),
            "forgot-wounds": self._row(0),
            "past-the-end": blow.total,
        }
        return Solution(blow.result, blow.steps, mistakes)


@dataclass(frozen=True)
class ForcedRow(Question):
    """Which row applies, when one was forced?"""

    name = "forced"

    total: int
    force: int

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """A miss, a near thing or more than enough."""
        return cls(pick(dice, range(7, 25)), pick(dice, range(13, 19)))

    def solution(self) -> Solution:
        """That row if the total gets there, and 10 for a hit that does not."""
        blow = pq.attack((10, 10, 10), self.total - 10, 0, force=self.force)
        steps = [each for each in blow.steps if each.rule == Rule.FORCING]
        mistakes = {
            "unforced": self.total,
            "unforced-kill": min(20, self.total),
            "always-forced": self.force,
        }
        return Solution(blow.result, steps, mistakes)


@dataclass(frozen=True)
class BandWounds(Question):
    """How many wounds, without tables?"""

    name = "band"

    result: int

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Anything short of a kill."""
        return cls(pick(dice, range(8, 20)))

    def solution(self) -> Solution:
        """Read the band."""
        row = TABLE_FREE.row(self.result)
        told = step(Rule.TABLE_FREE, "in-band", low=row.low, high=row.high, n=row.wounds)
        return Solution(row.wounds, [told], {})


@dataclass(frozen=True)
class FirstBlow(Question):
    """On which turn can the fighter first strike?"""

    name = "reach"

    gap: int
    down: bool
    stowed: bool

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Some way off, and perhaps not ready."""
        return cls(pick(dice, range(1, 5)), *dice.roll((False, True), 2))

    def solution(self) -> Solution:
        """Play the moves out against somebody who stands still."""
        fighter = pq.Fighter(
            0, 0, name="a", drawn=not self.stowed, conditions=("knocked-down",) if self.down else ()
        )
        target, steps = pq.Fighter(0, 0, name="b", place=self.gap), list[Step]()
        while True:
            plan = plan_to("attack", fighter, target)
            steps.append(
                step(Rule.MOVES_AND_ACTIONS, "turn-plan", turn=len(steps) + 1, deeds=plan.deeds)
            )
            if "attack" in plan.deeds:
                return Solution(len(steps), steps, {"one-move": self.gap + self.down + self.stowed})
            *_, last = play(Scene((replace(fighter, plan=plan), target)), ["a"], ())
            fighter = last.scene.fighter("a")
