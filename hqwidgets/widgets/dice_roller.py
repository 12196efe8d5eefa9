"""The `DiceRoller` widget."""

from hqwidgets.panels.hq2 import dice_roller
from hqwidgets.widgets.base import Input, Result, RollingWidget


class DiceRoller(RollingWidget[dice_roller.DiceRoller]):
    """A turn of HQ2 attacks: the dice, the damage, the reasons and the exact odds.

    With a `seed` it opens on that roll; without one it opens unrolled.

        roller = DiceRoller(attack=54, defence=40, shield="white", seed=7)
        roller.observe(print, "damage")
    """

    _panel_class = dice_roller.DiceRoller

    attack = Input(help="Attack dice.")
    defence = Input(help="Defence dice.")
    attacks = Input(help="Attacks in the turn, each against a fresh defence roll.")
    shield = Input(help='The shield that blocks: "white" for heroes, "black" for monsters.')
    body = Input(help="The defender's body points.")
    minor = Input(help="Whether a critical may kill the defender outright.")
    also_hits = Input(help="Faces that hit besides the skull.")
    also_blocks = Input(help="Faces that block besides `shield`.")
    skull_value = Input(help="Points for each hit.")
    extra_skulls = Input(help="Skulls added to those rolled.")
    doublings = Input(help="How many times unblocked damage is doubled.")
    piercing = Input(help="Dice taken from the defence.")
    inflicts = Input(help="An `hq2.Effect` that any blow that hurts puts on the defender.")
    weapon = Input(help="An `hq2.Weapon`, on top of the above.")
    armour = Input(help="An `hq2.Armour`, on top of the above.")
    attacker_effects = Input(help="The `hq2.Effect`s that the attacker bears.")
    defender_effects = Input(help="The `hq2.Effect`s that the defender bears.")
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    damage = Result(lambda panel: panel.turn.damage if panel.rolls else None)
    blows = Result(lambda panel: panel.turn.blows)

    # These are None if the turn is too large for exact odds.
    mean_damage = Result(lambda panel: panel.odds and float(panel.odds.damage.mean))
    kill_chance = Result(lambda panel: panel.odds and float(panel.odds.kill(panel.body)))
