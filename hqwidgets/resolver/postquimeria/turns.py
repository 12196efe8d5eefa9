"""Carrying out the plans of a turn, one beat at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hqwidgets.resolver import limits
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.postquimeria.attacks import Blow, attack
from hqwidgets.resolver.postquimeria.fighters import ACTIONS, Deed, Fighter
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.rolling import Check, agility_roll, check, keep_for
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene, is_melee
from hqwidgets.resolver.postquimeria.tables import Condition
from hqwidgets.resolver.postquimeria.throws import Purpose, Throw, find
from hqwidgets.resolver.steps import Step, about, step


@dataclass(frozen=True)
class Beat:
    """One thing that happened, with the scene after it, and the roll if it took one."""

    scene: Scene
    steps: tuple[Step, ...] = ()
    throw: Throw | None = None
    roll: Blow | Check | None = None


def race(
    scene: Scene, first: str, second: str, throws: Sequence[Throw], dice: Dice | None = None
) -> Iterator[Beat]:
    """An opposed roll of Agility. The winner's plan then resolves before any other."""
    if first == second:
        raise InputError("same-fighter", "rival", "two different fighters")
    totals = {}
    for name in (first, second):
        throw = find(throws, Throw(scene.turn, name, "agility"), dice)
        roll = agility_roll(throw.dice, scene.fighter(name).agility)
        totals[name] = roll.total
        steps = [step(Rule.OPPOSED_ROLLS, "hurries", who=name), *about(name, roll.steps)]
        if name == second and totals[first] == totals[second]:
            scene = replace(scene, race=())
            steps.append(step(Rule.OPPOSED_ROLLS, "dead-heat"))
        elif name == second:
            scene = replace(scene, race=tuple(sorted(totals, key=lambda each: -totals[each])))
            steps.append(step(Rule.OPPOSED_ROLLS, "goes-first", who=scene.race[0]))
        yield Beat(scene, tuple(steps), throw, roll)


def play(
    scene: Scene,
    names: Sequence[str],
    throws: Sequence[Throw],
    rules: Rules = BOOK_RULES,
    dice: Dice | None = None,
) -> Iterator[Beat]:
    """Resolve the plans of these fighters at once: whoever falls in it still strikes.

    `dice` make the rolls that are not among the `throws`.
    """
    return _Wave(scene, throws, rules, dice).play(names)


def _without(fighter: Fighter, condition: Condition) -> Fighter:
    return replace(fighter, conditions=tuple(c for c in fighter.conditions if c != condition))


def _wounded(fighter: Fighter, wounds: int) -> Fighter:
    more = min(wounds, limits.TALLIED_WOUNDS - fighter.wounds)
    return replace(fighter, wounds=fighter.wounds + more, new_wounds=fighter.new_wounds + more)


def _phase(deeds: Sequence[Deed], at: int) -> int:
    """Moves that lead up to an action, then the actions, then withdrawals and the other moves."""
    if deeds[at] in ACTIONS:
        return 1
    return 2 if "withdraw" in deeds[: at + 1] or (at and deeds[0] in ACTIONS) else 0


