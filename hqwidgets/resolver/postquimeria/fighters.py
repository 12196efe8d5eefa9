"""A fighter: the scores, how the fight has left them, and what they mean to do."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import flag, instance, one_of, settle, some_of, text, whole
from hqwidgets.resolver.effects import borne
from hqwidgets.resolver.postquimeria.attacks import checked_force
from hqwidgets.resolver.postquimeria.effects import Effect, keep_under
from hqwidgets.resolver.postquimeria.rolling import Keep, score
from hqwidgets.resolver.postquimeria.tables import (
    CONDITIONS,
    LIMBS,
    WEAPONS,
    Condition,
    Limb,
    Table,
    Weapon,
)
from hqwidgets.resolver.steps import Step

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
    for attacks with the weapon. `place` is on a line, counted in moves. The `turns` of each of the
    `effects` are those that are left.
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
    effects: tuple[Effect, ...] = ()
    drawn: bool = True
    fired: int = 0
    dead: bool = False
    in_roster: bool = False
    note: str = ""

    # This turn: the plan, whether it has been played, and the wounds and the hold that it brought.
    # Its effects are `coming`, since they start with the next.
    plan: Plan = NO_PLAN
    played: bool = False
    new_wounds: int = 0
    newly_held: bool = False
    coming: tuple[Effect, ...] = ()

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
            effects=borne("effects", self.effects, Effect),
            coming=borne("coming", self.coming, Effect),
            fired=whole("fired", self.fired, 0, limits.SCORE),
        )
        for name in ("drawn", "dead", "in_roster"):
            settle(self, **{name: flag(name, getattr(self, name))})

    @property
    def empty(self) -> bool:
        """Whether the weapon needs reloading."""
        return self.weapon == "ranged" and self.shots is not None and self.fired >= self.shots

    @property
    def stunned_by(self) -> Effect | None:
        """An effect that costs them their action."""
        return next((each for each in self.effects if each.stuns), None)

    @property
    def keep(self) -> tuple[Keep, list[Step]]:
        """Which die counts for their action, and the effects that have a say in it."""
        plan = self.plan
        return keep_under(self.effects, advantage=plan.advantage, disadvantage=plan.disadvantage)

    def score(self, name: Literal["attack", "defence"], *, armed: bool = True) -> int:
        """With their effects."""
        own = getattr(self, name) if armed or self.unarmed is None else self.unarmed
        changed: int = own + sum(getattr(each, name) for each in self.effects)
        return max(-limits.SCORE, min(limits.SCORE, changed))

    def between_turns(self) -> "Fighter":
        """With the effects that were coming, and the plan as a start for the next."""
        effects = tuple({each.name: each for each in (*self.effects, *self.coming)}.values())
        return replace(
            self,
            conditions=tuple(each for each in self.conditions if each != "pinned"),
            effects=effects[: limits.EFFECTS],
            played=False,
            new_wounds=0,
            newly_held=False,
            coming=(),
        )

    def between_fights(self) -> "Fighter":
        """With their wounds, effects and lasting injuries, and nothing of one fight's."""
        lasting = tuple(each for each in self.conditions if each in LASTING)
        fresh = self.between_turns()
        return replace(fresh, plan=NO_PLAN, place=0, conditions=lasting, drawn=True, fired=0)

    def distance_to(self, other: "Fighter") -> int:
        """The moves between them. At 0 they are in melee reach."""
        return abs(self.place - other.place)
