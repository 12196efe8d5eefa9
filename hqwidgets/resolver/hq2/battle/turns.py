"""The order of play: who may act, and everything that happens between one turn and the next."""

from collections.abc import Set
from dataclasses import dataclass, replace

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.effects import uses
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove, Bm, Told
from hqwidgets.resolver.hq2.grid.retreat import next_round
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import check_alive, end_turn
from hqwidgets.resolver.steps import Step, about, step


def check_able(character: Character, bm: Bm) -> None:
    """Refuse anything of the dead, and unless overruled, of the unconscious."""
    if character.dead:
        check_alive(character.health)
    if character.unconscious:
        bm.forbid(Rule.FAINTING, "out-cold", "a conscious character", who=character.name)


def check_alert(character: Character, bm: Bm) -> None:
    """The same, and of the stunned."""
    check_able(character, bm)
    if effect := character.stunned_by:
        bm.forbid(effect.rule, "stunned", "a turn to play", who=character.name, name=effect.name)


def check_turn(battle: Battle, character: Character, bm: Bm) -> None:
    """Refuse what is done out of turn. Those on one side may go in any order."""
    check_alert(character, bm)
    if character.side != battle.character(battle.up).side:
        bm.forbid(Rule.TURN, "out-of-turn", "the side whose turn it is", who=character.name)
    behind = character.name != battle.up and (character.owed or character.lost)
    if character.sits_out or behind:
        bm.forbid(Rule.TURN, "turn-lost", "a character with a turn to play", who=character.name)


def spend_action(battle: Battle, name: str, bm: Bm) -> Battle:
    """Use the round's one action on something other than attacking."""
    character = battle.character(name)
    check_turn(battle, character, bm)
    if character.acted or character.attacks_made:
        bm.forbid(Rule.TURN, "action-spent", "a character who has yet to act", who=name)
    return battle.updated(evolved(character, acted=True))


@dataclass(frozen=True)
class EndTurn(BattleMove):
    """The turn ends, with its bleeding and its roll for fainting, and the next begins."""

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """Whatever is still pending lapses, if the BM insists."""
        if battle.proposals or battle.partings:
            rule = Rule.CRITICALS if battle.proposals else Rule.RETREAT
            bm.forbid(rule, "still-pending", "everything pending to be settled")
        if not battle.living:
            raise InputError("nobody-left", "fighters", "a living character")
        battle, ending = evolved(battle, proposals=(), partings=()), battle.character(battle.up)
        steps: list[Step] = []
        if (ending.wounds or ending.effects) and not ending.dead:
            battle = battle.updated(evolved(ending, sits_out=ending.misses_turn))
            change = end_turn(ending.health, bm.dice, in_combat=not battle.is_over, rules=bm.rules)
            battle, steps = battle.after(ending.name, change)
        battle, told = passed_on(battle)
        return battle, steps + told


@dataclass(frozen=True)
class SetTurn(BattleMove):
    """The BM says whose turn it is, and of which round."""

    who: str
    round: int

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """Nothing else changes."""
        battle = replace(battle, up=self.who, round=self.round)
        return battle, [step("", "order-set", who=battle.up, round=battle.round)]


def passed_on(battle: Battle, leaving: Set[str] = frozenset()) -> Told:
    """Begin the turn of the next of the living, other than those who are `leaving` or dormant."""
    battle = evolved(battle, last_attack=(), answer_left=0)
    names = [each.name for each in battle.characters]
    staying = [each.name for each in battle.living if each.name not in leaving]
    staying = [name for name in staying if name not in battle.dormant] or staying
    if not staying:
        return battle, []
    later = [name for name in staying if names.index(name) > names.index(battle.up)]
    battle, steps = (battle, []) if later else _new_round(battle)
    battle, told = _begin(battle, battle.character((later or staying)[0]))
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
    who = character.name
    if character.lost:
        character = evolved(character, lost=character.lost - 1, sits_out=True)
        told = step(Rule.FUMBLES, "loses-turn", who=who)
    elif character.owed:
        character = evolved(character, owed=character.owed - 1, sits_out=True)
        told = step(Rule.EARLY_ATTACK, "repays-turn", who=who, owed=character.owed)
    elif effect := character.stunned_by:
        told = effect.step("effect-stuns", who=who)
    else:
        slowed = about(who, uses(character.effects, "movement", "effect-movement"))
        return evolved(battle, up=who), [step(Rule.TURN, "takes-turn", who=who), *slowed]
    return evolved(battle.updated(character), up=who), [told]
