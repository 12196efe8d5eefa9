"""Attacks in a fight: on one's turn, in answer, at a retreating back, or in a collision."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, flag, one_of, settle, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.effects import uses
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.battle.afflictions import landed
from hqwidgets.resolver.hq2.battle.proposals import proposed
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove, Bm, Proposal, Told, dressed
from hqwidgets.resolver.hq2.battle.turns import check_able, check_alert, check_turn
from hqwidgets.resolver.hq2.blows import Blow, Rolls, read_blow, roll_blow
from hqwidgets.resolver.hq2.collision import ClashRolls, paired_off, read_collision, roll_collision
from hqwidgets.resolver.hq2.die import Roll, Tally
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
class Strike(BattleMove):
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
        settle(self, dark=flag("dark", self.dark))
        settle(self, penalty=whole("penalty", self.penalty, 0, limits.DICE))
        ranges = {"attack": (0, limits.DICE), "defence": (0, limits.DICE)}
        for name, (low, high) in (ranges | {"attacks": (1, limits.ATTACKS)}).items():
            if getattr(self, name) is not None:
                settle(self, **{name: whole(name, getattr(self, name), low, high)})

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """Roll its blows, or the clashes of a collision."""
        sized = _checked(battle, self, bm)
        if self.manner == "collision":
            clashes = roll_collision(*colliders(battle, self, bm.rules), bm.dice)
            return _collide(battle, self, clashes, bm.rules)
        blows = range(attacks_in(battle, self, bm.rules))
        rolls = [roll_blow(sized.attack, sized.defence, bm.dice) for _ in blows]
        return _attack(battle, self, sized, rolls, bm.rules, bm.dice)


@dataclass(frozen=True)
class Counted(BattleMove):
    """An attack with real dice: a row of `rolls` for each blow or clash, the attacker's first."""

    strike: Strike
    rolls: tuple[tuple[Tally, ...], ...]

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """As the strike would."""
        strike, sized = self.strike, _checked(battle, self.strike, bm)
        if strike.manner == "collision":
            first, _ = colliders(battle, strike, bm.rules)
            return _collide(battle, strike, paired_off(first, self.rolls), bm.rules)
        rolls = [Rolls(attack, defence) for attack, defence in self.rolls]
        return _attack(battle, strike, sized, rolls, bm.rules)


@dataclass(frozen=True)
class Waive(BattleMove):
    """The first parting attack is let go, or else the rest of an answer."""

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """Nobody is hurt."""
        if battle.partings:
            told = step(Rule.RETREAT, "waives", who=battle.partings[0].attacker)
            return evolved(battle, partings=battle.partings[1:]), [told]
        if not battle.answer_left:
            raise InputError("nothing-waits", "move", "an attack that waits to be made")
        told = step(Rule.EARLY_ATTACK, "ends-answer", who=battle.last_attack[0])
        return evolved(battle, answer_left=0), [told]


def size_up(battle: Battle, strike: Strike, rules: Rules) -> Prospect:
    """Both pools, after martial arts, penalties, facing, darkness and stealth."""
    first, second = battle.character(strike.attacker), battle.character(strike.target)
    for each in (first, second):
        if each.dead:
            check_alive(each.health)
    if first is second:
        raise InputError("own-target", "target", "a figure other than the attacker")
    names = first.name, second.name
    drawn = [p for p in battle.partings if strike.manner == "parting" and _ends(p) == names]
    if drawn:
        sized = drawn[0]
    else:
        board = battle.staged(rules, names) if battle.board else _stand_in(battle, strike, rules)
        sized = prospect(board, *names, strike.kind, penalty=strike.penalty, rules=rules)
    if battle.board is None and second.hidden and not drawn:
        unseen = step(Rule.LOCATED, "not-located", who=first.name, whom=second.name)
        sized = replace(sized, why_not=(unseen,))

    scores = [*first.attack_steps(rules), *second.defence_steps(rules)]
    steps = [*scores, *about(first.name, sized.steps)]
    if strike.attack is not None:
        sized = replace(sized, attack=replace(sized.attack, dice=strike.attack))
        steps.append(step(Rule.DAMAGE, "attack-set", who=first.name, dice=strike.attack))
    if strike.defence is not None:
        sized = replace(sized, defence=replace(sized.defence, dice=strike.defence))
        steps.append(step(Rule.DAMAGE, "defence-set", who=second.name, dice=strike.defence))
    return replace(sized, steps=tuple(steps))


