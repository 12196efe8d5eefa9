"""The figures of getting better. A slider shows what would happen, and the whole tool does it."""

from collections.abc import Callable
from dataclasses import replace

from hqwidgets.figures.wounds import COLUMNS, columns, window, with_undo
from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.panels.hq2.wound_timer_view import prognosis, wound_name
from hqwidgets.resolver import InputError
from hqwidgets.resolver.hq2 import Health, healing
from hqwidgets.resolver.hq2.healing import HEALERS
from hqwidgets.ui.blocks import Answer, Key, Legend
from hqwidgets.ui.builder import Ui, View, in_columns
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import Column, Gauge, Slice

SAMPLE_POINTS = 30
MOST_POINTS = 80
MOST_WOUNDS = 2


def rest(ui: Ui, timer: WoundTimer) -> View:
    """Each day stacks a meal and a night on the body points, while the wound takes its own time."""
    t, health, days = ui.t, timer.health, timer.days
    slider = ui.slider("days", t("timer.days"), 1, COLUMNS - 1)
    after, refused = _tried(t, timer, WoundTimer.rest)
    if refused:
        return [slider, refused]

    def rested(days: int) -> Health:
        return healing.rest(health, days).health if days else health

    shown = []
    for day in window(days if days >= COLUMNS else 0):
        morning, night = rested(max(0, day - 1)), rested(day)
        eats = day and not (morning.fed_today or morning.unconscious)
        fed = healing.eat(morning).health if eats else morning
        slices = _slices(
            health.total,
            life=morning.body,
            regained=fed.body - morning.body,
            slept=night.body - fed.body,
        )
        shown.append(Column(t.number(day), t.number(night.body), slices, day > days))
    points = healing.natural_points(health)
    keys = [Key(mark, t(f"wound-figure.{mark}", points=points)) for mark in ("regained", "slept")]
    wounds = [
        _mending(t, health, at, "days", days) for at in range(len(health.wounds))[:MOST_WOUNDS]
    ]
    return in_columns(
        [slider, _recovery(t, health, after), *wounds],
        [columns(t, t("timer.body"), "day", shown), Legend(keys)],
    )


def magic(ui: Ui, timer: WoundTimer) -> View:
    """The same points fill two gauges: the body's, and one wound's."""
    timer = replace(timer, points=(points := timer.points or SAMPLE_POINTS))
    t, health = ui.t, timer.health
    slider = replace(ui, panel=timer).slider("points", t("timer.points"), 1, MOST_POINTS)
    after, refused = _tried(t, timer, WoundTimer.heal)
    if refused:
        return [slider, refused]
    wound = _mending(t, health, timer.toward, "healing", points) if health.wounds else None
    return in_columns([slider, _recovery(t, health, after)], [_body(t, health, after), wound])


def vials(ui: Ui, timer: WoundTimer) -> View:
    """The same vial heals or does nothing, according to who applies it and when."""
    t, health = ui.t, timer.health
    with_vial = replace(timer, remedy="vial", points=timer.points or SAMPLE_POINTS)
    after, refused = _tried(t, with_vial, WoundTimer.heal)
    cost = t("wound-figure.fee" if timer.healer == "hired" else "wound-figure.no-fee")
    controls: View = [
        ui.choice("healer", t("timer.healer"), ui.labels("healer", HEALERS)),
        ui.toggle("in_combat", t("timer.in-combat")),
    ]
    answer = refused or replace(_recovery(t, health, after), detail=cost)
    return in_columns(controls, [_body(t, health, after), answer])


def temple(ui: Ui, timer: WoundTimer) -> View:
    """One visit fills every gauge."""
    t, health = ui.t, timer.health
    if health.dead or _before(timer, "raised"):
        return death(ui, timer)
    before = _before(timer, "temple")
    visit = ui.button("visit_temple", t("timer.visit"), primary=True, disabled=bool(before))
    shown = before or health
    wounds = [
        _mending(t, shown, at, "healing", wound.kind.healing if before else 0)
        for at, wound in enumerate(shown.wounds[:MOST_WOUNDS])
    ]
    answer = _recovery(t, before, health) if before else prognosis(t, timer)
    return in_columns([with_undo(ui, timer, visit), answer], [_body(t, shown, health), *wounds])


def death(ui: Ui, timer: WoundTimer) -> View:
    """Whoever comes back has a shorter gauge to fill."""
    t, health = ui.t, timer.health
    if health.dead:
        total = timer.raised_total or timer.total - timer.total // 4
        returning = replace(ui, panel=replace(timer, raised_total=total))
        main = ui.button("raise_dead", t("wound-figure.raise"), primary=True, total=total)
        slider = returning.slider("raised_total", t("wound-figure.new-total"), 1, timer.total)
        answer, former = prognosis(t, timer), timer.total
    else:
        main, slider = ui.button("perish", t("timer.perish"), primary=True), None
        total, former = health.total, (_before(timer, "raised") or health).total
        answer = Answer(t("wound-figure.lives", body=health.body), tone="good")
        if total < former:
            answer = replace(answer, detail=t("wound-figure.diminished", n=former - total))
    slices = _slices(
        max(total, former), life=health.body, empty=total - health.body, forfeit=former - total
    )
    gauge = Gauge(t("timer.body"), t("timer.of", part=health.body, whole=total), slices)
    legend = Legend([Key("forfeit", t("wound-figure.forfeit"))]) if total < former else None
    return in_columns([with_undo(ui, timer, main), answer], [slider, gauge, legend])


def _tried(
    t: Translator, timer: WoundTimer, action: Callable[[WoundTimer], WoundTimer]
) -> tuple[Health, Answer | None]:
    """The health that an action would leave, and the reason if the rules do not allow it."""
    try:
        return action(timer).health, None
    except InputError as error:
        return timer.health, Answer(t("wound-figure.nothing"), detail=t.error(error), tone="bad")


def _before(timer: WoundTimer, kind: str) -> Health | None:
    """How things stood, if the last thing to happen was a step of that kind and it still holds."""
    last = timer.history[-1] if timer.history and timer.body == timer.total else None
    return last.health if last and any(step.kind == kind for step in last.steps) else None


def _slices(whole: int, **parts: int) -> list[Slice]:
    return [Slice(thousandths(max(0, part), whole), mark) for mark, part in parts.items()]


def _recovery(t: Translator, before: Health, after: Health) -> Answer:
    healed, left = len(before.wounds) - len(after.wounds), len(after.wounds)
    said = [
        t("wound-figure.healed", n=healed) if healed else "",
        t("wound-figure.unhealed", n=left) if left else "",
    ]
    result = t("wound-figure.recovers", before=before.body, body=after.body)
    return Answer(result, detail=" ".join(filter(None, said)), tone="good")


def _body(t: Translator, before: Health, after: Health) -> Gauge:
    slices = _slices(after.total, life=before.body, regained=after.body - before.body)
    return Gauge(t("timer.body"), t("timer.of", part=after.body, whole=after.total), slices)


def _mending(t: Translator, health: Health, at: int, road: str, more: int) -> Gauge:
    """How far `more` takes a wound along one road, "healing" or "days"."""
    had, needed = getattr(health.wounds[at], road), getattr(health.wounds[at].kind, road)
    part = min(needed, had + more)
    value = t(f"wound-figure.{'closed' if part == needed else road}", part=part, whole=needed)
    notches = needed if road == "days" else 1
    return Gauge(wound_name(t, health.wounds, at), value, _slices(needed, mended=part), notches)


FIGURES = {"rest": rest, "magic": magic, "vials": vials, "temple": temple, "death": death}
