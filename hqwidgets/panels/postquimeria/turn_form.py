"""The part of a panel that plays a turn: changing a plan, settling who is first, resolving."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, Self, get_args

from hqwidgets.panels.postquimeria.d20s import RealD20s
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance, one_of
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria.mending import plan_against
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.throws import MissingThrowError, Throw
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.panel import action, leaving_action

Job = Literal["resolve", "race"]
# Whose rolls are left to the book, for the rest of a job.
Left = Literal["nobody", "monsters", "everybody"]


@dataclass(frozen=True)
class Rolling:
    """A job under way with real dice: those typed so far, and the roll that it now waits for."""

    job: Job
    throws: tuple[Throw, ...]
    wanted: Throw
    overruled: bool = False
    left: Left = "nobody"

    def asks(self, scene: Scene) -> bool:
        """Whether the roll that it waits for is to be typed."""
        is_hero = scene.fighter(self.wanted.who).side == PLAYERS
        return self.left == "nobody" or (self.left == "monsters" and is_hero)

    def is_due(self, fight: pq.Fight) -> bool:
        """Whether the fight still waits for it. Rolls are filed by name, so little else matters."""
        scene = fight.position
        if self.job == "race":
            names = [] if scene.race else [each.name for each in scene.waiting]
        else:
            names = scene.up_next(fight.rules)
        return scene.revealed and scene.turn == self.wanted.turn and self.wanted.who in names


class Owner(Protocol):
    """A panel that plays a PostQuimeria fight."""

    @property
    def fight(self) -> pq.Fight:
        """See `Playing`."""

    @property
    def form(self) -> "TurnForm":
        """The part."""

    @property
    def real_dice(self) -> bool:
        """Whether each roll is typed in."""

    def after(self, fight: Any, gesture: str = "", /) -> Self:
        """See `Playing`."""

    def edited(self, **changes: Any) -> Self:
        """See `Panel`."""


def declared(fight: pq.Fight, written: Scene) -> pq.Fight:
    """The fight with the plans that its controls have `written` into a copy of its position."""
    pairs = list(zip(fight.fighters, written.fighters, strict=True))
    old, new = next(((old, new) for old, new in pairs if new.plan != old.plan), pairs[0])
    if new.plan.target not in ("", old.plan.target) and not written.revealed:
        return fight.play(pq.moves.Aim(new.name, new.plan.target))
    return fight.play(pq.moves.Declare(new.name, new.plan))


@dataclass(frozen=True, kw_only=True)
class TurnForm:
    """`changing` names the fighter whose plan is being changed to `new_plan`."""

    changing: str = ""
    new_plan: pq.Plan | None = None
    runner: str = ""
    rival: str = ""
    rolling: Rolling | None = None
    real: RealD20s = RealD20s()

    def edited(self, **changes: Any) -> Self:
        """Putting the dice away gives up the job that waited for them."""
        after = replace(self, **changes)
        return after if after.real.typed else replace(after, rolling=None)

    def following(self, fight: pq.Fight) -> Self:
        """Less whatever was half done for a moment of the fight that has passed."""
        scene, form = fight.position, self
        if not (scene.revealed and self.changing in [each.name for each in scene.waiting]):
            form = form.keep_plan()
        if self.rolling and not self.rolling.is_due(fight):
            form = form.edited(real=self.real.close())
        return form

    def aimed(self, before: Self, scene: Scene) -> Self:
        """If the new plan has another target than `before`, with deeds that can work against it."""
        if not (self.new_plan and before.new_plan) or self.changing != before.changing:
            return self
        fighter = replace(scene.fighter(self.changing), plan=self.new_plan)
        if self.new_plan.target != before.new_plan.target and (target := scene.target_of(fighter)):
            return replace(self, new_plan=plan_against(fighter, target))
        return self

    def plan_of(self, fighter: pq.Fighter) -> pq.Plan:
        """The fighter's plan, or the one that is being written in its place."""
        return self.new_plan if self.new_plan and self.changing == fighter.name else fighter.plan

    def racers(self, scene: Scene) -> list[str]:
        """The two who would make an opposed roll, or fewer if there are not two left to act."""
        waiting = [each.name for each in scene.waiting]
        chosen = [name for name in (self.runner, self.rival) if name in waiting]
        first = [*chosen, *waiting][:1]
        targets = [scene.fighter(name).plan.target for name in first]
        likely = [*chosen, *first, *(name for name in targets if name in waiting), *waiting]
        return list(dict.fromkeys(likely))[:2]

    @action
    def open_change(self, owner: Owner, *, who: str) -> Self:
        """Start on a new plan. It is at a disadvantage unless the GM lifts that."""
        plan = replace(owner.fight.position.fighter(who).plan, disadvantage=True)
        return replace(self, changing=who, new_plan=plan)

    @action
    def change(self, owner: Owner) -> Owner:
        """Take the new plan."""
        plan = instance("new_plan", self.new_plan, pq.Plan)
        changed = owner.fight.play(pq.moves.Declare(self.changing, plan))
        return owner.edited(form=self.keep_plan()).after(changed)

    @leaving_action
    def keep_plan(self) -> Self:
        """Give up the change of plan."""
        return replace(self, changing="", new_plan=None)

    def close(self) -> Self:
        """With no form open and no roll half made."""
        return type(self)(runner=self.runner, rival=self.rival)

    @action
    def resolve(self, owner: Owner, dice: Dice, *, overrule: bool = False) -> Owner:
        """Carry out the plans that come next."""
        return self._run(owner, "resolve", (), dice, overrule=overrule)

    @action
    def race(self, owner: Owner, dice: Dice) -> Owner:
        """Make the opposed roll."""
        return self._run(owner, "race", (), dice)

    @action
    def use_typed(self, owner: Owner, dice: Dice, *, overrule: bool = False) -> Owner:
        """Go on with the roll that was typed."""
        job = instance("rolling", self.rolling, Rolling)
        throws = (*job.throws, job.wanted.made(dice, self.real.faces()))
        return self._run(owner, job.job, throws, dice, overrule=overrule or job.overruled)

    @action
    def roll(self, owner: Owner, dice: Dice, *, left: str = "", overrule: bool = False) -> Owner:
        """Go on, leaving this roll to the book, and those of whoever is `left` to it."""
        job = instance("rolling", self.rolling, Rolling)
        job = replace(job, left=one_of("left", left or job.left, get_args(Left)))
        throws, form = (*job.throws, job.wanted.made(dice)), replace(self, rolling=job)
        return form._run(owner, job.job, throws, dice, overrule=overrule or job.overruled)

    def _run(
        self,
        owner: Owner,
        job: Job,
        throws: tuple[Throw, ...],
        dice: Dice,
        *,
        overrule: bool = False,
    ) -> Owner:
        first, second, *_ = [*self.racers(owner.fight.position), "", ""]
        left = self.rolling.left if self.rolling else "nobody"
        while True:
            real = throws if owner.real_dice or throws else None
            move = pq.moves.Race(first, second, real) if job == "race" else pq.moves.Resolve(real)
            try:
                fight = owner.fight.play(move, dice, overrule=overrule)
            except MissingThrowError as missing:
                waiting = Rolling(job, throws, missing.wanted, overrule, left)
            else:
                return owner.edited(form=self.close()).after(fight)
            if waiting.asks(owner.fight.position):
                form = replace(self.close(), rolling=waiting, real=self.real.open())
                return owner.edited(form=form)
            throws = (*throws, waiting.wanted.made(dice))
