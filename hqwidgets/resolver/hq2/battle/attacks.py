"""Attacks in a fight: on one's turn, in answer, at a retreating back, or in a collision."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, flag, one_of, settle, whole
from hqwidgets.resolver.errors import InputError, forbid
from hqwidgets.resolver.hq2.battle.proposals import proposed
from hqwidgets.resolver.hq2.battle.state import Battle, Told, dressed
from hqwidgets.resolver.hq2.battle.turns import check_able, check_turn
from hqwidgets.resolver.hq2.blows import Blow, Rolls, read_blow
from hqwidgets.resolver.hq2.collision import ClashRolls, read_collision
from hqwidgets.resolver.hq2.die import Roll, Tally
from hqwidgets.resolver.hq2.early_attack import borrow_turn
from hqwidgets.resolver.hq2.fighter import Fighter
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.prospects import ATTACK_KINDS, AttackKind, Prospect, prospect
from hqwidgets.resolver.hq2.grid.retreat import record_attack
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import check_alive, hurt
from hqwidgets.resolver.steps import Step, about, step

Manner = Literal["turn", "answer", "collision", "parting"]
# With no board, the BM says who is behind whom.
Stance = Literal["face-to-face", "from-behind", "over-the-shoulder"]
MANNERS: tuple[Manner, ...] = get_args(Manner)
STANCES: tuple[Stance, ...] = get_args(Stance)


@dataclass(frozen=True)
class Order:
    """An attack as it is declared. The last three are the BM's numbers, in place of the rules'."""

    attacker: str = ""
    target: str = ""
    kind: AttackKind = "melee"
    manner: Manner = "turn"
    _: KW_ONLY
    stance: Stance = "face-to-face"
    dark: bool = False
    penalty: int = 0
    attack: int | None = None
    defence: int | None = None
    attacks: int | None = None

    def __post_init__(self) -> None:
        one_of("kind", self.kind, ATTACK_KINDS)
        one_of("manner", self.manner, MANNERS)
        one_of("stance", self.stance, STANCES)
        flag("dark", self.dark)
        settle(self, penalty=whole("penalty", self.penalty, 0, limits.DICE))
        ranges = {"attack": (0, limits.DICE), "defence": (0, limits.DICE)}
        for name, (low, high) in (ranges | {"attacks": (1, limits.ATTACKS)}).items():
            if getattr(self, name) is not None:
                settle(self, **{name: whole(name, getattr(self, name), low, high)})


def size_up(battle: Battle, order: Order, rules: Rules) -> Prospect:
    """Both pools, after martial arts, penalties, facing, darkness and stealth."""
    first, second = battle.character(order.attacker), battle.character(order.target)
    for each in (first, second):
        if each.dead:
            check_alive(each.health)
    if first is second:
        raise InputError("own-target", "target", "a figure other than the attacker")
    names = first.name, second.name
    drawn = [p for p in battle.partings if order.manner == "parting" and _ends(p) == names]
    if drawn:
        sized = drawn[0]
    else:
        board = battle.staged(rules, names) if battle.board else _stand_in(battle, order, rules)
        sized = prospect(board, *names, order.kind, penalty=order.penalty, rules=rules)
    if battle.board is None and second.hidden and not drawn:
        unseen = step(Rule.LOCATED, "not-located", who=first.name, whom=second.name)
        sized = replace(sized, why_not=(unseen,))

    scores = [*first.attack_steps(rules), *second.defence_steps(rules)]
    steps = [*scores, *about(first.name, sized.steps)]
    if order.attack is not None:
        sized = replace(sized, attack=replace(sized.attack, dice=order.attack))
        steps.append(step(Rule.DAMAGE, "attack-set", who=first.name, dice=order.attack))
    if order.defence is not None:
        sized = replace(sized, defence=replace(sized.defence, dice=order.defence))
        steps.append(step(Rule.DAMAGE, "defence-set", who=second.name, dice=order.defence))
    return replace(sized, steps=tuple(steps))


def _ends(attack: Prospect) -> tuple[str, str]:
    return attack.attacker, attack.target


def _stand_in(battle: Battle, order: Order, rules: Rules) -> Board:
    """A strip of floor on which the two stand as the BM says, so that the same rules apply."""
    first, second = battle.character(order.attacker), battle.character(order.target)
    from_behind = order.stance == "from-behind" or first.hidden
    attacker = evolved(
        _NOBODY,
        name=first.name,
        facing="west" if order.stance == "over-the-shoulder" else "east",
        seen=frozenset([second.name]),
    )
    target = evolved(
        _NOBODY,
        name=second.name,
        square=(1 if order.kind == "melee" else 2, 0),
        facing="east" if from_behind else "west",
        seen=frozenset([] if first.hidden else [first.name]),
    )
    figures = dressed(attacker, first, rules), dressed(target, second, rules)
    return _strip(dark=order.dark).with_figures(figures)


_NOBODY = Figure("", (0, 0))


@lru_cache
def _strip(*, dark: bool) -> Board:
    return Board(3, 1, dark=frozenset((x, 0) for x in range(3) if dark))


def attacks_in(battle: Battle, order: Order, rules: Rules) -> int:
    """How many blows the order is for: those left this round, or a whole turn's if none are."""
    if order.attacks or order.manner == "parting":
        return order.attacks or 1
    character = battle.character(order.attacker)
    full = character.scores(rules).attacks_per_turn
    return max(0, full - character.attacks_made) or full if order.manner == "turn" else full


