"""Questions on HQ2."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from hqwidgets.resolver import hq2
from hqwidgets.resolver.dice import Dice, SeededDice
from hqwidgets.resolver.dice.runs import longest_run
from hqwidgets.resolver.hq2.battle.attacks import Stance, Strike, size_up
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.die import COMBAT_DIE, SHIELDS, Face, Shield
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.resolver.hq2.grid.squares import FACINGS, Facing, Square, Wall, is_behind, side_of
from hqwidgets.resolver.hq2.healing import natural_points
from hqwidgets.resolver.hq2.martial_arts import STYLES, Style
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import SEVERITIES
from hqwidgets.resolver.practice.question import Question, Solution, pick
from hqwidgets.resolver.steps import step

ROOM = 6, 5


@dataclass(frozen=True)
class CountDamage(Question):
    """How much damage do these dice do?"""

    name = "damage"

    attack: tuple[Face, ...]
    defence: tuple[Face, ...]
    shield: Shield

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Few enough dice to count at a glance."""
        pools = pick(dice, range(5, 15)), pick(dice, range(3, 9))
        return cls(
            dice.roll(COMBAT_DIE, pools[0]), dice.roll(COMBAT_DIE, pools[1]), pick(dice, SHIELDS)
        )

    def _blow(self, shield: Shield, *also: Face) -> hq2.Blow:
        pools = hq2.Attack(len(self.attack)), hq2.Defence(len(self.defence), shield, also)
        return hq2.read_blow(*pools, hq2.Rolls(self.attack, self.defence))

    def solution(self) -> Solution:
        """Skulls minus the shields that apply."""
        blow, [other] = self._blow(self.shield), set(SHIELDS) - {self.shield}
        mistakes = {
            "shield-colour": self._blow(other).damage,
            "both-shields": self._blow(self.shield, other).damage,
            "no-defence": blow.hits,
            "below-zero": blow.margin,
        }
        return Solution(blow.damage, blow.steps, mistakes)


