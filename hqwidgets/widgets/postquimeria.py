"""The widgets of the PostQuimeria chapters."""

from typing import Any

from hqwidgets.locales import translator
from hqwidgets.panels.postquimeria import duel_replay, simultaneous_turn, skill_check, table_attack
from hqwidgets.widgets.base import Input, PanelWidget, Result, RollingWidget


class TableAttack(RollingWidget[table_attack.TableAttack]):
    """A PostQuimeria attack: three d20, the sum, the row that it reads and every row's chance.

    TableAttack(attack=6, defence=4, target_wounds=4, weapon="unarmed", dice=(20, 18, 4))
    """

    _panel_class = table_attack.TableAttack

    attack = Input(help="The Attack score, or (skill, attribute, weapon).")
    defence = Input(help="The target's defence.")
    target_wounds = Input(help="The wounds that the target already has.")
    weapon = Input(help='"edged", "blunt", "ranged" or "unarmed".')
    force = Input(help="The row to force, from 11 to 19, or `None`.")
    limb = Input(help='The limb that a forced row strikes, such as "left-leg".')
    advantage = Input(help="Keep the highest die.")
    disadvantage = Input(help="Keep the lowest die.")
    attacker_effects = Input(help="The `pq.Effect`s that the attacker bears.")
    defender_effects = Input(help="The `pq.Effect`s that the target bears.")
    secret = Input(help="Show the narration alone.")
    table = Input(help="An enemy's own `Table`, in place of the weapon's.")
    show_table = Input(help="Whether the table is on show, or folded away.")
    dice = Input(help="The three faces, or () before any roll.")
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    blow = Result(lambda panel: panel.blow)
    kill_chance = Result(lambda panel: float(table_attack.chance(panel.odds, lambda o: o.kills)))


class SkillCheck(RollingWidget[skill_check.SkillCheck]):
    """A PostQuimeria check, or with a `rival` an opposed roll of Agility."""

    _panel_class = skill_check.SkillCheck

    skill = Input(help="The skill or attribute.")
    bonus = Input(help="Any bonus.")
    difficulty = Input(help="The difficulty, which is subtracted.")
    advantage = Input(help="Keep the highest die.")
    disadvantage = Input(help="Keep the lowest die.")
    rival = Input(help="The rival's Agility, or `None` for a plain check.")
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    total = Result(lambda panel: panel.checks[0].total if panel.dice else None)


class DuelReplay(PanelWidget[duel_replay.DuelReplay]):
    """Strausser against Julton, roll by roll, computed from the printed dice."""

    _panel_class = duel_replay.DuelReplay

    at = Input(help="How many rolls have been told.")
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    wounds = Result(lambda panel: tuple(each.wounds for each in panel.scene.fighters))


class SimultaneousTurn(PanelWidget[simultaneous_turn.SimultaneousTurn]):
    """Two sample fighters declare, reveal, change their plans and resolve."""

    _panel_class = simultaneous_turn.SimultaneousTurn

    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    fighters = Result(lambda panel: panel.position.fighters)

    def _opening(self, inputs: dict[str, Any]) -> simultaneous_turn.SimultaneousTurn:
        sample = simultaneous_turn.chase if self._figure == "change" else simultaneous_turn.standoff
        position = sample(translator(self._speaks))
        return super()._opening(inputs | {"position": position})
