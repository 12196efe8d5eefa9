"""The order of play: who may act, and everything that happens between one turn and the next."""

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import InputError, forbid
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import Battle, Told
from hqwidgets.resolver.hq2.early_attack import begin_turn
from hqwidgets.resolver.hq2.grid.retreat import next_round
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import check_alive, end_turn
from hqwidgets.resolver.steps import Step, step


def check_able(character: Character, *, overrule: bool) -> None:
    """Refuse anything of the dead, and unless overruled, of the unconscious."""
    if character.dead:
        check_alive(character.health)
    if character.unconscious and not overrule:
        raise forbid(Rule.FAINTING, "out-cold", "a conscious character", who=character.name)


def check_turn(battle: Battle, character: Character, *, overrule: bool) -> None:
    """Refuse what is done out of turn. Those on one side may go in any order."""
    check_able(character, overrule=overrule)
    if overrule:
        return
    if character.side != battle.character(battle.up).side:
        raise forbid(Rule.TURN, "out-of-turn", "the side whose turn it is", who=character.name)
    behind = character.name != battle.up and (character.owed or character.lost)
    if character.sits_out or behind:
        raise forbid(Rule.TURN, "turn-lost", "a character with a turn to play", who=character.name)


def spend_action(battle: Battle, name: str, *, overrule: bool) -> Battle:
    """Use the round's one action on something other than attacking."""
    character = battle.character(name)
    check_turn(battle, character, overrule=overrule)
    if (character.acted or character.attacks_made) and not overrule:
        raise forbid(Rule.TURN, "action-spent", "a character who has yet to act", who=name)
    return battle.updated(evolved(character, acted=True))


def next_turn(battle: Battle, dice: Dice, rules: Rules, *, overrule: bool = False) -> Told:
    """End a turn, with its bleeding and its roll for fainting, and begin the next."""
    if (battle.proposals or battle.partings) and not overrule:
        rule = Rule.CRITICALS if battle.proposals else Rule.RETREAT
        raise forbid(rule, "still-pending", "everything pending to be settled")
    if not battle.living:
        raise InputError("nobody-left", "fighters", "a living character")
    battle = evolved(battle, proposals=(), partings=(), last_attack=())
    steps: list[Step] = []
    ending = battle.character(battle.up)
    if ending.wounds and not ending.dead:
        change = end_turn(ending.health, dice, in_combat=not battle.is_over, rules=rules)
        battle, steps = battle.after(ending.name, change)

    at = [each.name for each in battle.characters].index(battle.up)
    later = [each for each in battle.characters[at + 1 :] if not each.dead]
    if not later and battle.living:
        battle, told = _new_round(battle)
        later, steps = battle.living, steps + told
    if not later:
        return battle, steps
    battle, told = _begin(battle, later[0])
    return battle, steps + told


def _new_round(battle: Battle) -> Told:
    rested = (evolved(c, attacks_made=0, acted=False, sits_out=False) for c in battle.living)
    battle = evolved(battle.updated(*rested), round=min(limits.ROUNDS, battle.round + 1))
    steps = [step(Rule.TURN, "round-begins", round=battle.round)]
    if battle.board is None:
        return battle, steps
    event = next_round(battle.board)
    battle, _ = battle.with_board(event.board)
    return battle, steps + [each for each in event.steps if each.rule == Rule.RETREAT]


def _begin(battle: Battle, character: Character) -> Told:
    who, (plays, owed) = character.name, begin_turn(character.owed)
    if character.lost:
        character = evolved(character, lost=character.lost - 1, sits_out=True)
        told = step(Rule.FUMBLES, "loses-turn", who=who)
    elif not plays:
        character = evolved(character, owed=owed, sits_out=True)
        told = step(Rule.EARLY_ATTACK, "repays-turn", who=who, owed=owed)
    else:
        told = step(Rule.TURN, "takes-turn", who=who)
    return evolved(battle.updated(character), up=who), [told]
