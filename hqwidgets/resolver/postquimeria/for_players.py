"""What the players may know of a scene."""

from dataclasses import replace

from hqwidgets.resolver.postquimeria.fighters import NO_PLAN, Fighter, Plan
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.secrecy import PLAYERS


def scene_for_players(scene: Scene) -> Scene:
    """Without enemies' scores and tables, or their plans before the reveal."""

    def outwardly(fighter: Fighter) -> Fighter:
        if fighter.side == PLAYERS:
            return replace(fighter, table=None)
        plan = fighter.plan
        return replace(
            fighter,
            **dict.fromkeys(("attack", "defence", "agility", "resistance", "fired"), 0),  # type: ignore[arg-type]
            **dict.fromkeys(("unarmed", "shots", "table")),  # type: ignore[arg-type]
            plan=Plan(plan.first, plan.second, plan.target) if scene.revealed else NO_PLAN,
        )

    return replace(scene, fighters=tuple(map(outwardly, scene.fighters)))
