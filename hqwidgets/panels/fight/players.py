"""What the players see of a fight, in either game."""

from collections.abc import Sequence
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.resolver import Step
from hqwidgets.ui.blocks import Answer, Block, Button, Group, Link, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.html import as_html
from hqwidgets.ui.table import Seat

PAGES = {"hq2": "players-hq2", "postquimeria": "players-pq"}
# A story that is longer than this as HTML is set smaller, since nobody can scroll a TV.
LONG_STORY = 600


def openers(ui: Ui, kept: Any) -> list[Button | Link]:
    """The menu's ways to show a `KeptFight` to the players."""
    return [ui.button("show", ui.t("fight.player-view"), players=True), *second_window(ui, kept)]


def second_window(ui: Ui, kept: Any) -> list[Button | Link]:
    """Whether the players' screen has the fight, and the way to open it. Only the site has one."""
    if ui.errands is None:
        return []
    link = Link(ui.t("players.screen"), ui.t("players.opens"), PAGES[kept.game.name])
    return [_switch(ui, kept), link]


def reminder(ui: Ui, kept: Any) -> Button | None:
    """The way to show a fight that the players' screen is waiting for."""
    is_awaited = ui.errands is not None and not (kept.is_shown or kept.is_begun)
    return _switch(ui, kept) if is_awaited else None


def _switch(ui: Ui, kept: Any) -> Button:
    label = ui.t("players.hide" if kept.is_shown else "players.show")
    return ui.button("put_on_screen", label, shown=not kept.is_shown)


def since(t: Translator, later: Sequence[Sequence[Step]]) -> list[Block]:
    """A line for each thing that has happened while a roll stays on show, newest first."""
    return [Note(narration.outcome(t, each), tone="notice") for each in later]


def view(ui: Ui, known: Any) -> list[Block | None]:
    """A veiled `KeptFight` in the GM's own window, with the way back if there is one."""
    back = ui.button("show", ui.t("fight.gm-view"), players=False)
    return [
        None if known.players_only else ui.buttons(back),
        *known.for_players(ui),
        known.page.view(ui, is_empty=not known.heard, done=None),
    ]


def laid_out(
    t: Translator,
    headline: Block,
    seats: Sequence[Seat],
    story: Sequence[Block],
    *,
    board: Sequence[Block | None] = (),
    distances: Block | None = None,
) -> list[Block | None]:
    """One screenful, with no control and no link: the board, the two sides, the story and dice."""
    if not seats:
        return [Answer(t("players.no-fight"), detail=t("players.will-follow"))]
    enemies = [each for each in seats if "enemy" in each.marks.split()]
    heroes = [each for each in seats if each not in enemies]
    sides = [Group("stack", each) for each in (heroes, enemies) if each]
    is_long = len(as_html(story)) > LONG_STORY
    parts = [
        headline,
        Group("scene", board) if board else None,
        Group("sides", [distances, *sides]),
        Group("long-story" if is_long else "story", story),
    ]
    return [Group("audience", parts)]
