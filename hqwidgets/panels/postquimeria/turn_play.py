"""Playing a turn: declare, reveal, change plans, settle who is first, resolve."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from hqwidgets.panels.postquimeria.d20s import TypedD20s
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria import scene, turns
from hqwidgets.resolver.postquimeria.fighters import Plan
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.rolling import THROWN
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.throws import MissingThrowError, Throw
from hqwidgets.resolver.steps import step
from hqwidgets.ui.panel import action, leaving_action, rolling_action

Job = Literal["resolve", "race"]


@dataclass(frozen=True)
class Rolling:
    """A job under way with real dice: those typed so far, and the roll that it now waits for."""

    job: Job
    throws: tuple[Throw, ...]
    wanted: Throw


@dataclass(frozen=True, kw_only=True)
class TurnPlay(TypedD20s):
    """`changing` names the fighter whose plan is being changed to `new_plan`."""

    position: Scene = Scene()
    rules: pq.Rules = BOOK_RULES
    real_dice: bool = False
    changing: str = ""
    new_plan: Plan | None = None
    runner: str = ""
    rival: str = ""
    rolling: Rolling | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        instance("rules", self.rules, pq.Rules)

    @abstractmethod
    def _after(self, position: Scene, steps: Iterable[Step], gesture: str = "") -> Self:
        """Move on to `position`. Changes with the same `gesture` count as one."""

    def _settled(self) -> Self:
        """With no form open and no roll half made."""
        return replace(self, changing="", new_plan=None, rolling=None, typed=())

    @property
    def racers(self) -> list[str]:
        """The two who would make an opposed roll, or fewer if there are not two left to act."""
        waiting = [each.name for each in self.position.fighters if not (each.dead or each.played)]
        chosen = [name for name in (self.runner, self.rival) if name in waiting]
        first = [*chosen, *waiting][:1]
        targets = [self.position.fighter(name).plan.target for name in first]
        likely = [*chosen, *first, *(name for name in targets if name in waiting), *waiting]
        return list(dict.fromkeys(likely))[:2]

    def edited(self, **changes: Any) -> Self:
        """Writing a plan down is a step too."""
        if "position" in changes:
            told = step(Rule.SIMULTANEOUS_TURNS, "declaring", turn=self.position.turn)
            return self._after(instance("position", changes["position"], Scene), [told], "plans")
        return super().edited(**changes)

    @action
    def reveal(self, *, overrule: bool = False) -> Self:
        """Turn the plans face up."""
        return self._after(*scene.reveal(self.position, overrule=overrule))

    @action
    def open_change(self, *, who: str) -> Self:
        """Start on a new plan. It is at a disadvantage unless the GM lifts that."""
        plan = replace(self.position.fighter(who).plan, disadvantage=True)
        return replace(self._settled(), changing=who, new_plan=plan)

    @action
    def change(self) -> Self:
        """Take the new plan."""
        plan = instance("new_plan", self.new_plan, Plan)
        return self._after(*scene.change_plan(self.position, self.changing, plan))

    @leaving_action
    def close_typed(self) -> Self:
        """Leave whichever form is open."""
        return self._settled()

    @rolling_action
    def resolve(self, dice: Dice, *, overrule: bool = False) -> Self:
        """Carry out the plans that come next."""
        for name in [] if overrule else self.position.up_next(self.rules):
            scene.check_plan(self.position.fighter(name))
        return self._run("resolve", (), dice)

    @rolling_action
    def race(self, dice: Dice) -> Self:
        """Make the opposed roll."""
        return self._run("race", (), dice)

    @rolling_action
    def use_typed(self, dice: Dice) -> Self:
        """Go on with the roll that was typed."""
        job = instance("rolling", self.rolling, Rolling)
        return self._run(job.job, (*job.throws, job.wanted.made(dice, self.typed_faces())), dice)

    @rolling_action
    def roll(self, dice: Dice) -> Self:
        """Go on, leaving this one roll to the book."""
        job = instance("rolling", self.rolling, Rolling)
        return self._run(job.job, (*job.throws, job.wanted.made(dice)), dice)

    def _run(self, job: Job, throws: tuple[Throw, ...], dice: Dice) -> Self:
        try:
            beats = self._beats(job, throws, None if self.real_dice else dice)
        except MissingThrowError as missing:
            waiting = Rolling(job, throws, missing.wanted)
            return replace(self._settled(), rolling=waiting, typed=(None,) * THROWN)
        position, steps = beats[-1].scene, [told for beat in beats for told in beat.steps]
        if not position.up_next(self.rules):
            position = scene.with_simple_plans(scene.end_turn(position))
        return self._after(position, steps)

    def _beats(self, job: Job, throws: tuple[Throw, ...], dice: Dice | None) -> list[turns.Beat]:
        if job == "race":
            first, second, *_ = [*self.racers, "", ""]
            return list(turns.race(self.position, first, second, throws, dice))
        names = self.position.up_next(self.rules)
        return list(turns.play(self.position, names, throws, self.rules, dice))
