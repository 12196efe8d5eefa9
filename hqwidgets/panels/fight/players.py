"""What the players see of a fight, in either game."""

from typing import Any

from hqwidgets.ui.blocks import Block, Button
from hqwidgets.ui.builder import Ui


def openers(ui: Ui, _: Any) -> list[Button]:
    """The menu's ways to show a `KeptFight` to the players."""
    return [ui.button("show", ui.t("fight.player-view"), players=True)]


def view(ui: Ui, known: Any) -> list[Block | None]:
    """A veiled `KeptFight`, with the way back if there is one."""
    back = ui.button("show", ui.t("fight.gm-view"), players=False)
    return [
        None if known.players_only else ui.buttons(back),
        *known.for_players(ui),
        known.page.view(ui, is_empty=not known.heard, done=None),
    ]
