"""The `MartialArts` widget."""

from typing import ClassVar

from hqwidgets.panels.hq2 import martial_arts
from hqwidgets.widgets.base import Input, PanelWidget, Result


class MartialArts(PanelWidget[martial_arts.MartialArts]):
    """HQ2 martial arts with weapons, without them and weapons alone; and attacks a turn.

    The results are for arts with weapons. Link `attack` to a `DiceRoller` with `ipywidgets.dlink`.
    """

    _panel_class = martial_arts.MartialArts
    _tool_topics: ClassVar = {"arts": "arts", "attacks": "attacks", "unarmed": "arts"}

    base_attack = Input(help="Attack dice on the level card.")
    base_defence = Input(help="Defence dice on the level card.")
    rank = Input(help="The martial-arts multiplier; 1 for none.")
    style = Input(help='The type: "A" (samurai), "B" (monk) or "C" (ninja).')
    weapons = Input(help="The attack bonus of each weapon held.")
    armour = Input(help="The defence bonus.")
    level = Input(help="The character's level.")
    warrior = Input(help="Whether the character is of the warrior category.")
    techniques = Input(help="Extra attacks from fighting techniques.")
    haste = Input(help="Extra attacks from haste.")
    weapon_attacks = Input(help="The most attacks that any of the weapons has.")
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    attack = Result(lambda panel: panel.scores["both"].attack.total)
    defence = Result(lambda panel: panel.scores["both"].defence.total)
    attacks = Result(lambda panel: panel.scores["both"].attacks.total)
