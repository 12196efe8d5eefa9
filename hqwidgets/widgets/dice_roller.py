"""The `DiceRoller` widget."""

from typing import Any

from hqwidgets.panels.hq2 import dice_roller
from hqwidgets.widgets.base import Input, PanelWidget, Result


class DiceRoller(PanelWidget[dice_roller.DiceRoller]):
    """An HQ2 attack against a defence: the dice, the damage, the reasons and the exact odds.

    With a `seed` it opens on that roll; without one it opens unrolled.

        roller = DiceRoller(attack=54, defence=40, shield="white", seed=7)
        roller.observe(print, "damage")
    """

    _panel_class = dice_roller.DiceRoller

    attack = Input(help="Attack dice.")
    defence = Input(help="Defence dice.")
    shield = Input(help='The shield that blocks: "white" for heroes, "black" for monsters.')
    body = Input(help="The defender's body points.")
    minor = Input(help="Whether a critical may kill the defender outright.")
    also_hits = Input(help="Faces that hit besides the skull.")
    also_blocks = Input(help="Faces that block besides `shield`.")
    skull_value = Input(help="Points for each hit.")
    extra_skulls = Input(help="Skulls added to those rolled.")
    doublings = Input(help="How many times unblocked damage is doubled.")

    # These are None until the dice are rolled.
    damage = Result(lambda panel: panel.blow and panel.blow.damage)
    blows = Result(lambda panel: panel.blow and (panel.blow,))

    mean_damage = Result(lambda panel: float(panel.odds.damage.mean))
    kill_chance = Result(lambda panel: float(panel.odds.kill(panel.body)))

    def __init__(self, *, seed: int | None = None, **options: Any) -> None:
        super().__init__(**options)
        if seed is not None:
            self.roll(seed)

    def roll(self, seed: int | None = None) -> None:
        """Roll, as the button does."""
        self._roll(dice_roller.DiceRoller.roll, seed)
