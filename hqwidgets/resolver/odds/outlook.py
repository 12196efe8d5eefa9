"""How a fight at the table is likely to end from where it stands, and after each choice of move."""

from collections.abc import Iterator, Sequence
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


def choices(fight: Fight, who: str = "", kind: str = "melee") -> list[AnyMove]:
    """The moves that are worth weighing: for whoever is up, or in PostQuimeria for `who`.

    No HQ2 sheet says who can shoot or cast, so beyond melee only attacks of that `kind` count.
    """
    if fight.is_over:
        return []
    if isinstance(fight, hq2.Fight):
        return list(_hq2_choices(fight, kind))
    return list(_pq_choices(fight, who))


def grouped(fight: Fight, moves: Sequence[AnyMove]) -> dict[AnyMove, list[str]]:
    """One of each set of attacks on enemies who are alike, with the names of the others.

    The one kept is on the present target, or in HQ2 on whoever acts soonest.
    """
    alike: dict[object, list[tuple[int, str, AnyMove]]] = {}
    for move in moves:
        likeness, rank, target = _likeness(fight, move)
        alike.setdefault(likeness, []).append((rank, target, move))
    ranked = (sorted(group, key=lambda each: each[0]) for group in alike.values())
    return {first[2]: [target for _, target, _ in rest] for first, *rest in ranked}


def _likeness(fight: Any, move: AnyMove) -> tuple[object, int, str]:
    """What a move shares with those that are as good, its rank among them, and its target."""
    position = fight.position
    if isinstance(move, hq2.moves.Strike):
        order = [each.name for each in position.characters]
        wait = (order.index(move.target) - order.index(position.up)) % len(order)
        sheet = evolved(position.character(move.target), name="", note="", in_roster=False)
        return (sheet, move.kind, move.target in position.dormant), wait, move.target
    if isinstance(move, pq.moves.Declare):
        target = move.plan.target
        # Joining in with a friend is not the same as taking on the target's twin.
        others = (each for each in fight.living if each.name != move.who)
        beset = tuple(each.name for each in others if each.plan.target == target)
        sheet = evolved(position.fighter(target), name="", note="", in_roster=False)
        is_new = target != position.fighter(move.who).plan.target
        return (sheet, beset, evolved(move.plan, target="")), is_new, target
    return move, 0, ""


def _hq2_choices(fight: hq2.Fight, kind: str) -> Iterator[AnyMove]:
    """One attack on each enemy that can be attacked, and a bandage for each kind of wound."""
    found: dict[object, AnyMove] = {}
    for move in fight.moves():
        if isinstance(move, hq2.moves.Strike) and move.manner == "turn":
            if move.kind in ("melee", kind):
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