def check_order(battle: Battle, order: Order, rules: Rules) -> None:
    """Refuse an attack that the rules forbid. The BM overrules that by not asking."""
    attacker, sized = battle.character(order.attacker), size_up(battle, order, rules)
    check_able(attacker, overrule=False)
    if order.manner == "answer":
        answered = battle.last_attack == (order.target, order.attacker)
        borrow_turn(attacker.owed, just_attacked=answered, rules=rules)
    elif order.manner != "parting":
        check_turn(battle, attacker, overrule=False)
        if attacker.acted or attacker.attacks_made >= attacker.scores(rules).attacks_per_turn:
            raise forbid(Rule.TURN, "action-spent", "an attack left", who=attacker.name)
    if order.manner == "collision":
        check_able(battle.character(order.target), overrule=False)
    if not sized.possible:
        raise forbid(sized.why_not[0].rule, "cannot-attack", "an attack that is possible")


def attack(battle: Battle, order: Order, rolls: Sequence[Rolls], rules: Rules) -> Told:
    """Resolve the blows in turn, until the target dies. Criticals and fumbles are only proposed."""
    sized, (who, whom) = size_up(battle, order, rules), (order.attacker, order.target)
    victim, plain = battle.character(whom), evolved(rules, criticals=False)
    steps = [
        step(_RULE_OF[order.manner], f"opens-{order.manner}", who=who, whom=whom),
        *sized.steps,
    ]
    damage, made, proposals = 0, 0, list(battle.proposals)
    for made, each in enumerate(rolls, 1):
        blow = read_blow(sized.attack, sized.defence, each, rules=plain)
        steps += _blow_steps(blow, who, whom, made if len(rolls) > 1 else 0, rules)
        if rules.criticals:
            offers, told = proposed(blow, battle.character(who), victim, rules)
            proposals += offers
            steps += told
        damage += blow.damage
        if damage >= victim.body:
            break

    steps.append(step(Rule.DAMAGE, "deals", who=who, whom=whom, damage=damage))
    battle, told = _recorded(evolved(battle, proposals=tuple(proposals)), order, made)
    battle, harm = _harmed(battle, whom, damage)
    return battle, [*steps, *harm, *told]


_BRIEFLY = {"subtract": "blow-sum", "all-blocked": "blow-blocked"}
_RULE_OF = {"turn": Rule.DAMAGE, "answer": Rule.EARLY_ATTACK, "parting": Rule.RETREAT}


