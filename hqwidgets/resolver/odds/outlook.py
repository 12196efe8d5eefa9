"""How a fight at the table is likely to end from where it stands, and after each choice of move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.estimates import Arena
from hqwidgets.resolver.fights import Move
from hqwidgets.resolver.hq2 import simulation as hq2_simulation
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.postquimeria import simulation as pq_simulation
from hqwidgets.resolver.postquimeria.attacks import FORCIBLE
from hqwidgets.resolver.postquimeria.scene import may_plan, plan_to

Fight = hq2.Fight | pq.Fight
AnyMove = Move[Any, Any]


def arena(
    fight: Fight, tactics: tuple[Any, Any] | None = None, move: AnyMove | None = None
) -> Arena:
    """The fight with no board or distances, perhaps after one of the `choices`.

    Monsters in rooms that are not yet opened take no part.
    """
    if isinstance(fight, pq.Fight):
        who = move.who if isinstance(move, pq.moves.Declare) else ""
        scene = (fight.play(move) if move else fight).position
        return pq_simulation.arena(scene, fight.rules, tactics or (pq.Tactic(), pq.Tactic()), who)
    aim = move.target if isinstance(move, hq2.moves.Strike) else ""
    battle = (fight.play(move) if move and not aim else fight).position
    cast = tuple(c for c in battle.characters if c.name not in battle.dormant - {battle.up})
    battle = evolved(Battle(), characters=cast, up=battle.up)
    return hq2_simulation.arena(battle, fight.rules, tactics or (hq2.Tactic(), hq2.Tactic()), aim)


def choices(fight: Fight, who: str = "") -> list[AnyMove]:
    """The moves that are worth weighing: for whoever is up, or in PostQuimeria for `who`."""
    if fight.is_over:
        return []
    return list(_hq2_choices(fight) if isinstance(fight, hq2.Fight) else _pq_choices(fight, who))


def _hq2_choices(fight: hq2.Fight) -> Iterator[AnyMove]:
    """One attack on each enemy that can be attacked, and a bandage for each kind of wound."""
    found: dict[object, AnyMove] = {}
    for move in fight.moves():
        if isinstance(move, hq2.moves.Strike) and move.manner == "turn":
            found.setdefault(move.target, move)
        elif isinstance(move, hq2.moves.Bandage) and move.passed is not False:
            patient = fight.position.character(move.patient or move.who)
            found.setdefault((patient.name, patient.wounds[move.wound].severity), move)
        elif isinstance(move, hq2.moves.Recover):
            found[move] = move
    yield from found.values()


def _pq_choices(fight: pq.Fight, who: str) -> Iterator[AnyMove]:
    """An attack on each enemy, and each row that does something, forced on the present target."""
    scene, rules = fight.position, fight.rules
    fighter = scene.fighter(who)
    if not may_plan(fighter) or not (enemies := scene.enemies(fighter)):
        return
    plans = {each.name: plan_to("attack", fighter, each) for each in enemies}
    present = plans.get(fighter.plan.target, plans[enemies[0].name])
    table = rules.latest(fighter.table) or rules.table_for(fighter.weapon)
    rows = {table.row(result): result for result in reversed(FORCIBLE)}
    forced = [
        replace(present, force=result)
        for row, result in reversed(rows.items())
        if row.wounds or row.conditions or row.inflicts
    ]
    for plan in (*plans.values(), *forced):
        is_late = scene.revealed and plan != fighter.plan
        yield pq.moves.Declare(who, replace(plan, disadvantage=is_late))
