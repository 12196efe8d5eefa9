"""What a GM's own effects have in common in both games. The machinery is ours, and is plain data.

Whoever bears one holds a copy, whose `turns` are those that are left.
"""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Self, TypeVar

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, flag, settle, several, text, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.steps import Step, step


@dataclass(frozen=True)
class OwnEffect:
    """Unless `secret` says otherwise, players know of those on a hero and those seen to land."""

    # The rule that its steps cite.
    rule: ClassVar[str]

    name: str
    _: KW_ONLY
    turns: int | None = None
    secret: bool | None = None

    def __post_init__(self) -> None:
        if not (name := text("name", self.name, limits.NAME).strip()):
            raise InputError("no-name", "name", "a name")
        settle(
            self,
            name=name,
            turns=None if self.turns is None else whole("turns", self.turns, 1, limits.TURNS),
            secret=None if self.secret is None else flag("secret", self.secret),
        )

    def step(self, kind: str, /, **numbers: object) -> Step:
        """A use of it. The step keeps the name that it has now."""
        return step(self.rule, kind, name=self.name, secret=self.secret, **numbers)

    def seen_to_land(self) -> Self:
        """As a blow leaves it, in front of everybody."""
        return evolved(self, secret=bool(self.secret))

    def in_place_of(self, copy: Self, original: Self) -> Self:
        """This, for a `copy` of what it used to be. Its count goes on, up to the new length."""
        turns = self.turns
        if copy.turns != original.turns:
            turns = turns and copy.turns and min(turns, copy.turns)
        return evolved(
            self,
            turns=turns,
            secret=self.secret if self.secret or copy.secret == original.secret else copy.secret,
        )


E = TypeVar("E", bound=OwnEffect)


def borne(field: str, effects: object, kind: type[E]) -> tuple[E, ...]:
    """One fighter's effects, checked. Of two with one name, the later stands."""
    return _merged(several(field, effects, kind, limits.EFFECTS))


def _merged(effects: Iterable[E]) -> tuple[E, ...]:
    return tuple({each.name: each for each in effects}.values())


def put_on(effects: Sequence[E], new: E) -> tuple[tuple[E, ...], Step]:
    """Different effects add up. The same one again starts its count afresh."""
    is_again = any(each.name == new.name for each in effects)
    if not is_again and len(effects) >= limits.EFFECTS:
        raise InputError("too-many-effects", "effect", "fewer effects", {"high": limits.EFFECTS})
    kind = "effect-lasts" if not new.turns else "effect-restarts" if is_again else "effect-begins"
    return _merged((*effects, new)), new.step(kind, turns=new.turns)


def lifted(effects: Sequence[E], name: str) -> tuple[tuple[E, ...], list[Step]]:
    """Without the one of that name, if it is there."""
    gone = [each.step("effect-lifted") for each in effects if each.name == name]
    return tuple(each for each in effects if each.name != name), gone[:1]


def check_lifted(steps: list[Step], name: str) -> list[Step]:
    """Refuse to lift what nobody bears."""
    if not steps:
        raise InputError("not-borne", "name", "an effect that is borne", {"name": name})
    return steps


def aged(effects: Sequence[E], turns: int = 1) -> tuple[tuple[E, ...], list[Step]]:
    """After so many of their bearer's turns have ended."""
    left, steps = [], []
    for each in effects:
        if each.turns is None or each.turns > turns:
            left.append(evolved(each, turns=each.turns - turns) if each.turns else each)
        else:
            steps.append(each.step("effect-ends"))
    return tuple(left), steps


def uses(effects: Iterable[OwnEffect], field: str, kind: str) -> list[Step]:
    """A step for each that changes a number."""
    return [each.step(kind, n=n) for each in effects if (n := getattr(each, field))]


def seen(effects: Iterable[E]) -> tuple[E, ...]:
    """What the players know of an enemy's: the name and the count of each that is no secret."""
    known = (each for each in effects if each.secret is False)
    return tuple(type(each)(each.name, turns=each.turns, secret=False) for each in known)
