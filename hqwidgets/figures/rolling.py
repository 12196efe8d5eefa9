"""What the figures of combat dice have in common."""

from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.ui.blocks import Answer, Block, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.drawings import Pairing

MOST_PAIRED = 120


def roll_button(ui: Ui) -> Block:
    """The figure's main button."""
    return ui.buttons(ui.button("roll", ui.t("figure.roll"), primary=True))


def unrolled(t: Translator) -> Block:
    """What stands in for the dice until there are some."""
    return Answer("", detail=t("roller.unrolled"))


def pairing(description: str, upper: str, lower: str, surplus: str, **more: Any) -> Block:
    """The faces in pairs or, if there are too many to tell apart, the sum in words."""
    if max(len(upper), len(lower)) > MOST_PAIRED:
        return Note(description, lead=more.get("title", ""))
    return Pairing(description, upper, lower, surplus, **more)
