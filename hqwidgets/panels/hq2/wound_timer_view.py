"""How the wound timer is drawn: the character and the controls, beside the timeline."""

from dataclasses import replace

from hqwidgets.locales import Translator
from hqwidgets.panels.effects import choosing, wording
from hqwidgets.panels.hq2.timeline import Plan, timeline
from hqwidgets.panels.hq2.wound_timer_state import DIE_OPTIONS, TOPICS, TimerState
from hqwidgets.resolver.hq2 import Effect, Health, Wound, fainting_chance
from hqwidgets.resolver.hq2.healing import HEALERS, REMEDIES, natural_points
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import SEVERITIES, may_faint
from hqwidgets.ui import history
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Stat, Stats
from hqwidgets.ui.builder import Ui, in_columns
from hqwidgets.ui.charts import meter


def view(timer: TimerState, ui: Ui) -> list[Block | None]:
    """The whole view."""
    t, health = ui.t, timer.health
    entries = [entry.steps for entry in timer.history]
    controls = {"bleeding": _bleeding, "magic": _magic, "rest": _rest, "temple": _temple}[
        timer.topic
    ]
    left = [
        prognosis(t, timer),
        meter(t, t("timer.body"), health.body, health.total, "bad"),
        *(
            []
            if health.dead
            else [ui.choice("topic", t("timer.topic"), ui.labels("timer", TOPICS))]
        ),
        *(_raising(ui, timer) if health.dead else controls(ui, timer)),
        history.latest(ui, entries),
    ]
    right = [
        *timeline(t, health, timer.lived),
        _fainting(t, timer),
        *(_progress(t, timer.wounds, at) for at in range(len(timer.wounds))),
        *bearing(ui, health),
    ]
    return [
        *in_columns(left, right),
        None if health.dead else Fold(t("timer.harm"), _harm(ui)),
        Fold(t("timer.character"), _character(ui, timer)),
        history.earlier(ui, entries),
    ]


def prognosis(t: Translator, timer: TimerState) -> Answer:
    """What becomes of the character if nobody helps."""
    health = timer.health
    if health.dead:
        return Answer(t("timer.dead"), detail=t("timer.dead-detail"), tone="bad")
    state = t("timer.unconscious") if health.unconscious else ""
    if health.effects:
        return replace(_under_effects(t, timer), working=state)
    if timer.dies_on is None:
        detail = t(
            "timer.wounds-left" if health.wounds else "timer.no-wounds", n=len(health.wounds)
        )
        return Answer(t("timer.stable"), state, detail, "good")
    detail = t("timer.if-nobody-helps", drain=health.drain, turn=timer.turn + 1)
    return Answer(t("timer.dies-on", turn=timer.dies_on), state, detail, "bad")


def _under_effects(t: Translator, timer: TimerState) -> Answer:
    health, plan = timer.health, Plan([timer.health])
    toll = "gains" if health.toll < 0 else "loses" if health.toll else "holds"
    names = t.listed([_named(t, each) for each in health.effects])
    detail = t(f"own.timer-{toll}", names=names, turn=timer.turn + 1, n=abs(health.toll))
    if timer.dies_on:
        return Answer(t("timer.dies-on", turn=timer.dies_on), detail=detail, tone="bad")
    lives = t("wound-figure.lives", body=plan.body(plan.ends_in))
    return Answer(lives, detail=detail, tone="good")


def _named(t: Translator, effect: Effect) -> str:
    return t("own.turns-left", name=effect.name, n=effect.turns) if effect.turns else effect.name


def bearing(ui: Ui, health: Health) -> list[Block]:
    """What each of the character's effects does."""
    if health.dead:
        return []
    return [
        ui.note(wording.sentence(ui.t, each), lead=f"{each.name}.", rule=Rule.OWN_EFFECTS)
        for each in health.effects
    ]


def wound_name(t: Translator, wounds: tuple[Wound, ...], at: int) -> str:
    """Wounds of the same kind are numbered."""
    twins = [each for each, wound in enumerate(wounds) if wound.severity == wounds[at].severity]
    name = t(f"effect.{wounds[at].severity}-wound")
    return f"{name} {twins.index(at) + 1}" if len(twins) > 1 else name


def _with_undo(ui: Ui, timer: TimerState, action: str, label: str) -> Block:
    undo = ui.undo(timer.history)
    return ui.buttons(ui.button(action, label, primary=True), undo)


def _bleeding(ui: Ui, timer: TimerState) -> list[Block | None]:
    t, health = ui.t, timer.health
    who = t("timer.ally" if timer.by_ally else "timer.victim")
    bandages = []
    for at, wound in enumerate(health.wounds):
        label = t("timer.bandage", who=who, name=wound_name(t, health.wounds, at).lower())
        if not wound.bandaged and timer.rules.bandage_check:
            passed = ui.button("bandage", t("timer.passed"), wound=at, passed=True)
            failed = ui.button("bandage", t("timer.failed"), wound=at, passed=False)
            named = (replace(each, name=f"{label}. {each.label}") for each in (passed, failed))
            bandages.append(Group("stack", [ui.note(label), ui.buttons(*named)]))
        elif not wound.bandaged:
            bandages.append(ui.buttons(ui.button("bandage", label, wound=at)))
    dice = {"roll": t("timer.roll-it")} | ui.labels("face", DIE_OPTIONS[1:])
    rolls = timer.in_combat and may_faint(health, timer.rules)
    return [
        _with_undo(ui, timer, "next_turn", t("timer.next-turn", turn=timer.turn + 1)),
        *bandages,
        ui.toggle("by_ally", t("timer.by-ally")) if bandages else None,
        ui.buttons(ui.button("wake", t("timer.wake"))) if health.unconscious else None,
        ui.choice("die", t("timer.die"), dice, style="menu") if rolls else None,
    ]


