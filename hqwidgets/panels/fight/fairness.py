"""How many of one creature make a prepared fight fair. `ui` is always the encounter's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import Any

from hqwidgets.panels import estimating
from hqwidgets.panels.fight import forecasts, joining, lineups
from hqwidgets.panels.fight.roster import named
from hqwidgets.panels.fight.screen import AIMS
from hqwidgets.panels.jobs import Fair, Try
from hqwidgets.resolver import InputError, hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import several, whole
from hqwidgets.resolver.estimates import FIRST
from hqwidgets.resolver.hq2.grid.rooms import Plan, area_of, bounds, has
from hqwidgets.resolver.hq2.grid.squares import steps_between
from hqwidgets.resolver.odds.contests import COUNT, MOST_ON_A_SIDE, Contest, Hq2Contest, PqContest
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage.codec import decode, encode
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.errands import Errand, remember_in
from hqwidgets.ui.table import Seat

# An answer that is further than this from the aim says so.
NEAR = 0.15


@dataclass(frozen=True)
class Search(Fair):
    """For a `wanted` part of all the fights, which is the figure that the difficulty shows."""

    @property
    def tries(self) -> list[Try]:
        """Whatever is not a win counts against the party."""
        return [replace(each, second=each.fights - each.first) for each in super().tries]


_found: dict[tuple[forecasts.Question, str, int], Search] = {}


def _contest(fight: Any) -> Contest:
    heroes = tuple(each for each in fight.living if each.side == PLAYERS)
    enemies = tuple(each for each in fight.living if each.side != PLAYERS)
    if isinstance(fight, pq.Fight):
        return PqContest(heroes, enemies, fight.rules, pq.Tactic(), pq.Tactic())
    return Hq2Contest(heroes, enemies, fight.rules, hq2.Tactic(), hq2.Tactic())


@dataclass(frozen=True)
class FairErrand(Errand[Search]):
    """One more try than there are `so_far`."""

    asked: forecasts.Question
    so_far: Search

    @property
    def is_quick(self) -> bool:
        """Never."""
        return False

    def run(self) -> Search:
        """By the match-up's own search."""
        return self.so_far.advanced(_contest(self.asked.fight))

    def packed(self, answer: Search) -> Any:
        """As it is stored."""
        return encode(answer)

    def unpacked(self, data: Any) -> Search:
        """The reverse."""
        return decode(Search, data)

    def remember(self, answer: Search) -> None:
        """In place of the try before."""
        remember_in(_found, (self.asked, answer.score, answer.wanted), answer, forecasts.REMEMBERED)


def drawer(ui: Ui, fight: Any) -> list[Block | None]:
    """A row for each kind of enemy, which a tap brings to the number that is nearest the aim."""
    t, asked, aim = ui.t, forecasts.question(fight), ui.panel.screen.aim
    try:
        contest = _contest(fight)
    except InputError:
        return [Note(t("fairness.too-many", high=MOST_ON_A_SIDE))]
    found, is_done = forecasts.forecast(ui, asked)
    now = (found.endings[FIRST], found.fights) if found and is_done else None
    rows = []
    for key, kind in contest.kinds.items():
        if kind.side == "second":
            score = f"{key}.{COUNT}"
            job = _found.get((asked, score, aim)) or Search(score, aim)
            if not job.is_done:
                ui.later.append((0, FairErrand(asked, job)))
            names = [contest.second[at].name for at in kind.places]
            rows.append(_row(ui, names, kind.name, job, now))
    aims = {
        n: t(f"fairness.{name}", share=t("number.percent", digits=n)) for n, name in AIMS.items()
    }
    return [
        ui.choice("screen.aim", t("fairness.aim"), aims),
        Answer("", detail=t("fairness.about", now=estimating.rough(t, *now) if now else "…")),
        Group("moves", rows),
        Note(t("fairness.how"), tone="hint"),
        estimating.left_out(t, ui.panel.game.name),
    ]


def _row(ui: Ui, names: list[str], name: str, job: Search, now: tuple[int, int] | None) -> Seat:
    """`now` is the party's wins as the fight stands, which a change must improve on."""
    t, aim = ui.t, Fraction(job.wanted, 100)
    if not (now and job.is_done and (best := job.best)):
        return Seat(name, "…", "enemy", line=t("party-odds.working"))
    wins, miss = (best.first, best.fights), abs(best.part - aim)
    is_nearer = miss < abs(Fraction(*now) - aim) and forecasts.are_apart(now, wins)
    if best.value == len(names) or not is_nearer:
        return Seat(
            name, t("fairness.already", n=len(names)), "enemy", line=t("fairness.no-nearer")
        )
    told = [t("difficulty.wins", chance=estimating.rough(t, *wins))]
    told += [t("fairness.far")] * (miss > NEAR)
    line, value = " ".join(told), f"{t.number(len(names))} → {t.number(best.value)}"
    label = t("fairness.apply", who=name, n=best.value)
    tap = ui.button("make_fair", label, name=f"{label}. {line}", names=names, count=best.value)
    return Seat(name, value, "enemy", line=line, blocks=[tap])


def recounted(owner: Any, names: Sequence[str], count: int) -> Any:
    """The fight with so many of those, who are alike. The last go first, and copies come after."""
    fight = owner.fight
    kind = [named(name, fight.fighters) for name in several("names", names, str, limits.FIGURES)]
    more = whole("count", count, 1, MOST_ON_A_SIDE) - whole("names", len(kind), 1, limits.FIGURES)
    joining.check_room(owner, more)
    # A newcomer is awake, and would then be the only one to count.
    sleeps = lineups.of(fight.position).is_one_room
    fight = fight.then(fight.position, [])
    for each in kind[count:]:
        fight = fight.and_then(fight.play(fight.kinds["Leave"](each.name)))
    place = owner.fight.fighters.index(kind[-1]) + 1
    for at, name in enumerate(joining.next_names(owner, kind[0].name, max(0, more)), place):
        copy = replace(kind[0], name=name, in_roster=False)
        fight = fight.and_then(fight.play(fight.kinds["Join"](copy, at)))
        if sleeps:
            fight = fight.then(
                fight.play(_beside(fight.board, name, kind[0])).position, fight.steps
            )
    return fight


def _beside(board: hq2.Board, name: str, leader: hq2.Character) -> hq2.moves.Place:
    """On the nearest free square of the leader's room."""
    figure = board.figure(leader.name)
    room = Plan.of_rooms(board).flooded(area_of([figure.square]))
    taken = {each.square for each in board.figures if each.name != name}
    squares = (each for each in product(*bounds(room)) if has(room, each) and each not in taken)
    for square in sorted(squares, key=lambda each: steps_between(each, figure.square)):
        with suppress(InputError):
            board.check_free("square", square, name)
            return hq2.moves.Place(name, square, figure.facing)
    raise InputError("room-full", "count", "a free square in their room")
