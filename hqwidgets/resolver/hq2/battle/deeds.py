"""Whatever a character does in a fight besides attacking."""

from collections.abc import Iterable

from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2 import healing, wounds
from hqwidgets.resolver.hq2.battle.state import Battle, Told
from hqwidgets.resolver.hq2.battle.turns import check_turn, spend_action
from hqwidgets.resolver.hq2.grid import locating
from hqwidgets.resolver.hq2.grid.locating import Event, awareness
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import step


def on_the_board(battle: Battle, event: Event) -> Told:
    """Take in something that happened on the staged board."""
    battle, seen = battle.with_board(event.board)
    return battle, [*event.steps, *seen]


def moved(
    battle: Battle, name: str, move: Event, draws: Iterable[Prospect], *, overrule: bool
) -> Told:
    """A step or a turn on the board, and the attacks that it `draws` from conscious enemies."""
    check_turn(battle, battle.character(name), overrule=overrule)
    drawn = (each for each in draws if not battle.character(each.attacker).unconscious)
    return on_the_board(evolved(battle, partings=(*battle.partings, *drawn)), move)


def waive_parting(battle: Battle) -> Told:
    """The first enemy with a parting attack lets it go."""
    steps = [step(Rule.RETREAT, "waives", who=each.attacker) for each in battle.partings[:1]]
    return evolved(battle, partings=battle.partings[1:]), steps


def swing_door(battle: Battle, name: str, door: int, rules: Rules, *, overrule: bool) -> Told:
    """Opening a door is an action, and so is shutting it."""
    battle = spend_action(battle, name, overrule=overrule)
    board = battle.staged(rules, ()).with_door_swung(door)
    told = step(Rule.TURN, "opens-door" if board.doors[door].open else "shuts-door", who=name)
    return on_the_board(battle, Event(board, (told,)))


def bandage(
    battle: Battle,
    name: str,
    patient: str,
    wound: int,
    *,
    passed: bool | None,
    rules: Rules,
    overrule: bool,
) -> Told:
    """`name` spends the turn on a wound: their own, or an adjacent ally's."""
    board, by_ally = battle.board, name != patient
    change = wounds.bandage(
        battle.character(patient).health,
        wound,
        passed=passed,
        by_ally=by_ally,
        rules=rules,
        overrule=overrule,
    )
    battle = spend_action(battle, name, overrule=overrule)
    apart = board and not awareness(board, board.figure(name), board.figure(patient)).adjacent
    if by_ally and apart and not overrule:
        raise forbid(Rule.WOUNDS, "not-adjacent", "an adjacent patient", who=name, whom=patient)
    battle, steps = battle.after(patient, change)
    kind = "tends" if by_ally else "tends-self"
    return battle, [step(Rule.WOUNDS, kind, who=name, whom=patient), *steps]


def heal(
    battle: Battle,
    patient: str,
    points: int,
    remedy: healing.Remedy,
    wound: int | None,
    *,
    overrule: bool,
) -> Told:
    """Magic healing. What it costs whoever gives it is for the BM to say."""
    character = battle.character(patient)
    party = (each for each in battle.living if each.side == character.side)
    has_healer = any(each.healer and not each.unconscious for each in party)
    change = healing.heal(
        character.health,
        points,
        remedy,
        wound=wound,
        healer="party" if has_healer else "none",
        in_combat=True,
        overrule=overrule,
    )
    return battle.after(patient, change)


def recover(battle: Battle, name: str, *, takes_turn: bool, overrule: bool) -> Told:
    """End the penalties from criticals and fumbles. Picking a weapon up may take the turn."""
    if takes_turn:
        battle = spend_action(battle, name, overrule=overrule)
    steady = evolved(battle.character(name), attack_penalty=0, defence_penalty=0)
    return battle.updated(steady), [step(Rule.FUMBLES, "recovers", who=name)]


def hide(battle: Battle, name: str, *, overrule: bool) -> Told:
    """A passed check of Hide in Shadows."""
    if battle.board:
        return on_the_board(battle, locating.hide_in_shadows(battle.board, name, overrule=overrule))
    hider = evolved(battle.character(name), hidden=True)
    return battle.updated(hider), [step(Rule.STEALTH, "vanishes", who=name)]


def creep(battle: Battle, name: str) -> Told:
    """A passed check of Move Silently, which lasts until the next melee attack."""
    battle = battle.updated(evolved(battle.character(name), silent=True))
    if battle.board:
        figure = evolved(battle.board.figure(name), silent=True)
        battle, _ = battle.with_board(battle.board.updated(figure))
    return battle, [step(Rule.STEALTH, "creeps", who=name)]


def perceive(battle: Battle, name: str, enemy: str) -> Told:
    """A passed check of Perception."""
    if battle.board:
        return on_the_board(battle, locating.perceive(battle.board, name, enemy))
    found = evolved(battle.character(enemy), hidden=False)
    return battle.updated(found), [step(Rule.LOCATED, "perceives", who=name, whom=enemy)]
