"""The table with whatever is open over it, and the drawers that are the same in both games."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hqwidgets.panels.fight import arrival, bearing, narration, players, screen
from hqwidgets.panels.fight.difficulty import Difficulty
from hqwidgets.panels.fight.roster import named
from hqwidgets.panels.fight.screen import Drawer, Spread, opener
from hqwidgets.panels.fight.sheet import edit_button
from hqwidgets.ui.blocks import Block, Group, Note
from hqwidgets.ui.builder import Ui


def view(ui: Ui, kept: Any) -> list[Block | None]:
    """The game master's view of a `KeptFight`. A sheet or the log covers any drawer."""
    t, log, spread = ui.t, kept.log, kept.for_gm(ui)
    spread = replace(spread, controls=[_older_sheets(ui, kept), *spread.controls])
    if not kept.is_begun:
        spread = _with_difficulty(spread, Difficulty.at_table(ui), kept.roster.drawers(ui)["add"])
    name = kept.name or t(f"fight.{kept.game.name}")
    tv = [] if kept.screen.drawer == "menu" else players.second_window(ui, kept)
    table = kept.screen.table(ui, name, spread, log, tv)
    if spread.sheet:
        return [table, spread.sheet]
    if kept.page.number:
        entries = kept.page.view(ui, is_empty=False, done=log.done)
        return [table, screen.over(ui, t("drawer.log"), "turn_to", [entries], page=0)]
    return [table, kept.screen.over(ui, _drawers(ui, kept, spread))]


def _with_difficulty(spread: Spread, difficulty: Difficulty, adding: Drawer) -> Spread:
    """In the dock, under the last fighter, and above whoever may be added."""
    brief = difficulty.in_brief()
    drawers = {
        "fair": difficulty.fair,
        "add": lambda: [brief, *adding()],
    }
    return replace(
        spread,
        gauge=difficulty.button(),
        seats=[*spread.seats, brief if difficulty.fight else None],
        drawers={**spread.drawers, **drawers},
    )


def _older_sheets(ui: Ui, kept: Any) -> Block | None:
    """Playing on with them would split the party's record from the fight's."""
    names = [each.name for each in arrival.outdated(kept.roster.party, kept.fight.fighters)]
    if not names or kept.keeps_sheets or kept.fight.is_over:
        return None
    warning = Note(ui.t("fights.outdated", names=ui.t.listed(names), n=len(names)), tone="notice")
    update = ui.button("catch_up", ui.t("fights.catch-up"))
    decline = ui.button("stay_behind", ui.t("fights.stay-behind"))
    return Group("stack", [warning, Group("menu", [update, decline])])


def _drawers(ui: Ui, kept: Any, spread: Spread) -> dict[str, Drawer]:
    t, log = ui.t, kept.log
    open_log = ui.button("turn_to", t("drawer.log"), disabled=not log.done, page=1)
    drawers: dict[str, Drawer] = {
        "menu": lambda: screen.menu(ui, drawers, open_log, *players.openers(ui, kept)),
        "difficulty": lambda: Difficulty.at_table(ui).drawer(),
        "fights": lambda: kept.fights.view(ui),
        "file": lambda: kept.file.view(ui.inside("file")),
        "latest": lambda: [*narration.in_full(ui, kept.told.steps), ui.buttons(open_log)],
        **kept.roster.drawers(ui),
        **spread.drawers,
    }
    if kept.screen.about not in ("", *(each.name for each in kept.fight.fighters)):
        return {}
    who = [kept.screen.about] if kept.screen.about else spread.patients
    return drawers | {
        "fighter": lambda: _card(ui, kept.screen.about, spread),
        "effects": lambda: bearing.drawer(ui, who),
    }


def _card(ui: Ui, who: str, spread: Spread) -> Sequence[Block | None]:
    fighter = named(who, ui.panel.fight.fighters)
    effects = None if fighter.dead else opener(ui, "effects", who)
    return [
        *spread.drawers.get("fighter", list)(),
        *bearing.on_the_card(ui, fighter),
        ui.text("screen.note", ui.t("screen.note")),
        ui.buttons(edit_button(ui.inside("sheet"), who), effects),
    ]
