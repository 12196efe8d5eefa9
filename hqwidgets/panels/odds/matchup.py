"""A match-up: two sides, their odds, exact or estimated, and the jobs that the reader starts."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Literal, Self, get_args

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.compare.pins import Pinning
from hqwidgets.panels.fight.creatures import samples, unlabelled
from hqwidgets.panels.jobs import Exact, Fair, HeatMap, Job, Simulation
from hqwidgets.panels.odds import pinning, trials
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import evolved, one_of, settle, text, whole
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.house_rules import play_alike, without_secrets
from hqwidgets.resolver.odds.contests import COUNT, MOST_ON_A_SIDE, SIDES, Contest
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage.saves import readers_rules
from hqwidgets.storage.shelf import Shelf, UnreadableError
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action, passing

Topic = Literal["odds", "map", "fair", "estimate", "count", "tactics"]
JOBS = ("exact", "heat_map", "fair", "estimate")
TACTICS = ("first_tactic", "second_tactic")
CHOSEN = ("across", "down", "score")


@dataclass(frozen=True, kw_only=True)
class Matchup(Pinning):
    """Subclasses declare the fields that are `Any` with their game's types.

    `held` names the jobs that the reader has stopped, and release 1's `stopped` holds them all.
    `fight` is the encounter, once the match-up is opened. `trial` is its key on the shelf.
    """

    widget = "FightOdds"
    contest_class: ClassVar[type[Contest]]
    fight_class: ClassVar[Any]

    asks, answers = (*SIDES, *TACTICS), ("exact", "estimate")
    compared, facts, against = pinning.compared, pinning.facts, pinning.against
    opposing = property(pinning.opposing)
    rules_in_play = property(lambda self: self.contest.rules_in_play)

    first: tuple[Any, ...]
    second: tuple[Any, ...]
    rules: Any
    first_tactic: Any
    second_tactic: Any
    roster: tuple[Any, ...] = ()
    bestiary: tuple[Any, ...] = ()
    fight: Any = None

    topic: Topic = "odds"
    across: str = "second.attack"
    down: str = "second.defence"
    score: str = "second.attack"
    wanted: int = 50

    exact: Exact | None = None
    heat_map: HeatMap | None = None
    fair: Fair | None = None
    estimate: Simulation | None = None
    held: tuple[str, ...] = ()
    stopped: bool = passing(False)

    first_query: str = passing("")
    second_query: str = passing("")
    trial: str = passing("")

    def __post_init__(self) -> None:
        contest = self.contest
        settle(self, first=contest.first, second=contest.second)
        settle(self, wanted=whole("wanted", self.wanted, 1, 99))
        one_of("topic", self.topic, get_args(Topic))
        for name in CHOSEN:
            one_of(name, getattr(self, name), self.options(name))
        for name in ("first_query", "second_query"):
            text(name, getattr(self, name), limits.NOTE)
        if self.stopped:
            settle(self, held=JOBS, stopped=False)
        if self.exact is None and contest.is_duel:
            settle(self, exact=Exact().advanced(contest) if contest.is_quick else Exact())
        if self.estimate is None and not contest.is_exact:
            settle(self, estimate=self._begun())

    def _begun(self) -> Simulation:
        """The first slice is part of the tap where it can be, since the helper may be cold."""
        return Simulation().advanced(self.contest) if self.contest.starts_quickly else Simulation()

    def options(self, name: str) -> list[str]:
        """The scores that one of the `CHOSEN` may be. A map is of a duel, so it has no counts."""
        return [s for s in self.contest.score_names() if name == "score" or not s.endswith(COUNT)]

    @cached_property
    def contest(self) -> Contest:
        """What the jobs are about."""
        return self.contest_class(
            self.first, self.second, self.rules, self.first_tactic, self.second_tactic
        )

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

    @abstractmethod
    def tactic(self, ui: Ui, path: str) -> list[Block]:
        """The controls for one side's tactic."""

    def result(self, t: Translator) -> tuple[str, Exact | Estimate] | None:
        """The present answer, exact or estimated, with a short label, once there is one."""
        found: Exact | Estimate | None = self.estimate.found if self.estimate else None
        if self.contest.is_exact:
            found = self.exact if self.exact and self.exact.chances else None
        label = t("matchup.caption", **{side: self.side_label(t, side) for side in SIDES})
        if "criticals" in self.contest.ignored:
            label = t("matchup.with-criticals", label=label)
        return None if found is None or self.fight else (label, found)

    def edited(self, **changes: Any) -> Self:
        """A change to the first of a kind is a change to them all."""
        for kind in self.contest.kinds.values():
            old, new = getattr(self, kind.side), changes.get(kind.side)
            if new and len(new) == len(old) and (leader := new[kind.places[0]]) not in old:
                changes[kind.side] = tuple(
                    evolved(leader, name=each.name, in_roster=each.in_roster)
                    if at in kind.places
                    else each
                    for at, each in enumerate(new)
                )
        return self.asking(**changes)

    def asking(self, **changes: Any) -> Self:
        """Answers to a question that has changed are dropped, and worked out again."""
        asked = {name: changes[name] for name in (*SIDES, *TACTICS, "rules") if name in changes}
        contest = replace(self.contest, **asked) if asked else self.contest
        if asked and _question(contest) != _question(self.contest):
            changes |= {**dict.fromkeys(JOBS), "held": ()}
            for name in CHOSEN:
                if changes.get(name, getattr(self, name)) not in contest.score_names():
                    changes[name] = getattr(Matchup, name)
        if "rules" in changes and self.fight and changes.get("pinned") != self.pinned:
            pinned = changes.get("pinned", True)
            changes["fight"] = self.fight.edited(rules=changes["rules"], pinned=pinned)
        if changes.keys() & {"score", "wanted"}:
            changes["fair"] = None
        for name, other in (("across", "down"), ("down", "across")):
            if changes.get(name) == getattr(self, other) and other not in changes:
                changes[other] = getattr(self, name)
        after = super().edited(**changes)
        if self.heat_map and changes.keys() & {"heat_map", "across", "down"} and contest.is_duel:
            after = after.draw_map()
        return after.make_fair() if self.fair and "fair" in changes else after

    @property
    def pending(self) -> str:
        """The name of the job to work on next, if any. An estimate is sharpened last."""
        order = JOBS if self.estimate and self.estimate.found else ("estimate", *JOBS)
        jobs = ((name, getattr(self, name)) for name in order if name not in self.held)
        return next((name for name, job in jobs if job and not job.is_done and not self.fight), "")

    def work(self) -> Self | None:
        """Just what the next slice needs."""
        if not (name := self.pending):
            return None
        given: dict[str, Any] = {each: getattr(self, each) for each in (*SIDES, *TACTICS)}
        given |= {"exact": Exact(), "estimate": Simulation(), name: getattr(self, name)}
        others = tuple(each for each in JOBS if each != name)
        return type(self)(rules=self.contest.rules_in_play, held=others, **given)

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

    def _starting(self, name: str, job: Job) -> Self:
        return replace(self, **{name: job}).stop(job=name, stopped=False)  # type: ignore[arg-type]

    @action
    def draw_map(self) -> Self:
        """Start on the heat map."""
        return self._starting("heat_map", HeatMap(self.across, self.down))

    @action
    def make_fair(self) -> Self:
        """Start looking for the fair value."""
        return self._starting("fair", Fair(self.score, self.wanted))

    @action
    def simulate(self) -> Self:
        """Start playing a duel that has exact odds too."""
        return self._starting("estimate", self._begun())

    @leaving_action
    def stop(self, *, job: str, stopped: bool) -> Self:
        """Stop one job, or go on with it."""
        others = tuple(each for each in self.held if each != one_of("job", job, JOBS))
        return replace(self, held=(*others, job) if stopped else others)

    @action
    def set_scores(self, *, scores: dict[str, int]) -> Self:
        """Take the values of a cell of the map, the fair one, or a kind's new count."""
        contest = self.contest
        for score, value in scores.items():
            contest = contest.with_score(score, value)
        return self.asking(first=contest.first, second=contest.second)

    @action
    def outnumber(self, *, count: int) -> Self:
        """Have so many of the enemy's first kind."""
        return self.set_scores(scores={f"second.{COUNT}": count})

    @property
    def party(self) -> tuple[Any, ...]:
        """The reader's living heroes, or as many as a side has room for."""
        return tuple(each for each in self.roster if each.side == PLAYERS)[:MOST_ON_A_SIDE]

    def candidates(self, t: Translator) -> dict[str, Any]:
        """Whoever may join, by name: the party, the bestiary, and then our samples."""
        found: dict[str, Any] = {}
        for each in (*self.roster, *self.bestiary, *samples(t, self.game)):
            found.setdefault(each.name, each)
        return found

    @action
    def join(
        self, *, side: str, who: str, count: int = 1, alone: bool = False, lang: str = "en"
    ) -> Self:
        """Add so many of one of the `candidates`. `alone` replaces the side."""
        known = self.candidates(translator(lang))
        staying = () if alone else getattr(self, one_of("side", side, SIDES))
        if not 1 <= count <= MOST_ON_A_SIDE - len(staying):
            raise InputError("side-full", "count", "room for them", {"high": MOST_ON_A_SIDE})
        present = (*staying, *getattr(self, _other(side)))
        chosen = unlabelled(known[one_of("who", who, list(known))])
        newcomers = self.contest.copies(chosen, count, present)
        return self.asking(**{side: (*staying, *newcomers), f"{side}_query": ""})

    @action
    def bring_party(self) -> Self:
        """Make the reader's party the first side."""
        copies = (self.contest.copies(each, 1, (*self.second,))[0] for each in self.party)
        return self.asking(first=tuple(copies))

    @leaving_action
    def leave(self, *, kind: str) -> Self:
        """Take all of one kind off their side."""
        leaving = self.contest.kinds[one_of("kind", kind, list(self.contest.kinds))]
        party = enumerate(getattr(self, leaving.side))
        return self.asking(
            **{leaving.side: tuple(f for at, f in party if at not in leaving.places)}
        )

    @leaving_action
    def swap(self) -> Self:
        """Change the sides round. Tactics and the chosen scores stay with their fighters."""
        changes = {}
        for name in CHOSEN:
            side, dot, rest = getattr(self, name).partition(".")
            changes[name] = _other(side) + dot + rest
        for side in SIDES:
            changes[side] = getattr(self, _other(side))
            changes[f"{side}_tactic"] = getattr(self, f"{_other(side)}_tactic")
        return self.asking(**changes)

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
        is_own = not play_alike(self.rules, readers_rules(shelf, type(self.rules)))
        ready = replace(added, rules=self.rules, pinned=is_own, player_view=False)
        fight = ready.keep(shelf, before)
        shelf.scratch().store(self._set_aside, self)
        return replace(self, fight=fight)

    @leaving_action
    def close_fight(self, shelf: Shelf) -> Self:
        """Back to the odds. The fight stays saved."""
        return (shelf.scratch().load(type(self), self._set_aside) or self).asking(fight=None)

    @property
    def _set_aside(self) -> str:
        """Where the match-up waits during its fight, because the players' view has none of it."""
        return f"matchup/{self.game}"

    def outward(self) -> Self:
        """The sides would give the enemies away."""
        if not (self.fight and self.fight.player_view):
            return self
        rules = without_secrets(self.rules)
        return type(self)(
            rules=rules, pinned=self.pinned, fight=self.fight.outward(), estimate=Simulation()
        )  # type: ignore[call-arg]

    def recalled(self, shelf: Shelf) -> Self:
        """As it was left, with the roster. If that cannot be read, the encounter says so."""
        panel: Self = trials.resumed(self, shelf)
        game = self.fight_class.game
        with suppress(UnreadableError):
            shelf.want(game.key("roster"), game.key("bestiary"))
            roster = tuple(each for each in game.roster(shelf) if not each.dead)
            fight = self.fight and self.fight.recalled(shelf)
            return replace(panel, roster=roster, bestiary=game.bestiary(shelf), fight=fight)
        return panel

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """An open fight is saved as it is played, and a match-up as it changes."""
        if self.fight and before and before.fight:
            return replace(self, fight=self.fight.keep(shelf, before.fight))
        if before and not (self.fight or before.fight):
            trials.keep(self, shelf, before)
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
        name = self.contest.kinds[side].name
        return t("matchup.party", who=name) if getattr(self, side)[1:] else name

    def side_label(self, t: Translator, side: str) -> str:
        """The same, with how many they are."""
        kind, size = self.contest.kinds[side], len(getattr(self, side))
        others = size - len(kind.places)
        label = counted(kind.name, len(kind.places))
        return t("matchup.and-more", who=label, n=others) if others else label


def counted(name: str, how_many: int) -> str:
    """As in "Orc × 3"."""
    return name if how_many == 1 else f"{name} × {how_many}"


def _other(side: str) -> str:
    return SIDES[one_of("side", side, SIDES) == "first"]


def _question(contest: Contest) -> tuple[object, ...]:
    return contest.first, contest.second, contest.tactics, contest.rules_in_play
