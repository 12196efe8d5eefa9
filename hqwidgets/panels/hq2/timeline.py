"""Body points over the turns: what has happened, and what each plan for bandaging would bring."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hqwidgets.locales import Translator
from hqwidgets.resolver.hq2 import Health
from hqwidgets.resolver.hq2.wounds import after_turns, body_after, forecast
from hqwidgets.ui.blocks import Block, Table, TableRow
from hqwidgets.ui.charts import line_chart, round_step

MOST_STOPS = 40
# A slow death is followed only this many times as far as the death that comes with no help.
FURTHEST = 4


@dataclass(frozen=True)
class Plan:
    """`course` is health now, and then after each turn of bandaging."""

    course: list[Health]
    mark: str = ""
    label: str = ""

    def body(self, turns: int) -> int:
        """The body points after so many turns."""
        bandaging = min(turns, len(self.course) - 1)
        return body_after(self.course[bandaging], turns - bandaging)

    @property
    def dies_in(self) -> int | None:
        """The turns until death, if it comes."""
        last = self.course[-1]
        left = 0 if last.dead else last.turns_left
        return None if left is None else len(self.course) - 1 + left

    @property
    def ends_in(self) -> int:
        """The turns until death, or until the body points change no more."""
        if self.dies_in is not None:
            return self.dies_in
        turns = max(_expiries(self.course[-1]), default=0)
        then = after_turns(self.course[-1], turns)
        refill = -((then.total - then.body) // then.toll) if then.toll else 0
        return len(self.course) - 1 + turns + refill

    @property
    def corners(self) -> set[int]:
        """The turns on which its line bends."""
        return {*range(len(self.course)), *_expiries(self.course[0]), self.ends_in}


def _expiries(health: Health) -> list[int]:
    return [each.turns for each in health.effects if each.turns and each.drain]


def worst_first(health: Health) -> list[int]:
    """The positions of the open wounds, in the best order to bandage them."""
    bleeding = (at for at, wound in enumerate(health.wounds) if wound.drain)
    return sorted(bleeding, key=lambda at: -health.wounds[at].drain)


def _plans(t: Translator, health: Health) -> list[Plan]:
    bleeding = worst_first(health)
    draining = [each for each in health.effects if each.drain]
    if health.dead or not (bleeding or draining):
        return []
    plans = [Plan([health], "line-1", t("timeline.nobody"))]
    if not bleeding:
        harmful = [each for each in draining if each.drain > 0]
        cured = replace(health, effects=tuple(e for e in health.effects if e not in harmful))
        label = t("own.plan-lift", n=len(harmful), names=[each.name for each in harmful])
        return [*plans, Plan([cured], "line-2", label)] if harmful else plans
    if len(bleeding) > 1:
        one_of_each = {health.wounds[at].severity: at for at in bleeding}
        for number, (severity, at) in enumerate(one_of_each.items(), 3):
            label = t("timeline.only", severity=severity)
            plans.append(Plan([health, *forecast(health, [at])], f"line-{number}", label))
    label = t("timeline.all" if len(bleeding) > 1 else "timeline.now")
    return [*plans, Plan([health, *forecast(health, bleeding)], "line-2", label)]


def timeline(t: Translator, health: Health, lived: Sequence[tuple[int, int]]) -> list[Block]:
    """The chart and its key. `lived` has (turns ended, body points) for each moment up to now."""
    plans, turn = _plans(t, health), lived[-1][0]
    if not plans and lived[0][0] == turn:
        return []
    ahead = max((plan.dies_in or plan.ends_in + 1 for plan in plans), default=0)
    if health.turns_left:
        ahead = min(ahead, FURTHEST * health.turns_left + len(health.wounds))
    corners = {each for plan in plans for each in plan.corners}
    samples = {*range(0, ahead, round_step(ahead, MOST_STOPS)), ahead}
    future = sorted(each for each in samples | corners if each <= ahead)

    readings = {
        at: t("timeline.was" if at else "timeline.start", turn=at, body=body) for at, body in lived
    }
    for each in future[1:]:
        bodies = " · ".join(t.number(plan.body(each)) for plan in plans)
        readings[turn + each] = t("timeline.will-be", turn=turn + each, bodies=bodies)
    series = {
        plan.mark: [
            (turn + each, plan.body(each)) for each in future if each <= (plan.dies_in or ahead)
        ]
        for plan in plans
    }
    chart = line_chart(
        t, (t("timeline.turn"), t("timer.body")), series | {"line-0": lived}, readings, turn
    )
    if not plans:
        return [chart]
    rows = [TableRow([plan.label, _outcome(t, plan, turn)], mark=plan.mark) for plan in plans]
    return [
        chart,
        Table(t("timeline.caption"), [t("timeline.plan"), t("timeline.outcome")], "lr", rows),
    ]


def _outcome(t: Translator, plan: Plan, turn: int) -> str:
    if plan.dies_in is None:
        return t("timeline.lives", body=plan.body(plan.ends_in))
    return t("timeline.dies", turn=turn + plan.dies_in)
