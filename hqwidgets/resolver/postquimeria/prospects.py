"""What a planned attack is likely to do."""

from dataclasses import dataclass
from fractions import Fraction

from hqwidgets.resolver.postquimeria.attacks import total_odds
from hqwidgets.resolver.postquimeria.effects import keep_under
from hqwidgets.resolver.postquimeria.fighters import Fighter
from hqwidgets.resolver.postquimeria.house_rules import Rules
from hqwidgets.resolver.postquimeria.mending import works
from hqwidgets.resolver.postquimeria.rolling import SUCCESS, die_odds
from hqwidgets.resolver.postquimeria.scene import Scene, may_plan
from hqwidgets.resolver.postquimeria.tables import KILL
from hqwidgets.resolver.postquimeria.turns import attack_score, wounds_that_count


@dataclass(frozen=True)
class Prospect:
    """The scores that meet, the target's wounds that count, and the exact chance of a kill."""

    attack: int
    wounds: int
    defence: int
    kills: Fraction


def prospect(scene: Scene, fighter: Fighter, rules: Rules) -> Prospect | None:
    """Of the fighter's attack this turn, if they have one that reaches its target where it stands.

    A forced attack never kills, and the reeling must first pass their check.
    """
    plan, target = fighter.plan, scene.target_of(fighter)
    deed = next((each for each in plan.deeds if each in ("attack", "unarmed")), None)
    if not (deed and target) or target.dead or not (may_plan(fighter) and works(fighter, target)):
        return None
    attack, wounds = attack_score(fighter, deed), wounds_that_count(scene, fighter, target, rules)
    defence = target.score("defence")
    totals = total_odds(attack, defence, wounds, fighter.keep[0])
    kills = Fraction(0) if plan.force or fighter.stunned_by else totals.at_least(KILL)
    if "reeling" in fighter.conditions:
        kills *= die_odds(keep_under(fighter.effects)[0]).at_least(SUCCESS - fighter.resistance)
    return Prospect(attack, wounds, defence, kills)