@dataclass(frozen=True)
class FindRun(Question):
    """How many skulls in a row?"""

    name = "run"

    faces: tuple[Face, ...]

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Enough dice for a critical to be likely."""
        return cls(dice.roll(COMBAT_DIE, pick(dice, range(14, 23))))

    def solution(self) -> Solution:
        """The longest unbroken run."""
        run = longest_run(self.faces, "skull")
        told = step(Rule.CRITICALS, "run-found", run=len(run), start=run.start + 1)
        return Solution(len(run), [told], {"all-skulls": self.faces.count("skull")})


@dataclass(frozen=True)
class DeathTurn(Question):
    """On which turn does the wounded ally die?"""

    name = "death"

    body: int
    wounds: tuple[hq2.Wound, ...]

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """One open wound, and another that may be bandaged. No two read alike."""
        first, second = dice.roll(SEVERITIES, 2)
        bandaged = pick(dice, (False, True)) or first == second
        wounds = hq2.Wound(first), hq2.Wound(second, bandaged=bandaged)
        return cls(
            pick(dice, range(2, 6)) * sum(w.drain for w in wounds) - pick(dice, range(5)), wounds
        )

    def _turns(self, *wounds: hq2.Wound) -> int:
        return hq2.Health(self.body, self.body, wounds).turns_left or 0

    def solution(self) -> Solution:
        """Play the turns out."""
        health = hq2.Health(self.body, self.body, self.wounds)
        turns, drain, steps = self._turns(*self.wounds), health.drain, []
        for turn in range(1, min(turns, 20) + 1):
            change = hq2.end_turn(health, SeededDice(0), in_combat=False)
            health = change.health
            steps += [step(Rule.WOUNDS, "turn-drains", turn=turn, points=drain, body=health.body)]
        mistakes = {
            "bandaged-drains": self._turns(*(replace(w, bandaged=False) for w in self.wounds)),
            "one-wound": self._turns(max(self.wounds, key=lambda wound: wound.drain)),
            "turn-early": turns - 1,
        }
        return Solution(turns, steps, mistakes)


@dataclass(frozen=True)
class DayOfRest(Question):
    """How many body points after a meal and a night?"""

    name = "rest"

    total: int
    current: int

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Sometimes nearly whole, so that the total matters."""
        total = pick(dice, range(40, 205, 5))
        return cls(total, total * pick(dice, (2, 3, 4, 5, 6, 9)) // 10)

    def solution(self) -> Solution:
        """A tenth of the total for each."""
        health = hq2.Health(self.total, self.current)
        fed = hq2.eat(health)
        rested, tenth = hq2.sleep(fed.health), natural_points(health)
        mistakes = {
            "past-the-total": self.current + 2 * tenth,
            "only-one": fed.health.body,
            "of-current": self.current + 2 * natural_points(hq2.Health(self.current, self.current)),
        }
        return Solution(rested.health.body, fed.steps + rested.steps, mistakes)


@dataclass(frozen=True)
class UnseenSquares(Question):
    """Which squares can the hero not see?"""

    name = "unseen"

    hero: Square
    facing: Facing
    wall: Wall

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """One row behind the hero, and a piece of wall ahead."""
        (width, height), facing = ROOM, pick(dice, FACINGS)
        x, y, depth = (
            pick(dice, range(1, width - 1)),
            pick(dice, range(1, height - 1)),
            pick(dice, (0, 1)),
        )
        aside = pick(dice, (-1, 0, 1))
        hero, ahead = {
            "north": ((x, height - 2), (x + aside, height - 3 - depth)),
            "south": ((x, 1), (x + aside, 2 + depth)),
            "east": ((1, y), (2 + depth, y + aside)),
            "west": ((width - 2, y), (width - 3 - depth, y + aside)),
        }[facing]
        return cls(hero, facing, side_of(ahead, facing))

    @property
    def board(self) -> hq2.Board:
        """The room."""
        return hq2.Board(*ROOM, (self.wall,))

    def solution(self) -> Solution:
        """Whatever is behind, or past the wall."""
        squares = frozenset(product(range(ROOM[0]), range(ROOM[1])))
        unseen = squares - self.board.visible(self.hero, self.facing)
        behind = frozenset(at for at in squares if is_behind(self.hero, self.facing, at))
        axis = self.facing in ("north", "south")
        flanks = {at for at in squares if at[axis] == self.hero[axis]} - {self.hero}
        steps = [
            step(Rule.SIGHT, "squares-behind", n=len(behind)),
            step(Rule.SIGHT_LINES, "squares-walled", n=len(unseen - behind)),
        ]
        mistakes = {
            "flanks": unseen | flanks,
            "forgot-wall": behind,
            "forgot-rear": unseen - behind,
        }
        return Solution(unseen, steps, mistakes)


@dataclass(frozen=True)
class HalvedDice(Question):
    """How many attack dice are left, against an enemy behind or in the dark?"""

    name = "halves"

    dice: int
    behind: bool
    dark: bool

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """At least one of the two applies."""
        return cls(
            pick(dice, range(9, 61)), *pick(dice, ((True, False), (False, True), (True, True)))
        )

    def _sized(self, rules: hq2.Rules) -> Prospect:
        pair = hq2.Character("a", self.dice, 0, 1), hq2.Character("b", 0, 0, 1, "monsters")
        stance: Stance = "over-the-shoulder" if self.behind else "face-to-face"
        return size_up(Battle(pair), Strike("a", "b", stance=stance, dark=self.dark), rules)

    def solution(self) -> Solution:
        """Half for each, rounded up once."""
        chain = self._sized(hq2.Rules()).chain
        causes = [Rule.LOCATED] * self.behind + [Rule.DARKNESS] * self.dark
        steps = [
            step(rule, "halved", share=2**times, full=self.dice, dice=chain[times])
            for times, rule in enumerate(causes, 1)
        ]
        mistakes = {
            "rounded-down": self._sized(hq2.Rules(halves="down")).attack.dice,
            "halved-once": chain[1],
        }
        return Solution(chain[-1], steps, mistakes)


@dataclass(frozen=True)
class MartialAttack(Question):
    """How many dice does the martial artist roll?"""

    name = "martial"

    base: int
    rank: int
    style: Style
    weapons: tuple[int, ...]

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """Mostly monks, whose sum is the hard one."""
        weapons = dice.roll((5, 10, 15, 20), pick(dice, (1, 2)))
        return cls(
            pick(dice, range(4, 10)),
            pick(dice, range(4, 8)),
            pick(dice, (*STYLES, "B", "B", "B")),
            weapons,
        )

    def solution(self) -> Solution:
        """The base, times what is left of the rank, plus the weapons."""
        score = hq2.martial_attack(self.base, self.rank, self.style, self.weapons)
        mistakes = {
            "whole-rank": self.base * self.rank + score.bonus,
            "bonus-multiplied": (self.base + score.bonus) * score.multiplier,
            "no-bonus": score.total - score.bonus,
        }
        return Solution(score.total, score.steps, mistakes)


@dataclass(frozen=True)
class CountAttacks(Question):
    """How many attacks a turn?"""

    name = "attacks"

    level: int
    weapon_attacks: int

    @classmethod
    def generate(cls, dice: Dice) -> Self:
        """A warrior with a magic weapon."""
        return cls(pick(dice, range(4, 17)), pick(dice, (2, 3)))

    def solution(self) -> Solution:
        """They compound."""
        count = hq2.attacks_per_turn(self.level, warrior=True, weapon_attacks=[self.weapon_attacks])
        mistakes = {
            "attacks-added": count.own + count.weapon,
            "first-attack": count.total - count.weapon,
        }
        return Solution(count.total, count.steps, mistakes)
