"""Estimates that a view asks for, which are worked out in slices once it has been drawn.

Like any errand's answer they are only remembered, under their question. So no state, save or link
holds one, and none outlives the fight that it is about.
"""

import json
from dataclasses import dataclass
from typing import Any

from hqwidgets.panels.estimating import SLICE, Sampling
from hqwidgets.panels.fight.playing import AnyMove
from hqwidgets.resolver import hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.estimates import Z_95, Arena, Estimate
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.odds import outlook
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.storage.codec import decode, encode
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.errands import Errand, remember_in

# Enough for a point and a half either way. Long fights stop at the slices, with a wider interval.
FIGHTS, SLICES = 4_000, 4
# More than one view can ask for, or it would never have them all.
REMEMBERED = limits.FIGURES + 56


@dataclass(frozen=True)
class Hq2Question:
    """How a fight ends from here, perhaps after a `move` of some `kind`, which is in JSON."""

    battle: Battle
    rules: hq2.Rules
    kind: str = ""
    move: str = ""

    @property
    def fight(self) -> hq2.Fight:
        """The engine, at that position."""
        return hq2.Fight.at(self.battle, self.rules)


@dataclass(frozen=True)
class PqQuestion:
    """The same in PostQuimeria."""

    scene: Scene
    rules: pq.Rules
    kind: str = ""
    move: str = ""

    @property
    def fight(self) -> pq.Fight:
        """The engine, at that position."""
        return pq.Fight.at(self.scene, self.rules)


Question = Hq2Question | PqQuestion

_found: dict[Question, Sampling] = {}


def in_play(rules: Any) -> Any:
    """Without the library of effects and gear, of which the fighters hold their own copies."""
    gear = {} if isinstance(rules, pq.Rules) else {"weapons": (), "armour": ()}
    return evolved(rules, effects=(), **gear)


def question(fight: Any, move: AnyMove | None = None) -> Question:
    """How that fight ends."""
    first = (type(move).__name__, json.dumps(encode(move))) if move else ("", "")
    kind = PqQuestion if isinstance(fight, pq.Fight) else Hq2Question
    return kind(fight.position, in_play(fight.rules), *first)


@dataclass(frozen=True)
class ForecastErrand(Errand[Sampling]):
    """One more slice than there is `so_far`."""

    asked: Question
    so_far: Sampling

    @property
    def is_quick(self) -> bool:
        """Never."""
        return False

    def run(self) -> Sampling:
        """Every question has the same seed, so two that play alike get the same answer."""
        return self.so_far.grown(self._arena(), SLICE)

    def _arena(self) -> Arena:
        fight, kind, move = self.asked.fight, self.asked.kind, self.asked.move
        first: Any = decode(fight.kinds[kind], json.loads(move)) if kind else None
        return outlook.arena(fight, move=first)

    def packed(self, answer: Sampling) -> Any:
        """As it is stored."""
        return encode(answer)

    def unpacked(self, data: Any) -> Sampling:
        """The reverse."""
        return decode(Sampling, data)

    def remember(self, answer: Sampling) -> None:
        """In place of the slice before."""
        remember_in(_found, self.asked, answer, REMEMBERED)


def forecast(ui: Ui, asked: Question, slices: int = SLICES) -> tuple[Estimate | None, bool]:
    """What is known so far, and whether that is all. Questions take turns at their slices."""
    if so_far := _found.pop(asked, None):
        _found[asked] = so_far  # those on show are the last to be forgotten
    so_far = so_far or Sampling(most=FIGHTS)
    is_done = so_far.is_done or so_far.slices >= slices
    if not is_done:
        ui.later.append((so_far.slices, ForecastErrand(asked, so_far)))
    return so_far.found, is_done


def are_apart(first: tuple[int, int], second: tuple[int, int]) -> bool:
    """Whether two shares, each a count of so many fights, differ by more than the noise at 95%."""
    (a, m), (b, n) = first, second
    pooled = (a + b) / (m + n)
    return (a / m - b / n) ** 2 > Z_95**2 * pooled * (1 - pooled) * (1 / m + 1 / n)