class _Wave:
    """`opening` is the scene that everyone in the wave acts on, and `scene` is how it stands."""

    def __init__(
        self, scene: Scene, throws: Sequence[Throw], rules: Rules, dice: Dice | None
    ) -> None:
        self.opening = self.scene = scene
        self.throws, self.rules, self.dice = throws, rules, dice

    def play(self, names: Sequence[str]) -> Iterator[Beat]:
        agenda = []
        for fighter in map(self.opening.fighter, names):
            self._update(replace(fighter, played=True))
            if "held" in fighter.conditions:
                yield self._sit_out(self.scene.fighter(fighter.name))
            elif not fighter.dead:
                deeds = fighter.plan.deeds
                agenda += [(_phase(deeds, at), fighter.name, at) for at in range(len(deeds))]
        if len(names) > 1:
            agenda.sort(key=lambda entry: entry[0])
        chasing = []
        for _, name, at in agenda:
            deeds = self.scene.fighter(name).plan.deeds
            if deeds[at] in ACTIONS:
                again = at > 0 and deeds[0] in ACTIONS
                yield from self._act(name, deeds[at], "second-action" if again else "action")
            elif deeds[at] == "close" and self._is_in_reach(name):
                chasing.append(name)  # the move is kept, in case the target withdraws
            else:
                yield from self._moving(name, deeds[at])
        for name in chasing:
            yield from () if self._is_in_reach(name) else self._moving(name, "close")
        yield Beat(self.scene)

    def _is_in_reach(self, name: str) -> bool:
        fighter = self.scene.fighter(name)
        target = self.scene.target_of(fighter)
        return target is not None and not fighter.distance_to(target)

    def _moving(self, name: str, deed: Deed) -> Iterator[Beat]:
        if not self.scene.fighter(name).dead:
            told = self._move(self.scene.fighter(name), deed)
            yield Beat(self.scene, (told,))

    def _update(self, fighter: Fighter) -> None:
        self.scene = self.scene.updated(fighter)

    def _throw(self, name: str, purpose: Purpose) -> Throw:
        return find(self.throws, Throw(self.scene.turn, name, purpose), self.dice)

    def _sit_out(self, fighter: Fighter) -> Beat:
        """A hold that only stops a reply has yet to cost its turn."""
        if not (fighter.newly_held and self.rules.turn_order == "simultaneous"):
            self._update(_without(fighter, "held"))
        return Beat(self.scene, (step(Rule.CONDITIONS, "held-turn", who=fighter.name),))

    def _move(self, fighter: Fighter, deed: Deed) -> Step:
        target, who = self.scene.target_of(fighter), fighter.name
        if deed not in ("close", "withdraw") or target is None:
            drawn = deed == "draw" or (fighter.drawn and deed != "stow")
            fighter = replace(fighter, drawn=drawn, fired=0 if deed == "reload" else fighter.fired)
            self._update(_without(fighter, "knocked-down") if deed == "stand" else fighter)
            return step(Rule.MOVES_AND_ACTIONS, "does", who=who, deed=deed)

        gained = set(fighter.conditions) - set(self.opening.fighter(who).conditions)
        if gained & {"knocked-down", "held"} or (deed == "withdraw" and "pinned" in gained):
            return step(Rule.CONDITIONS, "move-stopped", who=who)
        toward = (target.place > fighter.place) - (target.place < fighter.place)
        away = -toward or (-1 if fighter.side == "heroes" else 1)
        place = fighter.place + (toward if deed == "close" else away)
        fighter = replace(fighter, place=max(-limits.SCORE, min(limits.SCORE, place)))
        self._update(fighter)
        gap = fighter.distance_to(target)
        kind = "withdraws" if deed == "withdraw" else "closes" if gap else "in-reach"
        return step(Rule.MOVES_AND_ACTIONS, kind, who=who, whom=target.name, gap=gap)

    def _act(self, name: str, deed: Deed, purpose: Purpose) -> Iterator[Beat]:
        if purpose == "action" and "reeling" in self.opening.fighter(name).conditions:
            throw, fighter = self._throw(name, "resistance"), self.scene.fighter(name)
            roll = check(throw.dice, fighter.resistance)
            self._update(_without(fighter, "reeling"))
            verdict = step(Rule.CONDITIONS, "resists" if roll.passed else "action-lost", who=name)
            steps = (step(Rule.CHECKS, "must-resist", who=name), *about(name, roll.steps), verdict)
            yield Beat(self.scene, steps, throw, roll)
            if not roll.passed:
                return
        fighter = self.scene.fighter(name)
        if deed in ("attack", "unarmed"):
            yield self._attack(fighter, deed, purpose)
            return
        plan, throw = fighter.plan, self._throw(name, purpose)
        keep = keep_for(advantage=plan.advantage, disadvantage=plan.disadvantage)
        roll = check(throw.dice, plan.modifier, keep=keep)
        told = step(Rule.MOVES_AND_ACTIONS, "does", who=name, deed=deed)
        yield Beat(self.scene, (told, *about(name, roll.steps)), throw, roll)

    def _attack(self, fighter: Fighter, deed: Deed, purpose: Purpose) -> Beat:
        target, plan, who = self.scene.target_of(fighter), fighter.plan, fighter.name
        if target is None or target.name == who or self.opening.fighter(target.name).dead:
            return Beat(self.scene, (step(Rule.ATTACK, "no-target", who=who),))
        if is_melee(fighter, deed) and fighter.distance_to(target):
            short = step(Rule.MOVES_AND_ACTIONS, "out-of-reach", who=who, whom=target.name)
            return Beat(self.scene, (short,))

        armed, throw = deed == "attack", self._throw(who, purpose)
        weapon = fighter.weapon if armed else "unarmed"
        in_order = self.rules.turn_order == "listed" or self.scene.race == (target.name, who)
        blow = attack(
            throw.dice,
            fighter.attack if armed or fighter.unarmed is None else fighter.unarmed,
            target.defence,
            target.wounds if in_order else max(0, target.wounds - target.new_wounds),
            weapon,
            plan.force,
            keep=keep_for(advantage=plan.advantage, disadvantage=plan.disadvantage),
            table=self.rules.latest(fighter.table) if armed else None,
            limb=plan.limb,
            limb_die=throw.limb_die,
            rules=self.rules,
        )
        if weapon == "ranged" and fighter.shots is not None:
            fighter = replace(fighter, fired=min(fighter.shots, fighter.fired + 1))
        opening = step(Rule.ATTACK, "attacks", who=who, whom=target.name, weapon=weapon)
        steps = (opening, *about(who, blow.steps), *self._land(blow, fighter, target))
        return Beat(self.scene, steps, throw, blow)

    def _land(self, blow: Blow, attacker: Fighter, target: Fighter) -> list[Step]:
        conditions, had_fallen = blow.row.conditions, target.dead
        attacker = _wounded(attacker, blow.self_wounds)
        target = replace(
            _wounded(target, blow.wounds),
            conditions=tuple({*target.conditions, *conditions}),
            newly_held=target.newly_held or "held" in conditions,
            dead=target.dead or blow.kills,
        )
        self.scene = self.scene.updated(attacker, target)
        steps = [
            step(Rule.WOUNDS, "takes-wounds", who=each.name, n=wounds, wounds=each.wounds)
            for each, wounds in ((target, blow.wounds), (attacker, blow.self_wounds))
            if wounds
        ]
        if target.dead:
            return steps + [step(Rule.WOUNDS, "falls", who=target.name)] * (not had_fallen)
        return steps + [
            step(Rule.CONDITIONS, "condition", who=target.name, condition=each)
            for each in conditions
        ]
