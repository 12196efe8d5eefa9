"""The fields for a fighter's scores, which every HQ2 panel labels alike."""

from hqwidgets.resolver.hq2 import Fighter
from hqwidgets.resolver.hq2.die import SHIELDS
from hqwidgets.resolver.hq2.rule_ids import Rule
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
    "piercing": "own.piercing",
    "movement": "board.movement",
    "dodge": "board.dodge",
}


def numbers(ui: Ui, of: str, *paths: str) -> Block:
    """A row of scores, at those paths from `of`."""
    labels = {f"{of}.{path}".lstrip("."): _LABELS[path.split(".")[-1]] for path in paths}
    return Group("fields", [ui.number(path, ui.t(label)) for path, label in labels.items()])


def left_out(ui: Ui, *fighters: Fighter) -> Block | None:
    """Names whatever the characters behind those scores had that an example does not follow."""
    if not (names := list(dict.fromkeys(name for each in fighters for name in each.uncounted))):
        return None
    text = ui.t("own.scores-alone", names=ui.t.listed(names))
    return ui.note(text, tone="notice", rule=Rule.OWN_EFFECTS)


def shield(ui: Ui, of: str) -> Block:
    """The colour that blocks for the fighter at `of`."""
    options = ui.labels("roller", SHIELDS)
    return ui.choice(f"{of}.shield", ui.t("early.shield"), options, faces=True)