def _blow_steps(blow: Blow, who: str, whom: str, number: int, rules: Rules) -> list[Step]:
    hits, blocks, *sums = blow.steps
    critical, fumble = (rules.critical_face, rules.fumble_face) if rules.criticals else (None, None)
    return [
        *([step(Rule.MULTIPLE_ATTACKS, "blow-number", who=who, n=number)] if number else []),
        _with_dice(hits, who, blow.rolls.attack, trigger=critical),
        _with_dice(blocks, whom, blow.rolls.defence, trigger=fumble),
        *(
            step(s.rule, _BRIEFLY.get(s.kind, s.kind), who=who, whom=whom, **s.numbers)
            for s in sums
        ),
    ]


def _with_dice(told: Step, who: str, roll: Roll, **more: object) -> Step:
    """A step that also records the faces, a letter to a die."""
    if not isinstance(roll, Tally):
        more["rolled"] = "".join(face[0] for face in roll)
    return step(told.rule, told.kind, who=who, **told.numbers, **more)


def _harmed(battle: Battle, name: str, damage: int) -> Told:
    if not damage:
        return battle, []
    return battle.after(name, hurt(battle.character(name).health, min(damage, limits.BODY_POINTS)))


def _recorded(battle: Battle, order: Order, made: int) -> Told:
    """What attacking costs the attacker, and what it gives away."""
    attacker, steps = battle.character(order.attacker), []
    names = order.attacker, order.target
    if order.manner == "parting":
        return evolved(battle, partings=tuple(p for p in battle.partings if _ends(p) != names)), []
    if order.manner == "answer":
        attacker = evolved(
            attacker, owed=borrow_turn(attacker.owed, just_attacked=True, overrule=True)
        )
        steps.append(step(Rule.EARLY_ATTACK, "owes-turns", who=attacker.name, owed=attacker.owed))
    else:
        attacker = evolved(attacker, attacks_made=min(limits.ATTACKS, attacker.attacks_made + made))
    if order.kind == "melee":
        attacker = evolved(attacker, silent=False, hidden=False)
    battle = evolved(battle.updated(attacker), last_attack=names)
    if battle.board is None:
        return battle, steps
    battle, seen = battle.with_board(record_attack(battle.board, *names, order.kind))
    return battle, steps + seen


def colliders(battle: Battle, order: Order, rules: Rules) -> tuple[Fighter, Fighter]:
    """The two in a collision. The BM's number for the defence is then the target's attack dice."""
    first, second = (
        battle.character(name).scores(rules) for name in (order.attacker, order.target)
    )
    return (
        replace(
            first,
            attack=first.attack if order.attack is None else order.attack,
            attacks_per_turn=order.attacks or first.attacks_per_turn,
        ),
        replace(second, attack=second.attack if order.defence is None else order.defence),
    )


def collide(battle: Battle, order: Order, rolls: Sequence[ClashRolls], rules: Rules) -> Told:
    """Both attack and nobody defends. It takes all the challenger's attacks."""
    names, fighters = (order.attacker, order.target), colliders(battle, order, rules)
    both = {"who": order.attacker, "whom": order.target}
    exchange = read_collision(*fighters, rolls)
    steps = [step(Rule.COLLISION, "opens-collision", **both)]
    for clash in exchange.clashes:
        rolled = clash.rolls.first, clash.rolls.second
        for name, fighter, roll, hits in zip(names, fighters, rolled, clash.hits, strict=True):
            pool = {"dice": fighter.attack, "faces": fighter.attack_pool.faces, "hits": hits}
            if roll is not None:
                steps.append(_with_dice(step(Rule.COLLISION, "hits", **pool), name, roll))
        steps += [step(each.rule, each.kind, **both, **each.numbers) for each in clash.steps]

    battle, told = _recorded(battle, replace(order, kind="melee"), fighters[0].attacks_per_turn)
    for name, other, damage in zip(names, names[::-1], exchange.taken, strict=True):
        battle, harm = _harmed(battle, name, damage)
        steps += [step(Rule.COLLISION, "deals", who=other, whom=name, damage=damage), *harm]
    return battle, steps + told
