"""A match-up: two sides, the exact odds of a duel, and the jobs that the reader starts."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any, ClassVar, Literal, Self, get_args

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.odds.jobs import Estimate, Exact, Fair, HeatMap, Job
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.house_rules import without_secrets
from hqwidgets.resolver.odds.contests import SIDES, Contest
from hqwidgets.storage.saves import readers_rules
from hqwidgets.storage.shelf import Shelf, UnreadableError
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel, action, leaving_action, passing

Topic = Literal["odds", "map", "fair", "estimate"]
JOBS = ("exact", "heat_map", "fair", "estimate")


@dataclass(frozen=True, kw_only=True)
class Matchup(Panel):
    """Subclasses declare the sides, the rules, `roster` and `fight` with their game's types.

    `stopped` holds every job where it is. `fight` is the encounter, once the match-up is opened.
    """

    widget = "FightOdds"
    contest_class: ClassVar[type[Contest]]
    fight_class: ClassVar[Any]

    first: tuple[Any, ...]
    second: tuple[Any, ...]
    rules: Any
    roster: tuple[Any, ...] = ()
    fight: Any = None

    topic: Topic = "odds"
    across: str = "second.attack"
    down: str = "second.defence"
    score: str = "second.attack"
    wanted: int = 50

    exact: Exact | None = None
    heat_map: HeatMap | None = None
    fair: Fair | None = None
    estimate: Estimate | None = None
    stopped: bool = passing(False)

    def __post_init__(self) -> None:
        contest = self.contest
        settle(self, first=contest.first, second=contest.second)
        settle(self, wanted=whole("wanted", self.wanted, 1, 99))
        one_of("topic", self.topic, get_args(Topic))
        for name in ("across", "down", "score"):
            one_of(name, getattr(self, name), contest.score_names())
        if self.exact is None and contest.is_duel:
            settle(self, exact=Exact().advanced(contest) if contest.is_quick else Exact())

    @cached_property
    def contest(self) -> Contest:
        """What the jobs are about."""
        return self.contest_class(self.first, self.second, self.rules)

    @property
    def game(self) -> str:
        """The game's name in the locales."""
        return str(self.fight_class.game.name)

    @abstractmethod
    def fields(self, ui: Ui, path: str, fighter: Any) -> list[Block | None]:
        """The controls for one fighter."""

    @abstractmethod
    def described(self, t: Translator, fighter: Any) -> str:
        """A fighter's scores in brief."""

    def edited(self, **changes: Any) -> Self:
        """Answers to a question that has changed are dropped. An open heat map is drawn again."""
        if changes.keys() & {*SIDES, "rules"}:
            changes |= dict.fromkeys(JOBS)
        if "rules" in changes and self.fight and changes.get("pinned") != self.pinned:
            pinned = changes.get("pinned", True)
            changes["fight"] = self.fight.edited(rules=changes["rules"], pinned=pinned)
        if changes.keys() & {"score", "wanted"}:
            changes["fair"] = None
        for name, other in (("across", "down"), ("down", "across")):
            if changes.get(name) == getattr(self, other):
                changes[other] = getattr(self, name)
        after = super().edited(**changes)
        redraws = self.heat_map and changes.keys() & {"heat_map", "across", "down"}
        return after.draw_map() if redraws and after.contest.is_duel else after

    @property
    def pending(self) -> str:
        """The name of the job that should be worked on next, if any."""
        jobs = ((name, getattr(self, name)) for name in JOBS if not self.stopped)
        return next((name for name, job in jobs if job and not job.is_done), "")

    def work(self) -> Self | None:
        """Just what the next slice needs."""
        if not self.pending:
            return None
        jobs: dict[str, Any] = {"exact": self.exact, self.pending: getattr(self, self.pending)}
        rules = self.contest.rules_in_play
        return type(self)(first=self.first, second=self.second, rules=rules, **jobs)

    def worked(self) -> Self:
        """After one slice."""
        job: Job = getattr(self, self.pending)
        return replace(self, **{self.pending: job.advanced(self.contest)})  # type: ignore[arg-type]

    def taking(self, worked: Self) -> Self:
        """With the result of that slice."""
        return replace(self, **{self.pending: getattr(worked, self.pending)})

    def finished(self) -> Self:
        """With every job done, however long that takes."""
        panel = self
        while panel.pending:
            panel = panel.worked()
        return panel

    @action
    def draw_map(self) -> Self:
        """Start on the heat map."""
        return replace(self, heat_map=HeatMap(self.across, self.down), stopped=False)

    @action
    def make_fair(self) -> Self:
        """Start looking for the fair value."""
        return replace(self, fair=Fair(self.score, self.wanted), stopped=False)

    @action
    def simulate(self, dice: Dice) -> Self:
        """Start playing fights."""
        self.contest.check_playable()
        [seed] = dice.roll(range(2**30), 1)  # lengths in the browser's Python have 32 bits
        return replace(self, estimate=Estimate(seed), stopped=False)

    @leaving_action
    def stop(self, *, stopped: bool) -> Self:
        """Stop the work, or go on with it."""
        return replace(self, stopped=stopped)

    @action
    def set_scores(self, *, scores: dict[str, int]) -> Self:
        """Take the values of a cell of the map, or the fair one."""
        contest = self.contest
        for score, value in scores.items():
            contest = contest.with_score(score, value)
        return self.edited(first=contest.first, second=contest.second)

    @action
    def join(self, *, side: str, who: str = "", alone: bool = False) -> Self:
        """Add somebody from the roster, or another like the last. `alone` replaces the side."""
        party = getattr(self, one_of("side", side, SIDES))
        newcomer = next((each for each in self.roster if each.name == who), party[-1])
        staying = () if alone else party
        taken = {each.name for each in (*staying, *getattr(self, SIDES[side == "first"]))}
        stem = newcomer.name.rstrip("0123456789").strip()[: limits.NAME - 4]
        if newcomer.name in taken:
            name = next(name for number in count(2) if (name := f"{stem} {number}") not in taken)
            newcomer = replace(newcomer, name=name, in_roster=False)
        return self.edited(**{side: (*staying, newcomer)})

    @leaving_action
    def leave(self, *, side: str, at: int) -> Self:
        """Take somebody off a side."""
        party = getattr(self, one_of("side", side, SIDES))
        return self.edited(**{side: party[:at] + party[at + 1 :]})

    @leaving_action
    def swap(self) -> Self:
        """Change the sides round. The chosen scores stay with their fighters."""
        scores = {}
        for name in ("across", "down", "score"):
            side, score = getattr(self, name).split(".")
            scores[name] = f"{SIDES[side == 'first']}.{score}"
        return replace(self, **scores).edited(first=self.second, second=self.first)  # type: ignore[arg-type]

    @leaving_action
    def open_fight(self, shelf: Shelf, *, lang: str) -> Self:
        """Add this to the reader's list of fights, and open it."""
        # Scores that were changed here to try them out must not find their way into the roster.
        sides = {
            side: tuple(replace(f, in_roster=f in self.roster) for f in getattr(self, side))
            for side in SIDES
        }
        before = self.fight_class(resumed=True).recalled(shelf)
        name = self.caption(Ui(translator(lang), self))
        added = before.added(replace(self.contest, **sides).position(), name)
        is_own = self.rules != readers_rules(shelf, type(self.rules))
        ready = replace(added, rules=self.rules, pinned=is_own, player_view=False)
        fight = ready.keep(shelf, before)
        shelf.scratch().store(self._set_aside, self)
        return replace(self, fight=fight, stopped=True)

    @leaving_action
    def close_fight(self, shelf: Shelf) -> Self:
        """Back to the odds. The fight stays saved."""
        return (shelf.scratch().load(type(self), self._set_aside) or self).edited(fight=None)

    @property
    def _set_aside(self) -> str:
        """Where the match-up waits during its fight, because the players' view has none of it."""
        return f"matchup/{self.game}"

    def outward(self) -> Self:
        """The sides would give the enemies away."""
        if not (self.fight and self.fight.player_view):
            return self
        rules = without_secrets(self.rules)
        return type(self)(rules=rules, pinned=self.pinned, fight=self.fight.outward(), stopped=True)  # type: ignore[call-arg]

    def recalled(self, shelf: Shelf) -> Self:
        """With the roster. If that cannot be read, the encounter is where the reader is told."""
        with suppress(UnreadableError):
            roster = tuple(each for each in self.fight_class.game.roster(shelf) if not each.dead)
            return replace(self, roster=roster, fight=self.fight and self.fight.recalled(shelf))
        return self

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """An open fight is saved as it is played."""
        if self.fight and before and before.fight:
            return replace(self, fight=self.fight.keep(shelf, before.fight))
        return self

    def shared(self) -> tuple[Self, list[str]]:
        """The question and its answers. From an open fight it is that fight."""
        return self.fight.shared() if self.fight else (self, [])

    def caption(self, ui: Ui) -> str:
        """Who against whom."""
        if self.fight:
            return str(self.fight.caption(ui))
        return ui.t("matchup.caption", **{side: self.side_name(ui.t, side) for side in SIDES})

    def side_name(self, t: Translator, side: str) -> str:
        """A fighter's name, or a party's."""
        leader, *others = getattr(self, side)
        return t("matchup.party", who=leader.name) if others else str(leader.name)