def _ends(attack: Prospect) -> tuple[str, str]:
    return attack.attacker, attack.target


def _stand_in(battle: Battle, strike: Strike, rules: Rules) -> Board:
    """A strip of floor on which the two stand as the BM says, so that the same rules apply."""
    first, second = battle.character(strike.attacker), battle.character(strike.target)
    from_behind = strike.stance == "from-behind" or first.hidden
    attacker = evolved(
        _NOBODY,
        name=first.name,
        facing="west" if strike.stance == "over-the-shoulder" else "east",
        seen=frozenset([second.name]),
    )
    target = evolved(
        _NOBODY,
        name=second.name,
        square=(1 if strike.kind == "melee" else 2, 0),
        facing="east" if from_behind else "west",
        seen=frozenset([] if first.hidden else [first.name]),
    )
    figures = dressed(attacker, first, rules), dressed(target, second, rules)
    return _strip(dark=strike.dark).with_figures(figures)


_NOBODY = Figure("", (0, 0))


@lru_cache
def _strip(*, dark: bool) -> Board:
    return Board(3, 1, dark=frozenset((x, 0) for x in range(3) if dark))


def attacks_in(battle: Battle, strike: Strike, rules: Rules) -> int:
    """How many blows the strike is for: those left this round, or a whole turn's if none are."""
    if strike.attacks or strike.manner == "parting":
        return strike.attacks or 1
    if _goes_on_answering(battle, strike):
        return battle.answer_left
    character = battle.character(strike.attacker)
    full = character.scores(rules).attacks_per_turn or 1
    return max(0, full - character.attacks_made) or full if strike.manner == "turn" else full


def _goes_on_answering(battle: Battle, strike: Strike) -> bool:
    same = battle.last_attack == (strike.attacker, strike.target)
    return strike.manner == "answer" and same and battle.answer_left > 0


def _checked(battle: Battle, strike: Strike, bm: Bm) -> Prospect:
    """The attack sized up, unless the rules forbid it."""
    attacker, sized = battle.character(strike.attacker), size_up(battle, strike, bm.rules)
    check_able(attacker, bm)
    if battle.proposals:
        bm.forbid(Rule.MULTIPLE_ATTACKS, "rule-first", "the last critical to be settled")
    if strike.manner == "answer":
        if not _goes_on_answering(battle, strike):
            check_alert(attacker, bm)
            if not attacker.scores(bm.rules).attacks_per_turn:
                bm.forbid(Rule.TURN, "action-spent", "an attack left", who=attacker.name)
            if not bm.rules.early_attack:
                bm.forbid(Rule.EARLY_ATTACK, "early-attack-off", "house rules with early_attack on")
            if battle.last_attack != (strike.target, strike.attacker):
                bm.forbid(Rule.EARLY_ATTACK, "nothing-to-answer", "an attack to answer")
    elif strike.manner != "parting":
        check_turn(battle, attacker, bm)
        if attacker.acted or attacker.attacks_made >= attacker.scores(bm.rules).attacks_per_turn:
            bm.forbid(Rule.TURN, "action-spent", "an attack left", who=attacker.name)
    if strike.manner == "collision":
        check_alert(battle.character(strike.target), bm)
    if not sized.possible:
        why = sized.why_not[0]
        bm.forbid(why.rule, "cannot-attack", f"an attack that is possible ({why})")
    return sized


