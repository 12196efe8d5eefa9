"""The figures of a roll of combat dice."""

from hqwidgets.panels.hq2 import blow_view
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.ui.blocks import Answer, Block, Group
from hqwidgets.ui.builder import Ui

MOST_DICE = 60


def damage(ui: Ui, roller: DiceRoller) -> list[Block | None]:
    """Each shield strikes out a skull, and the skulls that are left are the damage."""
    t, blows = ui.t, roller.turn.blows
    shown: list[Block] = [Answer("", detail=t("roller.unrolled"))]
    for blow in blows[:1]:
        answer = Answer(blow_view.result(t, blow), blow_view.working(t, blow))
        shown = [answer, *blow_view.trays(t, blow, roller.rules)]
    controls = [
        ui.slider("attack", t("roller.attack"), 1, MOST_DICE, action="resize"),
        ui.slider("defence", t("roller.defence"), 0, MOST_DICE, action="resize"),
        ui.buttons(ui.button("roll", t("figure.roll"), primary=True)),
    ]
    return [Group("columns", [Group("stack", controls), Group("stack", shown)])]


FIGURES = {"damage": damage}
