"""The fields for a fighter's scores, which every HQ2 panel labels alike."""

from hqwidgets.resolver.hq2.die import SHIELDS
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui

_LABELS = {
    "attack": "roller.attack",
    "defence": "roller.defence",
    "body": "timer.body",
    "attacks_per_turn": "turn.attacks",
    "skull_value": "roller.skull-value",
    "extra_skulls": "roller.extra-skulls",
    "doublings": "roller.doublings",
    "movement": "board.movement",
    "dodge": "board.dodge",
}


def numbers(ui: Ui, of: str, *paths: str) -> Block:
    """A row of scores, at those paths from `of`."""
    labels = {f"{of}.{path}".lstrip("."): _LABELS[path.split(".")[-1]] for path in paths}
    return Group("fields", [ui.number(path, ui.t(label)) for path, label in labels.items()])


def shield(ui: Ui, of: str) -> Block:
    """The colour that blocks for the fighter at `of`."""
    options = ui.labels("roller", SHIELDS)
    return ui.choice(f"{of}.shield", ui.t("early.shield"), options, faces=True)