def _attack(
    battle: Battle,
    strike: Strike,
    sized: Prospect,
    rolls: list[Rolls],
    rules: Rules,
    dice: Dice | None = None,
) -> Told:
    """Resolve the blows in turn, until the target dies or a critical or a fumble is proposed.

    Once an effect changes the defence, the rest are rolled anew. Without `dice`, they wait.
    """
    who, whom, victim = strike.attacker, strike.target, battle.character(strike.target)
    attacker, plain = battle.character(who), evolved(rules, criticals=False)
    opening = step(_RULE_OF[strike.manner], f"opens-{strike.manner}", who=who, whom=whom)
    steps, damage, made, waits = [opening, *sized.steps], 0, 0, False
    offers: list[Proposal] = []
    while made < len(rolls) and damage < victim.body and not waits:
        blow, made = read_blow(sized.attack, sized.defence, rolls[made], rules=plain), made + 1
        steps += _blow_steps(blow, who, whom, made if len(rolls) > 1 else 0, rules)
        is_first_blood, damage = blow.damage and not damage, damage + blow.damage
        if rules.criticals:
            offers, told = proposed(blow, attacker, victim, rules)
            steps, waits = steps + told, bool(offers)
        if is_first_blood and attacker.inflicts and damage < victim.body:
            battle, told = landed(battle, whom, attacker.inflicts)
            steps += told
            if (now := size_up(battle, strike, rules)).defence != sized.defence and rolls[made:]:
                sized, waits = now, waits or dice is None
                if dice and not waits:
                    steps += about(whom, uses(attacker.inflicts, "defence", "effect-defence"))
                    rolls[made:] = [roll_blow(now.attack, now.defence, dice) for _ in rolls[made:]]

    steps.append(step(Rule.DAMAGE, "deals", who=who, whom=whom, damage=damage))
    left = attacks_in(battle, strike, rules) - made if waits and strike.manner == "answer" else 0
    battle, told = _recorded(battle, strike, made)
    battle = evolved(battle, proposals=(*battle.proposals, *offers), answer_left=max(0, left))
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


def _recorded(battle: Battle, strike: Strike, made: int) -> Told:
    """What attacking costs the attacker, and what it gives away."""
    attacker, steps = battle.character(strike.attacker), []
    names = strike.attacker, strike.target
    if strike.manner == "parting":
        return evolved(battle, partings=tuple(p for p in battle.partings if _ends(p) != names)), []
    if strike.manner != "answer":
        attacker = evolved(attacker, attacks_made=min(limits.ATTACKS, attacker.attacks_made + made))
    elif not _goes_on_answering(battle, strike):
        attacker = evolved(attacker, owed=attacker.owed + 1)
        steps.append(step(Rule.EARLY_ATTACK, "owes-turns", who=attacker.name, owed=attacker.owed))
    if strike.kind == "melee":
        attacker = evolved(attacker, silent=False, hidden=False)
    battle = evolved(battle.updated(attacker), last_attack=names, answer_left=0)
    if battle.board is None:
        return battle, steps
    battle, seen = battle.with_board(record_attack(battle.board, *names, strike.kind))
    return battle, steps + seen


def colliders(battle: Battle, strike: Strike, rules: Rules) -> tuple[Fighter, Fighter]:
    """The two in a collision. The BM's number for the defence is then the target's attack dice."""
    first, second = (
        battle.character(name).scores(rules) for name in (strike.attacker, strike.target)
    )
    second = evolved(second, attacks_per_turn=second.attacks_per_turn or 1)
    return (
        replace(
            first,
            attack=first.attack if strike.attack is None else strike.attack,
            attacks_per_turn=strike.attacks or first.attacks_per_turn or 1,
        ),
        replace(second, attack=second.attack if strike.defence is None else strike.defence),
    )


def _collide(battle: Battle, strike: Strike, rolls: Sequence[ClashRolls], rules: Rules) -> Told:
    """Both attack and nobody defends. It takes all the challenger's attacks."""
    names, fighters = (strike.attacker, strike.target), colliders(battle, strike, rules)
    both = {"who": strike.attacker, "whom": strike.target}
    exchange = read_collision(*fighters, rolls)
    steps = [step(Rule.COLLISION, "opens-collision", **both)]
    for name in names:
        steps += about(name, uses(battle.character(name).effects, "attack", "effect-attack"))
    for clash in exchange.clashes:
        rolled = clash.rolls.first, clash.rolls.second
        for name, fighter, roll, hits in zip(names, fighters, rolled, clash.hits, strict=True):
            pool = {"dice": fighter.attack, "faces": fighter.attack_pool.faces, "hits": hits}
            if roll is not None:
                steps.append(_with_dice(step(Rule.COLLISION, "hits", **pool), name, roll))
        steps += [step(each.rule, each.kind, **both, **each.numbers) for each in clash.steps]

    battle, told = _recorded(battle, replace(strike, kind="melee"), fighters[0].attacks_per_turn)
    for name, other, damage in zip(names, names[::-1], exchange.taken, strict=True):
        battle, harm = _harmed(battle, name, damage)
        battle, more = landed(battle, name, battle.character(other).inflicts if damage else ())
        steps += [step(Rule.COLLISION, "deals", who=other, whom=name, damage=damage), *harm, *more]
    return battle, steps + told