def _magic(ui: Ui, timer: TimerState) -> list[Block | None]:
    t = ui.t
    wounds = {at: wound_name(t, timer.wounds, at) for at in range(len(timer.wounds))}
    fields = [
        ui.number("points", t("timer.points")),
        ui.choice("toward", t("timer.toward"), wounds, style="menu") if wounds else None,
    ]
    vial = [
        ui.choice("healer", t("timer.healer"), ui.labels("healer", HEALERS)),
        ui.toggle("in_combat", t("timer.in-combat")),
    ]
    return [
        ui.choice("remedy", t("timer.remedy"), ui.labels("remedy", REMEDIES)),
        Group("fields", fields),
        *(vial if timer.remedy == "vial" else []),
        _with_undo(ui, timer, "heal", t("timer.heal")),
    ]


def _rest(ui: Ui, timer: TimerState) -> list[Block | None]:
    t, points = ui.t, natural_points(timer.health)
    return [
        ui.note(t("timer.natural", total=timer.total, points=points), rule=Rule.NATURAL_HEALING),
        ui.toggle("in_combat", t("timer.in-combat")),
        ui.buttons(
            ui.button("eat", t("timer.meal", points=points), complete=True),
            ui.button("eat", t("timer.snack"), complete=False),
        ),
        ui.buttons(
            ui.button("sleep", t("timer.night", points=points), unbroken=True),
            ui.button("sleep", t("timer.broken-night"), unbroken=False),
        ),
        ui.note(t("timer.only-rest-mends"), rule=Rule.WOUNDS) if timer.wounds else None,
        ui.number("days", t("timer.days")),
        _with_undo(ui, timer, "rest", t("timer.rest-for", n=timer.days)),
    ]


def _temple(ui: Ui, timer: TimerState) -> list[Block | None]:
    t = ui.t
    return [
        ui.toggle("in_combat", t("timer.in-combat")),
        _with_undo(ui, timer, "visit_temple", t("timer.visit")),
    ]


def _harm(ui: Ui) -> list[Block | None]:
    t = ui.t
    buttons = ui.buttons(ui.button("hurt", t("timer.hurt")), ui.button("perish", t("timer.perish")))
    return [ui.number("damage", t("timer.damage")), buttons]


def _raising(ui: Ui, timer: TimerState) -> list[Block | None]:
    return [
        ui.number("raised_total", ui.t("timer.raised-total")),
        _with_undo(ui, timer, "raise_dead", ui.t("timer.raise")),
    ]


def _fainting(t: Translator, timer: TimerState) -> Block | None:
    rolls, rolls_again = (
        timer.fainting_rolls,
        timer.in_combat and may_faint(timer.health, timer.rules),
    )
    stats = (
        [Stat(t("timer.fainted-so-far", n=rolls), t.percent(fainting_chance(rolls)))]
        if rolls
        else []
    )
    if rolls_again:
        stats.append(
            Stat(t("timer.fainted-next", n=rolls + 1), t.percent(fainting_chance(rolls + 1)))
        )
    return Stats(stats) if stats else None


def _progress(t: Translator, wounds: tuple[Wound, ...], at: int) -> Block:
    """How far one wound is from healed, by either road."""
    wound = wounds[at]
    state = t("timer.bandaged") if wound.bandaged else t("timer.bleeds", drain=wound.drain)
    roads = (("healing", wound.healing, wound.kind.healing), ("days", wound.days, wound.kind.days))
    meters = [meter(t, t(f"timer.{road}-had"), had, needed, "good") for road, had, needed in roads]
    return Group("card", [Group("fields", meters)], title=f"{wound_name(t, wounds, at)} · {state}")


def _character(ui: Ui, timer: TimerState) -> list[Block | None]:
    t = ui.t
    add = [
        ui.button("inflict", t("timer.add", severity=each), severity=each) for each in SEVERITIES
    ]
    remove = [
        ui.button(
            "strike_off", t("timer.remove", name=wound_name(t, timer.wounds, at).lower()), wound=at
        )
        for at in range(len(timer.wounds))
    ]
    return [
        Group(
            "fields", [ui.number("total", t("timer.total")), ui.number("body", t("timer.current"))]
        ),
        ui.buttons(*add),
        ui.buttons(*remove) if remove else None,
        None
        if timer.health.dead
        else choosing.effect(ui, "effects", t("own.effects"), timer.rules),
        ui.switch("bandage_check"),
        ui.switch("fainting_until"),
    ]
