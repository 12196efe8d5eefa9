"""How a turn in play is drawn."""

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.fight.view import ending
from hqwidgets.panels.postquimeria import scene_view
from hqwidgets.panels.postquimeria.turn_form import Owner
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.fighters import DEEDS, Plan
from hqwidgets.resolver.postquimeria.prospects import prospect
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.tables import LIMBS
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui, sentence


def headline(t: Translator, fight: pq.Fight) -> Answer:
    """Where the turn has got to."""
    if fight.is_over:
        return ending(t, fight.fighters)
    stage = "revealed" if fight.position.revealed else "declaring"
    return Answer(t(f"plan.{stage}"), t("plan.turn", turn=fight.turn), t(f"plan.{stage}-hint"))


def stage(t: Translator, fight: pq.Fight) -> str:
    """The same in a few words."""
    now = "plan.revealed" if fight.position.revealed else "plan.declaring"
    return t("fight.over") if fight.is_over else f"{t('plan.turn', turn=fight.turn)} {t(now)}"


def summary(t: Translator, scene: Scene, fighter: pq.Fighter) -> str:
    """Wounds, conditions and the gap to the nearest enemy."""
    parts = [t("pq.wounds", n=fighter.wounds), scene_view.status(t, fighter)]
    for nearest in [] if fighter.dead else scene.enemies(fighter)[:1]:
        gap = fighter.distance_to(nearest)
        parts.append(t("plan.gap" if gap else "plan.no-gap", n=gap, whom=nearest.name))
    return " · ".join(filter(None, parts))


def cards(ui: Ui, panel: Owner) -> Block:
    """A card for each fighter."""
    fighters = panel.fight.fighters
    return Group("cards", [Group("card", card(ui, panel, each), each.name) for each in fighters])


def card(ui: Ui, panel: Owner, fighter: pq.Fighter) -> list[Block | None]:
    """How a fighter stands, the scores, and the plan in detail."""
    scene = panel.fight.position
    return [
        Note(summary(ui.t, scene, fighter)),
        _scores(ui.t, fighter),
        *_plan(ui, panel, scene.fighters.index(fighter), fighter),
    ]


def outlook(t: Translator, fight: pq.Fight, fighter: pq.Fighter) -> str:
    """The scores of a fighter's attack, and the chance that it kills."""
    if effect := fighter.stunned_by:
        return t("borne.stunned", name=effect.name)
    if odds := prospect(fight.position, fighter, fight.rules):
        return t("pq-seat.prospect", **vars(odds), chance=t.percent(odds.kills))
    return t("pq-seat.no-attack")


def _scores(t: Translator, fighter: pq.Fighter) -> Block | None:
    scores = {name: getattr(fighter, name) for name in ("weapon", "agility")}
    scores |= {"attack": fighter.score("attack"), "defence": fighter.score("defence")}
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
                ui.button("form.keep_plan", t("common.cancel")),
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


def typing_dice(ui: Ui, panel: Owner, *, is_main: bool = False) -> list[Block | None]:
    """The form for the real roll that the turn waits for."""
    t, form = ui.t, panel.form
    if form.rolling is None:
        return []
    title = scene_view.occasion(t, form.rolling.wanted)
    fighter = panel.fight.position.fighter(form.rolling.wanted.who)
    rest = ["everybody"] if fighter.side == PLAYERS else ["monsters", "everybody"]
    leaving = (ui.button("form.roll", t(f"pq-dock.roll-for-{left}"), left=left) for left in rest)
    return [
        plan_note(t, fighter.plan),
        form.real.form(ui.inside("form"), title, is_main=is_main),
        ui.buttons(ui.button("form.roll", t("timer.roll-it")), *leaving),
    ]


def racing(ui: Ui, panel: Owner, action: str) -> list[Block | None]:
    """The opposed roll, while one can be made."""
    t, scene = ui.t, panel.fight.position
    racers, waiting = panel.form.racers(scene), {each.name: each.name for each in scene.waiting}
    if not scene.revealed or scene.race or len(racers) <= 1:
        return []
    pickers = [
        ui.choice(f"form.{name}", t(f"plan.{name}"), {"": "–", **waiting}, style="menu")
        for name in ("runner", "rival")
    ]
    return [
        Group("fields", pickers) if len(waiting) > len(racers) else None,
        ui.buttons(ui.button(action, t("plan.race", names=t.listed(racers)))),
    ]


def controls(ui: Ui, panel: Owner) -> list[Block | None]:
    """The button that takes the turn to its next stage."""
    t, scene = ui.t, panel.fight.position
    if panel.form.rolling:
        return typing_dice(ui, panel)
    if panel.fight.is_over or not scene.fighters or panel.form.changing:
        return []
    if not scene.revealed:
        return [ui.buttons(move_button(ui, t("plan.reveal"), pq.moves.Reveal(), primary=True))]
    return [
        ui.buttons(ui.button("form.resolve", resolving(t, panel.fight), primary=True)),
        *racing(ui, panel, "form.race"),
        ui.toggle("real_dice", t("real-dice.open")),
    ]
