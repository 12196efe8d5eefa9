"""How a PostQuimeria encounter is drawn, for the GM and for the players."""

from typing import TYPE_CHECKING

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import view as fight_view
from hqwidgets.panels.postquimeria import scene_view, table_view, turn_view
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, WEAPONS
from hqwidgets.ui.blocks import Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui, sentence

if TYPE_CHECKING:
    from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter


def for_gm(ui: Ui, fight: "PostQuimeriaEncounter") -> list[Block | None]:
    """The plans, the next button and what came of it; then the log and the setting up."""
    t = ui.t
    outcome, details = fight_view.latest(ui, fight)

    def more(fighter: pq.Fighter) -> Block:
        if fight.draft and fight.editing == fighter.name:
            return _sheet(ui, fight, fight.draft)
        return ui.buttons(fight_view.edit_button(ui, fighter.name))

    options = [
        Note(t("fight.rules-about")),
        *(ui.switch(name) for name in ("turn_order", "tables", "edged_eleven")),
        table_view.no_own_tables(ui, fight.rules),
    ]
    return [
        fight_view.toolbar(ui, fight),
        turn_view.headline(t, fight.position) if fight.cast else Note(t("fight.empty")),
        turn_view.cards(ui, fight, more),
        *turn_view.controls(ui, fight),
        Group("stack", [outcome, *details]),
        _sheet(ui, fight, fight.draft) if fight.draft and not fight.editing else None,
        fight_view.adding(ui),
        fight_view.log(ui, fight),
        Fold(t("fight.rules"), options),
        *fight_view.setting_up(ui, fight, lambda each: described(t, each)),
    ]


def for_players(ui: Ui, fight: "PostQuimeriaEncounter") -> list[Block | None]:
    """Drawn from the scene that the players may know, and from nothing else."""
    t, scene = ui.t, fight.for_players(fight.position)
    outcome, details = fight_view.latest(ui, fight)
    cards = [
        Group(
            "card",
            [
                Note(turn_view.summary(t, scene, each)),
                turn_view.plan_note(t, each.plan) if each.plan.deeds and not each.dead else None,
            ],
            title=each.name,
        )
        for each in scene.fighters
    ]
    return [
        fight_view.toolbar(ui, fight),
        turn_view.headline(t, scene),
        Group("stack", [outcome, *details]),
        Group("cards", cards),
        fight_view.log(ui, fight),
    ]


def described(t: Translator, fighter: pq.Fighter) -> str:
    """A fighter in one line."""
    scores = {name: getattr(fighter, name) for name in ("weapon", "attack", "defence", "agility")}
    parts = (
        t("plan.scores", **scores),
        t("pq.wounds", n=fighter.wounds),
        scene_view.status(t, fighter),
    )
    return " · ".join(filter(None, parts))


def _sheet(ui: Ui, fight: "PostQuimeriaEncounter", draft: pq.Fighter) -> Block:
    t = ui.t

    def numbers(*names: str, signed: bool = True) -> Block:
        fields = (
            ui.number(f"draft.{name}", t(f"pq-sheet.{name}"), signed=signed) for name in names
        )
        return Group("fields", list(fields))

    tables = {
        at: table_view.table_name(t, table) if table else t("pq-sheet.weapons-table")
        for at, table in enumerate(fight.tables)
    }
    conditions = {each: sentence(t(f"condition.{each}")) for each in CONDITIONS}
    fields = [
        ui.choice("draft.weapon", t("pq.weapon"), ui.labels("weapon-type", WEAPONS)),
        numbers("attack", "defence", "agility", "resistance", "unarmed", "place"),
        numbers("wounds", *("shots", "fired") * (draft.weapon == "ranged"), signed=False),
        ui.choice("draft_table", t("pq-sheet.table"), tables, style="menu"),
        Fold(t("pq-sheet.see-table"), [table_view.listing(t, table)])
        if (table := fight.rules.latest(draft.table))
        else None,
        ui.choice("draft.conditions", t("pq.state"), conditions, style="many"),
        ui.toggle("draft.drawn", t("pq-sheet.drawn")),
        ui.toggle("draft.dead", t("timer.dead")),
    ]
    return fight_view.sheet(ui, fight, fields)
