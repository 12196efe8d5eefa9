"""How many of one creature make a prepared fight fair. `ui` is always the encounter's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from hqwidgets.panels import estimating
from hqwidgets.panels.fight import forecasts, joining, lineups
from hqwidgets.panels.fight.roster import named
from hqwidgets.panels.jobs import Fair
from hqwidgets.resolver import InputError, hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import several, whole
from hqwidgets.resolver.hq2.grid.rooms import Plan, area_of, bounds, has
from hqwidgets.resolver.hq2.grid.squares import steps_between
from hqwidgets.resolver.odds.contests import COUNT, MOST_ON_A_SIDE, Contest, Hq2Contest, PqContest
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage.codec import decode, encode
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.errands import Errand
from hqwidgets.ui.table import Seat

EVEN = 50
# An answer that is further than this from an even part of the wins says so.
NEAR = 0.15

_found: dict[tuple[forecasts.Question, str], Fair] = {}


def _contest(fight: Any) -> Contest:
    heroes = tuple(each for each in fight.living if each.side == PLAYERS)
    enemies = tuple(each for each in fight.living if each.side != PLAYERS)
    if isinstance(fight, pq.Fight):
        return PqContest(heroes, enemies, fight.rules, pq.Tactic(), pq.Tactic())
    return Hq2Contest(heroes, enemies, fight.rules, hq2.Tactic(), hq2.Tactic())


@dataclass(frozen=True)
class FairErrand(Errand[Fair]):
    """One more try than there are `so_far`."""

    asked: forecasts.Question
    so_far: Fair

    @property
    def is_quick(self) -> bool:
        """Never."""
        return False

    def run(self) -> Fair:
        """By the match-up's own search."""
        return self.so_far.advanced(_contest(self.asked.fight))

    def packed(self, answer: Fair) -> Any:
        """As it is stored."""
        return encode(answer)

    def unpacked(self, data: Any) -> Fair:
        """The reverse."""
        return decode(Fair, data)

    def remember(self, answer: Fair) -> None:
        """In place of the try before."""
        _found[self.asked, answer.score] = answer
        if len(_found) > forecasts.REMEMBERED:
            del _found[next(iter(_found))]


def drawer(ui: Ui, fight: Any) -> list[Block | None]:
    """A row for each kind of enemy, which a tap brings to its fair number."""
    t, asked = ui.t, forecasts.question(fight)
    try:
        contest = _contest(fight)
    except InputError:
        return [Note(t("fairness.too-many", high=MOST_ON_A_SIDE))]
    rows = []
    for key, kind in contest.kinds.items():
        if kind.side == "second":
            score = f"{key}.{COUNT}"
            job = _found.get((asked, score)) or Fair(score, EVEN)
            if not job.is_done:
                ui.later.append((0, FairErrand(asked, job)))
            rows.append(_row(ui, [contest.second[at].name for at in kind.places], kind.name, job))
    return [
        Answer("", detail=t("fairness.about")),
        Group("moves", rows),
        Note(t("fairness.how"), tone="hint"),
        estimating.left_out(t, ui.panel.game.name),
    ]


def _row(ui: Ui, names: list[str], name: str, job: Fair) -> Seat:
    t = ui.t
    if not (job.is_done and (best := job.best)):
        return Seat(name, "…", "enemy", line=t("party-odds.working"))
    wins, loses = (estimating.rough(t, each, best.fights) for each in (best.first, best.second))
    told = [t("fairness.shares", wins=wins, loses=loses)]
    told += [t("fairness.far")] * (abs(best.part - EVEN / 100) > NEAR)
    line, value = " ".join(told), f"{t.number(len(names))} → {t.number(best.value)}"
    if best.value == len(names):
        return Seat(name, t("fairness.already", n=best.value), "enemy", line=line)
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
