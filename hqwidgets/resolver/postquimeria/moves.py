"""The moves of a PostQuimeria fight. Those in the API reference are public."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import instance, one_of, whole
from hqwidgets.resolver.effects import check_lifted
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.fights import Move, Referee, chosen
from hqwidgets.resolver.postquimeria import mending, turns
from hqwidgets.resolver.postquimeria import scene as scenes
from hqwidgets.resolver.postquimeria.afflictions import afflicted, relieved
from hqwidgets.resolver.postquimeria.effects import Effect
from hqwidgets.resolver.postquimeria.fighters import Fighter, Plan
from hqwidgets.resolver.postquimeria.house_rules import Rules
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.throws import Throw
from hqwidgets.resolver.steps import Step, step

__all__ = [
    "Afflict",
    "Aim",
    "Declare",
    "Heal",
    "Join",
    "Leave",
    "Lift",
    "Race",
    "Resolve",
    "Reveal",
    "Wound",
]

Told = tuple[Scene, list[Step]]
Gm = Referee[Rules]
SceneMove = Move[Scene, Rules]


@dataclass(frozen=True)
class Declare(SceneMove):
    """A fighter's plan for this turn. Any disadvantage for changing it late is in the plan."""

    who: str
    plan: Plan

    def apply(self, scene: Scene, _: Gm, /) -> Told:
        """Plans are checked when they are revealed and carried out, not as they are written."""
        fighter = replace(scene.fighter(self.who), plan=instance("plan", self.plan, Plan))
        if self.plan.target not in ("", scene.fighter(self.who).plan.target):
            one_of("target", self.plan.target, [each.name for each in scene.fighters])
        if not scene.revealed:
            told = step(Rule.SIMULTANEOUS_TURNS, "declaring", turn=scene.turn)
            return scene.updated(fighter), [told]
        fighter = replace(fighter, plan=replace(self.plan, changed=True))
        kind = "changes-plan-late" if self.plan.disadvantage else "changes-plan"
        return scene.updated(fighter), [_plan_step(Rule.CHANGING_PLANS, kind, fighter)]


@dataclass(frozen=True)
class Aim(SceneMove):
    """A new target, and new deeds if the old would not work. Late, it is at a disadvantage."""

    who: str
    target: str

    def plan(self, scene: Scene) -> Plan:
        """The plan that comes of it."""
        fighter = scene.fighter(self.who)
        others = [each.name for each in scene.fighters if each is not fighter]
        plan = mending.plan_against(fighter, scene.fighter(one_of("target", self.target, others)))
        return replace(plan, disadvantage=True) if scene.revealed and plan != fighter.plan else plan

    def apply(self, scene: Scene, gm: Gm, /) -> Told:
        """A plan that stays as it was is not declared again."""
        if (plan := self.plan(scene)) == scene.fighter(self.who).plan:
            return scene, []
        return Declare(self.who, plan).apply(scene, gm)


@dataclass(frozen=True)
class Reveal(SceneMove):
    """Every plan is turned face up."""

    def apply(self, scene: Scene, gm: Gm, /) -> Told:
        """The held have none to show."""
        _check_plans(scene.living, gm)
        free = (each for each in scene.living if "held" not in each.conditions)
        steps = [_plan_step(Rule.SIMULTANEOUS_TURNS, "plans", each) for each in free]
        return replace(scene, revealed=True), steps


@dataclass(frozen=True)
class Race(SceneMove):
    """An opposed roll of Agility. For `throws`, see `Resolve`."""

    first: str
    second: str
    throws: tuple[Throw, ...] | None = None

    def apply(self, scene: Scene, gm: Gm, /) -> Told:
        """The winner's plan then resolves before any other."""
        _check_revealed(scene, gm)
        dice = gm.dice if self.throws is None else None
        beats = turns.race(scene, self.first, self.second, self.throws or (), dice)
        return _told(beats, gm.rules)


@dataclass(frozen=True)
class Resolve(SceneMove):
    """The plans that come next are carried out.

    With real dice, `throws` are the rolls so far, and `MissingThrowError` asks for the next.
    """

    throws: tuple[Throw, ...] | None = None

    def apply(self, scene: Scene, gm: Gm, /) -> Told:
        """After the last, a new turn begins, with simple plans."""
        _check_revealed(scene, gm)
        names = scene.up_next(gm.rules)
        _check_plans(map(scene.fighter, names), gm)
        dice = gm.dice if self.throws is None else None
        return _told(turns.play(scene, names, self.throws or (), gm.rules, dice), gm.rules)


