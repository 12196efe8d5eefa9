"""The figures of an open wound: what it drains, what a bandage saves, and fainting."""

from dataclasses import replace

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.timeline import MOST_STOPS, Plan, worst_first
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.panels.hq2.wound_timer_view import bearing, prognosis
from hqwidgets.resolver.hq2 import fainting_chance
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import SEVERITIES, after_turns, body_after, forecast, may_faint
from hqwidgets.ui.blocks import Answer, Button, Group, Key, Legend
from hqwidgets.ui.builder import Ui, View, in_columns
from hqwidgets.ui.charts import FULL_HEIGHT, line_chart, round_step, thousandths
from hqwidgets.ui.drawings import Column, Columns, Slice

COLUMNS = 8
ROLLS = 6  # a percentage needs a wider column


def with_undo(ui: Ui, timer: WoundTimer, main: Button) -> Group:
    """The figure's main button, and the way back."""
    return ui.buttons(main, ui.undo(timer.history))


def window(now: int, width: int = COLUMNS) -> range:
    """The numbers of the columns on show, which move along so as to keep one ahead of `now`."""
    start = max(0, now + 2 - width)
    return range(start, start + width)


def columns(t: Translator, title: str, unit: str, shown: list[Column]) -> Columns:
    """A chart that also reads as a sentence. The `unit` is a "turn", a "roll" or a "day"."""
    name = t(f"wound-figure.{unit}")
    values = "; ".join(f"{name.lower()} {each.tick}: {each.value}" for each in shown if each.value)
    return Columns(title, name, shown, f"{title} ({values}).")


def bleeding(ui: Ui, timer: WoundTimer) -> View:
    """Each turn cuts the same slice off the body points, down to a tombstone."""
    t, health = ui.t, timer.health
    turns = window(timer.turn)
    coming = range(timer.turn + 1, turns.stop)
    bodies = dict(timer.lived) | {at: body_after(health, at - timer.turn) for at in coming}
    top, shown = max(timer.total, *bodies.values()), []
    for turn in filter(bodies.__contains__, turns):
        body, before = bodies[turn], bodies.get(turn - 1, bodies[turn])
        slices = [
            Slice(thousandths(body, top), "life"),
            Slice(thousandths(max(0, before - body), top), "drained"),
        ]
        value, sign = t.number(body) if body else "", "tombstone" if before and not body else ""
        shown.append(Column(t.number(turn), value, slices, turn > timer.turn, sign))
    wounds = (
        ui.button(
            "inflict",
            t("wound-figure.add", severity=severity),
            name=t("timer.add", severity=severity),
            disabled=health.dead,
            severity=severity,
        )
        for severity in SEVERITIES
    )
    answer = prognosis(t, timer)
    if timer.dies_on and not health.effects:
        answer = replace(answer, detail=t("wound-figure.drain", drain=health.drain))
    keys = [Key(mark, t(f"wound-figure.{mark}")) for mark in ("life", "drained")]
    return in_columns(
        [with_undo(ui, timer, _end_turn(ui, timer)), ui.buttons(*wounds), answer],
        [columns(t, t("timer.body"), "turn", shown), Legend(keys)],
    )


def bandage(ui: Ui, timer: WoundTimer) -> View:
    """The line bends flat where the bandage goes on, and the fall that it spares stays in sight."""
    t, health, now, delay = ui.t, timer.health, timer.turn, timer.delay
    if (left := health.turns_left) is None or not health.drain:
        return [prognosis(t, timer)]
    waited = after_turns(health, delay)
    course = [waited, *([] if waited.dead else forecast(waited, worst_first(health)))]
    plan, start = Plan(course), min(delay, left)
    end = max(left + len(health.wounds), start + plan.ends_in)

    def body(turns: int) -> int:
        if turns <= delay:
            return body_after(health, turns)
        return plan.body(turns - delay)

    bends = range(start, start + len(course))
    corners = {*Plan([health]).corners, *(start + each for each in plan.corners), left - 1, end}
    stops = {*range(0, end, round_step(end, MOST_STOPS)), *corners}
    turns = sorted(each for each in stops if each <= end)
    last, survivor = (end if body(end) else start + plan.ends_in), body(end)
    lines = {
        "line-1": [(now + at, body_after(health, at)) for at in turns if at <= left],
        "line-saved": [(now + at, body(at)) for at in turns if at <= last],
    }
    pins = [(now + at, body(at), "bandage") for at in bends[:-1]]
    pins.append((now + (left if survivor else last), 0, "tombstone"))
    readings = {now + at: t("timeline.was", turn=now + at, body=body(at)) for at in turns}
    if survivor:
        detail = t("wound-figure.tied", lost=max(0, health.body - survivor), dies=now + left)
        answer = Answer(t("wound-figure.lives", body=survivor), detail=detail, tone="good")
    else:
        detail = t("wound-figure.too-late" if course[-1].dead else "own.no-bandage-helps")
        answer = Answer(t("timer.dies-on", turn=now + last), detail=detail, tone="bad")
    keys = [Key("line-saved", t("wound-figure.bandaged")), Key("line-1", t("wound-figure.open"))]
    chart = line_chart(t, (t("timeline.turn"), t("timer.body")), lines, readings, pins=pins)
    return in_columns(
        [
            ui.slider("delay", t("wound-figure.delay"), 0, left),
            answer,
            *bearing(ui, health),
            ui.note(t("wound-figure.if-passed")) if timer.rules.bandage_check else None,
        ],
        [replace(chart, hint=""), Legend(keys)],
    )


def fainting(ui: Ui, timer: WoundTimer) -> View:
    """The dice rolled so far, each over the chance of having fainted by then."""
    t, health, rolls = ui.t, timer.health, timer.fainting_rolls
    steps = (step for entry in timer.history for step in entry.steps if step.rule == Rule.FAINTING)
    rolled = [str(step.numbers["face"]) for step in steps if "face" in step.numbers]
    faces = dict(zip(range(rolls, 0, -1), reversed(rolled), strict=False))
    shown = []
    for roll in (at + 1 for at in window(rolls - 1, ROLLS)):
        chance = fainting_chance(roll)
        slices = [Slice(int(chance * FULL_HEIGHT), "chance")]
        shown.append(
            Column(t.number(roll), t.percent(chance), slices, roll > rolls, faces.get(roll, ""))
        )
    main = _end_turn(ui, timer)
    detail = t("wound-figure.last-die", face=faces[rolls]) if rolls in faces else ""
    if health.dead:
        answer = prognosis(t, timer)
    elif health.unconscious:
        main = ui.button("wake", t("wound-figure.wake"), primary=True)
        answer = Answer(t("wound-figure.fainted"), detail=detail, tone="bad")
    else:
        at_risk = timer.in_combat and may_faint(health, timer.rules)
        detail = (detail or t("wound-figure.one-face")) if at_risk else t("wound-figure.no-roll")
        answer = Answer(t("wound-figure.conscious"), detail=detail, tone="good")
    return in_columns(
        [with_undo(ui, timer, main), answer], [columns(t, t("wound-figure.by-then"), "roll", shown)]
    )


def _end_turn(ui: Ui, timer: WoundTimer) -> Button:
    label = ui.t("timer.next-turn", turn=timer.turn + 1)
    button = ui.button("next_turn", label, primary=True, disabled=timer.health.dead)
    return replace(button, repeats=True)


FIGURES = {"bleeding": bleeding, "bandage": bandage, "fainting": fainting}
