"""What the players may know of a scene. An enemy is built anew, so a new field is secret."""

from dataclasses import replace

from hqwidgets.resolver.effects import seen
from hqwidgets.resolver.library import without_secret_effects
from hqwidgets.resolver.postquimeria.fighters import NO_PLAN, Fighter, Plan
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.secrecy import PLAYERS


def scene_for_players(scene: Scene) -> Scene:
    """The heroes, the look of their enemies, and the plans once they are revealed."""

    def outwardly(fighter: Fighter) -> Fighter:
        if fighter.side == PLAYERS:
            return without_secret_effects(replace(fighter, table=None, note=""))
        plan = fighter.plan
        return Fighter(
            attack=0,
            defence=0,
            plan=Plan(plan.first, plan.second, plan.target) if scene.revealed else NO_PLAN,
            effects=seen(fighter.effects),
            coming=seen(fighter.coming),
            **{name: getattr(fighter, name) for name in _ON_SHOW},
        )

    return Scene(tuple(map(outwardly, scene.fighters)), scene.turn, scene.revealed, scene.race)


_ON_SHOW = ("name", "side", "weapon", "drawn", "place", "wounds", "conditions", "dead", "played")
