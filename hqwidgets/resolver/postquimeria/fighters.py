"""A fighter: the scores, how the fight has left them, and what they mean to do."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, some_of, text, whole
from hqwidgets.resolver.postquimeria.attacks import checked_force
from hqwidgets.resolver.postquimeria.rolling import score
from hqwidgets.resolver.postquimeria.tables import (
    CONDITIONS,
    LIMBS,
    WEAPONS,
    Condition,
    Limb,
    Table,
    Weapon,
)

Action = Literal["attack", "unarmed", "power", "skill", "throw"]
Move = Literal["close", "withdraw", "stand", "draw", "stow", "reload", "cover", "pick-up", "jump"]
Deed = Literal["nothing", Action, Move]

ACTIONS: tuple[Action, ...] = get_args(Action)
DEEDS: tuple[Deed, ...] = get_args(Deed)
LASTING: tuple[Condition, ...] = ("half-blind", "maimed")


@dataclass(frozen=True)
class Plan:
    """Two deeds, in order. `modifier` is what the GM adds to an action that is not an attack."""

    first: Deed = "nothing"
    second: Deed = "nothing"
    target: str = ""
    _: KW_ONLY
    force: int | None = None
    limb: Limb | None = None
    advantage: bool = False
    disadvantage: bool = False
    modifier: int = 0
    changed: bool = False

    def __post_init__(self) -> None:
        settle(
            self,
            first=one_of("first", self.first, DEEDS),
            second=one_of("second", self.second, DEEDS),
            target=text("target", self.target, limits.NAME),
            force=checked_force(self.force),
            limb=one_of("limb", self.limb, (*LIMBS, None)),
            advantage=flag("advantage", self.advantage),
            disadvantage=flag("disadvantage", self.disadvantage),
            modifier=score("modifier", self.modifier),
        )

    @property
    def deeds(self) -> list[Deed]:
        """What is actually done."""
        return [deed for deed in (self.first, self.second) if deed != "nothing"]


NO_PLAN = Plan()


@dataclass(frozen=True)
class Fighter:
    """`attack` is with the `weapon`, and `unarmed` without it; `None` there means the same score.

    `shots` is how many a load holds, or `None` if it never runs out. `table` is the fighter's own,
    for attacks with the weapon. `place` is on a line, counted in moves.
    """

    attack: int
    defence: int
    weapon: Weapon = "edged"
    wounds: int = 0
    _: KW_ONLY
    name: str = ""
    side: str = "heroes"
    unarmed: int | None = None
    agility: int = 0
    resistance: int = 0
    shots: int | None = None
    table: Table | None = None

    place: int = 0
    conditions: tuple[Condition, ...] = ()
    drawn: bool = True
    fired: int = 0
    dead: bool = False
    in_roster: bool = False
    note: str = ""

    # This turn: the plan, whether it has been played, and the wounds and the hold that it brought.
    plan: Plan = NO_PLAN
    played: bool = False
    new_wounds: int = 0
    newly_held: bool = False

    def __post_init__(self) -> None:
        for name in ("attack", "defence", "agility", "resistance", "place"):
            settle(self, **{name: score(name, getattr(self, name))})
        settle(
            self,
            weapon=one_of("weapon", self.weapon, WEAPONS),
            wounds=whole("wounds", self.wounds, 0, limits.TALLIED_WOUNDS),
            name=text("name", self.name, limits.NAME),
            side=text("side", self.side, limits.NAME),
            note=text("note", self.note, limits.NOTE),
            unarmed=None if self.unarmed is None else score("unarmed", self.unarmed),
            shots=None if self.shots is None else whole("shots", self.shots, 1, limits.SCORE),
            table=None if self.table is None else instance("table", self.table, Table),
            conditions=some_of("conditions", self.conditions, CONDITIONS),
            fired=whole("fired", self.fired, 0, limits.SCORE),
        )
        for name in ("drawn", "dead", "in_roster"):
            settle(self, **{name: flag(name, getattr(self, name))})

    @property
    def empty(self) -> bool:
        """Whether the weapon needs reloading."""
        return self.weapon == "ranged" and self.shots is not None and self.fired >= self.shots

    def between_fights(self) -> "Fighter":
        """With the wounds and the injuries that last, and nothing that belongs to one fight."""
        lasting = tuple(each for each in self.conditions if each in LASTING)
        fresh = replace(self, plan=NO_PLAN, played=False, new_wounds=0, newly_held=False)
        return replace(fresh, place=0, conditions=lasting, drawn=True, fired=0)

    def distance_to(self, other: "Fighter") -> int:
        """The moves between them. At 0 they are in melee reach."""
        return abs(self.place - other.place)
