"""How a turn in play is drawn."""

from collections.abc import Callable

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import view as fight_view
from hqwidgets.panels.postquimeria import scene_view
from hqwidgets.panels.postquimeria.turn_play import TurnPlay
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.fighters import DEEDS, Plan
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.tables import LIMBS
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui, sentence


def is_over(scene: Scene) -> bool:
    """Whether someone has fallen, and at most one side is left."""
    standing = {each.side for each in scene.fighters if not each.dead}
    return len(standing) <= 1 and any(each.dead for each in scene.fighters)


def headline(t: Translator, scene: Scene) -> Answer:
    """Where the turn has got to."""
    if is_over(scene):
        return fight_view.ending(t, scene.fighters)
    stage = "revealed" if scene.revealed else "declaring"
    return Answer(t(f"plan.{stage}"), t("plan.turn", turn=scene.turn), t(f"plan.{stage}-hint"))


def summary(t: Translator, scene: Scene, fighter: pq.Fighter) -> str:
    """Wounds, conditions and the gap to the nearest enemy."""
    parts = [t("pq.wounds", n=fighter.wounds), scene_view.status(t, fighter)]
    for nearest in [] if fighter.dead else scene.enemies(fighter)[:1]:
        gap = fighter.distance_to(nearest)
        parts.append(t("plan.gap" if gap else "plan.no-gap", n=gap, whom=nearest.name))
    return " · ".join(filter(None, parts))


def cards(
    ui: Ui, panel: TurnPlay, more: Callable[[pq.Fighter], Block | None] = lambda _: None
) -> Block:
    """A card for each fighter, with the plan and whatever `more` adds."""
    scene = panel.position
    return Group(
        "cards",
        [
            Group(
                "card",
                [
                    Note(summary(ui.t, scene, each)),
                    _scores(ui.t, each),
                    *_plan(ui, panel, at, each),
                    more(each),
                ],
                title=each.name,
            )
            for at, each in enumerate(scene.fighters)
        ],
    )


def _scores(t: Translator, fighter: pq.Fighter) -> Block | None:
    scores = {name: getattr(fighter, name) for name in ("weapon", "attack", "defence", "agility")}
    return None if fighter.dead else Note(t("plan.scores", **scores))


def _plan(ui: Ui, panel: TurnPlay, at: int, fighter: pq.Fighter) -> list[Block | None]:
    t, scene, plan = ui.t, panel.position, fighter.plan
    if fighter.dead or fighter.played or is_over(scene):
        return []
    if "held" in fighter.conditions:
        return [ui.note(t("plan.held"), tone="notice", rule=Rule.CONDITIONS)]
    if not scene.revealed:
        return _plan_fields(ui, scene, fighter, plan, f"position.fighters.{at}.plan")
    if panel.changing == fighter.name and panel.new_plan:
        return [
            *_plan_fields(ui, scene, fighter, panel.new_plan, "new_plan"),
            ui.buttons(
                ui.button("change", t("plan.take"), primary=True),
                ui.button("close_typed", t("common.cancel")),
            ),
        ]
    name = t("plan.change-for", who=fighter.name)
    return [
        plan_note(t, plan),
        ui.buttons(ui.button("open_change", t("plan.change"), name=name, who=fighter.name)),
    ]


def plan_note(t: Translator, plan: Plan) -> Note:
    """A plan in one line."""
    marks = [t(f"pq.{name}") for name in ("advantage", "disadvantage") if getattr(plan, name)]
    marks += [t("plan.forcing", force=plan.force)] if plan.force else []
    told = sentence(t("plan.told", deeds=plan.deeds or ["nothing"]))
    aim = [t("plan.at", whom=plan.target)] if plan.target else []
    return Note(" · ".join([told, *aim, *marks]), tone="notice")


def _plan_fields(
    ui: Ui, scene: Scene, fighter: pq.Fighter, plan: Plan, path: str
) -> list[Block | None]:
    t, late = ui.t, scene.revealed
    deeds = {deed: sentence(t(f"deed.{deed}")) for deed in DEEDS}
    others = {
        each.name: each.name for each in scene.fighters if each is not fighter and not each.dead
    }
    limbs = {None: t("pq.any-limb"), **ui.labels("limb", LIMBS)}
    checked = {"power", "skill", "throw"}.intersection(plan.deeds)
    disadvantage = ui.toggle(f"{path}.disadvantage", t("plan.late" if late else "pq.disadvantage"))
    options = [
        ui.toggle(f"{path}.advantage", t("pq.advantage")),
        None if late else disadvantage,
        ui.number(f"{path}.force", t("pq.force")),
        ui.choice(f"{path}.limb", t("pq.which-limb"), limbs, style="menu") if plan.force else None,
    ]
    return [
        Group(
            "fields",
            [
                ui.choice(f"{path}.{n}", t(f"plan.{n}"), deeds, style="menu")
                for n in ("first", "second")
            ],
        ),
        ui.pick(f"{path}.target", t("board.target"), others)
        if others and list(others) != [plan.target]
        else None,
        ui.number(f"{path}.modifier", t("plan.modifier"), signed=True) if checked else None,
        disadvantage if late else None,
        Fold(t("plan.options"), options),
    ]


def controls(ui: Ui, panel: TurnPlay) -> list[Block | None]:
    """The button that takes the turn to its next stage."""
    t, scene = ui.t, panel.position
    if panel.rolling:
        return [
            plan_note(t, scene.fighter(panel.rolling.wanted.who).plan),
            panel.typed_form(ui, scene_view.occasion(t, panel.rolling.wanted)),
            ui.buttons(ui.button("roll", t("timer.roll-it"))),
        ]
    if is_over(scene) or not scene.fighters or panel.changing:
        return []
    if not scene.revealed:
        return [ui.buttons(ui.button("reveal", t("plan.reveal"), primary=True))]
    waiting = {each.name: each.name for each in scene.fighters if not (each.dead or each.played)}
    up, racers = scene.up_next(panel.rules), panel.racers
    label = t("plan.resolve-one", who=up[0]) if len(up) == 1 else t("plan.resolve")
    may_race = len(racers) > 1 and not scene.race
    pickers = [
        ui.choice(name, t(f"plan.{name}"), {"": "–", **waiting}, style="menu")
        for name in ("runner", "rival")
    ]
    race = ui.button("race", t("plan.race", names=t.listed(racers))) if may_race else None
    return [
        ui.buttons(ui.button("resolve", label, primary=True), race),
        Group("fields", pickers) if may_race and len(waiting) > len(racers) else None,
        ui.toggle("real_dice", t("real-dice.open")),
    ]