@dataclass(frozen=True)
class Join(SceneMove):
    """A fighter comes in, at `place` in the order from 0, or takes the sheet of `instead_of`."""

    fighter: Fighter
    place: int = limits.FIGURES
    instead_of: str = ""

    def apply(self, scene: Scene, _: Gm, /) -> Told:
        """Plans that this spoils are mended, and whoever has no target gets one."""
        new, old = instance("fighter", self.fighter, Fighter), self.instead_of
        if not new.name:
            raise InputError("no-name", "name", "a name")
        place = whole("place", self.place, 0, limits.FIGURES)
        told = step("", "sheet-changed" if old else "joins", who=new.name)
        return mending.with_fighter(scene, new, old and scene.fighter(old).name, place), [told]


@dataclass(frozen=True)
class Leave(SceneMove):
    """A fighter is taken out of the fight."""

    who: str

    def apply(self, scene: Scene, _: Gm, /) -> Told:
        """If everyone who is left has played, the turn is over."""
        name = scene.fighter(self.who).name
        return mending.without(scene, name), [step("", "leaves", who=name)]


@dataclass(frozen=True)
class Wound(SceneMove):
    """The GM deals wounds to several fighters. They never kill by themselves."""

    who: tuple[str, ...]
    wounds: int = 1

    def apply(self, scene: Scene, _: Gm, /) -> Told:
        """Once the plans are revealed they are this turn's wounds, like a blow's."""
        wounds, steps = whole("wounds", self.wounds, 1, limits.TALLIED_WOUNDS), []
        for old in chosen(self.who, scene.fighters):
            new = turns.wounded(old, wounds)
            scene = scene.updated(new if scene.revealed else replace(old, wounds=new.wounds))
            steps.append(_wounds_step("takes-wounds", old, new))
        return scene, steps


@dataclass(frozen=True)
class Heal(SceneMove):
    """The GM takes up to so many wounds off several fighters, the oldest first."""

    who: tuple[str, ...]
    wounds: int = 1

    def apply(self, scene: Scene, _: Gm, /) -> Told:
        """Conditions stay."""
        wounds, steps = whole("wounds", self.wounds, 1, limits.TALLIED_WOUNDS), []
        for old in chosen(self.who, scene.fighters):
            left = max(0, old.wounds - wounds)
            new = replace(old, wounds=left, new_wounds=min(left, old.new_wounds))
            scene = scene.updated(new)
            steps.append(_wounds_step("sheds-wounds", old, new))
        return scene, steps


@dataclass(frozen=True)
class Afflict(SceneMove):
    """The GM puts an effect on one fighter, or on several."""

    who: str | tuple[str, ...]
    effect: Effect

    def apply(self, scene: Scene, gm: Gm, /) -> Told:
        """Once simultaneous plans are revealed, it starts with the next turn."""
        effect = instance("effect", self.effect, Effect)
        waits = scene.revealed and gm.rules.turn_order == "simultaneous"
        return _all(
            scene, [afflicted(f, effect, waits=waits) for f in chosen(self.who, scene.fighters)]
        )


@dataclass(frozen=True)
class Lift(SceneMove):
    """The GM ends the effect of that `name`."""

    who: str | tuple[str, ...]
    name: str

    def apply(self, scene: Scene, _: Gm, /) -> Told:
        """On whichever of them bear it."""
        scene, steps = _all(
            scene, [relieved(f, self.name) for f in chosen(self.who, scene.fighters)]
        )
        return scene, check_lifted(steps, self.name)


def _all(scene: Scene, changes: list[tuple[Fighter, list[Step]]]) -> Told:
    return scene.updated(*(f for f, _ in changes)), [s for _, steps in changes for s in steps]


def _wounds_step(kind: str, old: Fighter, new: Fighter) -> Step:
    return step(Rule.WOUNDS, kind, who=new.name, n=abs(new.wounds - old.wounds), wounds=new.wounds)


def _check_revealed(scene: Scene, gm: Gm) -> None:
    if not scene.revealed:
        gm.forbid(Rule.SIMULTANEOUS_TURNS, "not-revealed", "plans that have been revealed")


def _check_plans(fighters: Iterable[Fighter], gm: Gm) -> None:
    for fighter in () if gm.overrule else fighters:
        scenes.check_plan(fighter)


def _plan_step(rule: Rule, kind: str, fighter: Fighter) -> Step:
    return step(rule, kind, who=fighter.name, deeds=fighter.plan.deeds or ["nothing"])


def _told(happening: Iterable[turns.Beat], rules: Rules) -> Told:
    """Whoever has yet to act, and whose target has fallen, turns on the nearest enemy."""
    beats = list(happening)
    scene, steps = beats[-1].scene, [told for beat in beats for told in beat.steps]
    if not scene.up_next(rules):
        return scenes.with_simple_plans(scenes.end_turn(scene)), steps
    for old in scene.waiting:
        if (target := scene.target_of(old)) and target.dead and (enemies := scene.enemies(old)):
            new = replace(old, plan=mending.plan_against(old, enemies[0]))
            scene = scene.updated(new)
            steps.append(step(Rule.CHANGING_PLANS, "turns-on", who=new.name, whom=new.plan.target))
    return scene, steps
