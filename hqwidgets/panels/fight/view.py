"""The parts of the view that both encounters have: undo, the log, the sheet's frame, the roster."""

from collections.abc import Callable, Sequence
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.log import PAGE
from hqwidgets.panels.fight.roster import SIDES, Troupe
from hqwidgets.resolver.hq2.battle.state import PLAYERS
from hqwidgets.ui.blocks import Answer, Block, Button, Fold, Group, Steps
from hqwidgets.ui.builder import Ui

AnyFight = Troupe[Any]


def side_name(t: Translator, side: str) -> str:
    """One of the usual sides, or whatever it was called in Python."""
    return t(f"side.{side}") if side in SIDES else side


def toolbar(ui: Ui, fight: AnyFight) -> Block | None:
    """Undo, redo and the player view. The players get only the way back."""
    t = ui.t
    if fight.players_only:
        return None
    if fight.player_view:
        return Group("toolbar", [ui.button("show", t("fight.gm-view"), players=False)])
    buttons = ui.buttons(
        ui.button("undo", t("common.undo"), disabled=not fight.done),
        ui.button("redo", t("fight.redo"), disabled=fight.done == fight.length),
        ui.button("show", t("fight.player-view"), players=True),
    )
    return Group("toolbar", buttons.blocks)


def ending(t: Translator, cast: Sequence[Any]) -> Answer:
    """Who is left when it is over."""
    living = [each.name for each in cast if not each.dead]
    detail = t("fight.standing", names=t.listed(living)) if living else t("fight.nobody")
    return Answer(t("fight.over"), detail=detail)


def latest(ui: Ui, fight: AnyFight) -> tuple[Block, list[Block]]:
    """What has just happened: the outcome, which screen readers announce, and the details."""
    steps = fight.readable(fight.latest) if fight.latest else ()
    if not steps:
        return Answer("", detail=ui.t("fight.nothing-new")), []
    outcome, *details = narration.in_full(ui, steps)
    return outcome, details


def log(ui: Ui, fight: AnyFight) -> Block:
    """A page of the log, newest first, or the button that opens it."""
    t, end = ui.t, fight.page_end
    download = ui.button("download_log", t("log.download"), disabled=not fight.done, lang=t.lang)
    if not fight.page:
        opening = ui.button("turn_to", t("log.open"), disabled=not fight.done, end=fight.done)
        return Group("stack", [ui.buttons(opening, download)])
    entries: list[Block] = []
    for at, entry in enumerate(reversed(fight.page)):
        if steps := fight.readable(entry):
            number = "" if fight.player_view else f"{t.number(end - at)}. "
            notes = Steps(t("common.steps"), [narration.note(t, each) for each in steps])
            entries.append(Fold(number + narration.outcome(t, steps), [notes], informs=True))
    turning = ui.buttons(
        ui.button("turn_to", t("log.close"), end=0),
        ui.button("turn_to", t("log.newer"), disabled=end == fight.done, end=end + PAGE),
        ui.button("turn_to", t("log.older"), disabled=end <= PAGE, end=end - PAGE),
    )
    clear = None if fight.player_view else ui.button("clear_log", t("log.clear"))
    listed = Group("stack", entries or [ui.note(t("fight.nothing-new"))], title=t("log.title"))
    return Group("stack", [turning, listed, ui.buttons(download, clear)])


def sheet(ui: Ui, fight: AnyFight, fields: Sequence[Block | None]) -> Block:
    """The form for one fighter, round the game's own `fields`."""
    t = ui.t
    sides = {side: side_name(t, side) for side in (*SIDES, fight.draft.side)}
    blocks = [
        ui.text("draft.name", t("sheet.name")),
        Group(
            "fields",
            [
                ui.choice("draft.side", t("sheet.side"), sides, style="menu"),
                ui.number("place", t("sheet.place")),
            ],
        ),
        ui.toggle("draft.in_roster", t("sheet.in-roster")),
        *fields,
        ui.buttons(
            ui.button("save_sheet", t("sheet.save"), primary=True),
            ui.button("close_sheet", t("common.cancel")),
        ),
        ui.buttons(
            ui.button("copy_sheet", t("sheet.copy")),
            ui.button("dismiss_fighter", t("sheet.dismiss")),
        )
        if fight.editing
        else None,
    ]
    return Group("opened", blocks, title=fight.editing or t("sheet.new"))


def edit_button(ui: Ui, name: str) -> Button:
    """Opens a fighter's sheet."""
    return ui.button(
        "open_sheet", ui.t("sheet.edit"), name=ui.t("sheet.edit-who", who=name), who=name
    )


def adding(ui: Ui) -> Block:
    """The buttons that start a new sheet."""
    t = ui.t
    return ui.buttons(
        ui.button("new_sheet", t("sheet.add-hero"), side=PLAYERS, stem=t("board.new-heroes")),
        ui.button("new_sheet", t("sheet.add-enemy"), side="monsters", stem=t("sheet.enemy")),
    )


def setting_up(ui: Ui, fight: AnyFight, describe: Callable[[Any], str]) -> list[Block]:
    """The roster, a new fight, and files."""
    t, present = ui.t, {each.name for each in fight.cast}
    cards: list[Block] = []
    for each in fight.roster:
        who = each.name
        buttons = ui.buttons(
            ui.button("enlist", t("roster.enlist"), name=t("roster.enlist-who", who=who), who=who),
            ui.button("forget", t("roster.forget"), name=t("roster.forget-who", who=who), who=who),
        )
        last = ui.note(t("roster.present")) if who in present else buttons
        cards.append(Group("card", [ui.note(describe(each)), last], title=who))
    starting = ui.buttons(
        ui.button("new_fight", t("fight.with-party"), party=True),
        ui.button("new_fight", t("fight.with-nobody")),
        ui.button("new_fight", t("fight.with-sample"), sample=t.lang),
    )
    return [
        Fold(t("roster.title", n=len(cards)), [ui.note(t("roster.about")), Group("cards", cards)]),
        Fold(t("fight.new"), [ui.note(t("fight.new-about")), starting]),
        fight.file_controls(ui),
    ]
