"""The part of a panel that plays a turn: changing a plan, settling who is first, resolving."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, Self

from hqwidgets.panels.postquimeria.d20s import RealD20s
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.throws import MissingThrowError, Throw
from hqwidgets.ui.panel import action, leaving_action

Job = Literal["resolve", "race"]


@dataclass(frozen=True)
class Rolling:
    """A job under way with real dice: those typed so far, and the roll that it now waits for."""

    job: Job
    throws: tuple[Throw, ...]
    wanted: Throw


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


def declared(fight: pq.Fight, written: Scene) -> pq.Fight:
    """The fight with the plans that its controls have `written` into a copy of its position."""
    pairs = list(zip(fight.fighters, written.fighters, strict=True))
    new = next((new for old, new in pairs if new.plan != old.plan), pairs[0][0])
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

    def racers(self, scene: Scene) -> list[str]:
        """The two who would make an opposed roll, or fewer if there are not two left to act."""
        waiting = [each.name for each in scene.fighters if not (each.dead or each.played)]
        chosen = [name for name in (self.runner, self.rival) if name in waiting]
        first = [*chosen, *waiting][:1]
        targets = [scene.fighter(name).plan.target for name in first]
        likely = [*chosen, *first, *(name for name in targets if name in waiting), *waiting]
        return list(dict.fromkeys(likely))[:2]

    @action
    def open_change(self, owner: Owner, *, who: str) -> Self:
        """Start on a new plan. It is at a disadvantage unless the GM lifts that."""
        plan = replace(owner.fight.position.fighter(who).plan, disadvantage=True)
        return replace(self.close(), changing=who, new_plan=plan)

    @action
    def change(self, owner: Owner) -> Owner:
        """Take the new plan."""
        plan = instance("new_plan", self.new_plan, pq.Plan)
        return owner.after(owner.fight.play(pq.moves.Declare(self.changing, plan)))

    @leaving_action
    def close(self) -> Self:
        """With no form open and no roll half made."""
        return type(self)(runner=self.runner, rival=self.rival)

    @action
    def resolve(self, owner: Owner, dice: Dice, *, overrule: bool = False) -> Self | Owner:
        """Carry out the plans that come next."""
        return self._run(owner, "resolve", (), dice, overrule=overrule)

    @action
    def race(self, owner: Owner, dice: Dice) -> Self | Owner:
        """Make the opposed roll."""
        return self._run(owner, "race", (), dice)

    @action
    def use_typed(self, owner: Owner, dice: Dice) -> Self | Owner:
        """Go on with the roll that was typed."""
        return self._going_on(owner, self.real.faces(), dice)

    @action
    def roll(self, owner: Owner, dice: Dice) -> Self | Owner:
        """Go on, leaving this one roll to the book."""
        return self._going_on(owner, (), dice)

    def _going_on(self, owner: Owner, faces: tuple[int, ...], dice: Dice) -> Self | Owner:
        """The plans were checked, or overruled, when the job began."""
        job = instance("rolling", self.rolling, Rolling)
        throws = (*job.throws, job.wanted.made(dice, faces))
        return self._run(owner, job.job, throws, dice, overrule=True)

    def _run(
        self,
        owner: Owner,
        job: Job,
        throws: tuple[Throw, ...],
        dice: Dice,
        *,
        overrule: bool = False,
    ) -> Self | Owner:
        real = throws if owner.real_dice else None
        first, second, *_ = [*self.racers(owner.fight.position), "", ""]
        move = pq.moves.Race(first, second, real) if job == "race" else pq.moves.Resolve(real)
        try:
            return owner.after(owner.fight.play(move, dice, overrule=overrule))
        except MissingThrowError as missing:
            waiting = Rolling(job, throws, missing.wanted)
            return replace(self.close(), rolling=waiting, real=self.real.open())
