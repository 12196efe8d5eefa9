"""How a turn in play is drawn."""

from collections.abc import Callable

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.fight.view import ending
from hqwidgets.panels.postquimeria import scene_view
from hqwidgets.panels.postquimeria.turn_form import Owner
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.fighters import DEEDS, Plan
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.tables import LIMBS
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui, sentence


def headline(t: Translator, fight: pq.Fight) -> Answer:
    """Where the turn has got to."""
    if fight.is_over:
        return ending(t, fight.fighters)
    stage = "revealed" if fight.position.revealed else "declaring"
    return Answer(t(f"plan.{stage}"), t("plan.turn", turn=fight.turn), t(f"plan.{stage}-hint"))


def summary(t: Translator, scene: Scene, fighter: pq.Fighter) -> str:
    """Wounds, conditions and the gap to the nearest enemy."""
    parts = [t("pq.wounds", n=fighter.wounds), scene_view.status(t, fighter)]
    for nearest in [] if fighter.dead else scene.enemies(fighter)[:1]:
        gap = fighter.distance_to(nearest)
        parts.append(t("plan.gap" if gap else "plan.no-gap", n=gap, whom=nearest.name))
    return " · ".join(filter(None, parts))


def cards(
    ui: Ui, panel: Owner, more: Callable[[pq.Fighter], Block | None] = lambda _: None
) -> Block:
    """A card for each fighter, with the plan and whatever `more` adds."""
    scene = panel.fight.position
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


def _plan(ui: Ui, panel: Owner, at: int, fighter: pq.Fighter) -> list[Block | None]:
    t, scene, plan = ui.t, panel.fight.position, fighter.plan
    if fighter.dead or fighter.played or panel.fight.is_over:
        return []
    if "held" in fighter.conditions:
        return [ui.note(t("plan.held"), tone="notice", rule=Rule.CONDITIONS)]
    if not scene.revealed:
        return _plan_fields(ui, scene, fighter, plan, f"position.fighters.{at}.plan")
    if panel.form.changing == fighter.name and panel.form.new_plan:
        return [
            *_plan_fields(ui, scene, fighter, panel.form.new_plan, "form.new_plan"),
            ui.buttons(
                ui.button("form.change", t("plan.take"), primary=True),
                ui.button("form.close", t("common.cancel")),
            ),
        ]
    name = t("plan.change-for", who=fighter.name)
    return [
        plan_note(t, plan),
        ui.buttons(ui.button("form.open_change", t("plan.change"), name=name, who=fighter.name)),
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


def resolving(t: Translator, fight: pq.Fight) -> str:
    """The label of the button that carries out the next plans."""
    up = fight.position.up_next(fight.rules)
    return t("plan.resolve-one", who=up[0]) if len(up) == 1 else t("plan.resolve")


def controls(ui: Ui, panel: Owner) -> list[Block | None]:
    """The button that takes the turn to its next stage."""
    t, scene = ui.t, panel.fight.position
    if panel.form.rolling:
        return [
            plan_note(t, scene.fighter(panel.form.rolling.wanted.who).plan),
            panel.form.real.form(
                ui.inside("form"), scene_view.occasion(t, panel.form.rolling.wanted)
            ),
            ui.buttons(ui.button("form.roll", t("timer.roll-it"))),
        ]
    if panel.fight.is_over or not scene.fighters or panel.form.changing:
        return []
    if not scene.revealed:
        return [ui.buttons(move_button(ui, t("plan.reveal"), pq.moves.Reveal(), primary=True))]
    waiting = {each.name: each.name for each in scene.fighters if not (each.dead or each.played)}
    label, racers = resolving(t, panel.fight), panel.form.racers(scene)
    may_race = len(racers) > 1 and not scene.race
    pickers = [
        ui.choice(f"form.{name}", t(f"plan.{name}"), {"": "–", **waiting}, style="menu")
        for name in ("runner", "rival")
    ]
    race = ui.button("form.race", t("plan.race", names=t.listed(racers))) if may_race else None
    return [
        ui.buttons(ui.button("form.resolve", label, primary=True), race),
        Group("fields", pickers) if may_race and len(waiting) > len(racers) else None,
        ui.toggle("real_dice", t("real-dice.open")),
    ]
