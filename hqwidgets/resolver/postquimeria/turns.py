"""Carrying out the plans of a turn, one beat at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from hqwidgets.resolver import limits
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.effects import uses
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.postquimeria.afflictions import afflicted, turn_ended
from hqwidgets.resolver.postquimeria.attacks import Blow, attack
from hqwidgets.resolver.postquimeria.effects import keep_under
from hqwidgets.resolver.postquimeria.fighters import ACTIONS, Deed, Fighter
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.rolling import Check, agility_roll, check
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.scene import Scene, is_melee
from hqwidgets.resolver.postquimeria.tables import Condition
from hqwidgets.resolver.postquimeria.throws import Purpose, Throw, find
from hqwidgets.resolver.secrecy import PLAYERS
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
        keep, why = keep_under(scene.fighter(name).effects)
        roll = agility_roll(throw.dice, scene.fighter(name).agility, keep)
        totals[name] = roll.total
        steps = [step(Rule.OPPOSED_ROLLS, "hurries", who=name), *about(name, (*why, *roll.steps))]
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


def attack_score(fighter: Fighter, deed: Deed) -> int:
    """With the weapon, or without it."""
    return fighter.score("attack", armed=deed == "attack")


def wounds_that_count(opening: Scene, attacker: Fighter, target: Fighter, rules: Rules) -> int:
    """The loser of an opposed roll also counts those that the winner took in going first."""
    if rules.turn_order == "listed":
        return target.wounds
    if opening.race == (target.name, attacker.name):
        return opening.fighter(target.name).wounds
    return max(0, target.wounds - target.new_wounds)


def _without(fighter: Fighter, condition: Condition) -> Fighter:
    return replace(fighter, conditions=tuple(c for c in fighter.conditions if c != condition))


def wounded(fighter: Fighter, wounds: int) -> Fighter:
    """With more wounds, which are this turn's."""
    more = min(wounds, limits.TALLIED_WOUNDS - fighter.wounds)
    return replace(fighter, wounds=fighter.wounds + more, new_wounds=fighter.new_wounds + more)


APPROACH, ACTION, AFTERWARDS = range(3)


def _moment(deeds: Sequence[Deed], at: int) -> tuple[int, int]:
    """Moves that lead up to an action, then the actions, then withdrawals and the other moves."""
    if deeds[at] in ACTIONS:
        return ACTION, 0
    is_late = "withdraw" in deeds[: at + 1] or (at and deeds[0] in ACTIONS)
    return AFTERWARDS if is_late else APPROACH, at


def _heading(fighter: Fighter, target: Fighter, deed: Deed) -> int:
    """Which way a move goes. Two who part from one place go opposite ways, heroes down the line."""
    if deed == "close":
        return (target.place > fighter.place) - (target.place < fighter.place)
    own, other = ((f.place, f.side != PLAYERS, f.side, f.name) for f in (fighter, target))
    return -1 if own < other else 1


class _Wave:
    """`opening` is the scene that everyone in the wave acts on, and `scene` is how it stands.

    `inflicted` has the conditions that the wave's blows have brought each fighter. `unspent`
    counts the moves to close that they have had no need of, and keep in case the target leaves.
    """

    def __init__(
        self, scene: Scene, throws: Sequence[Throw], rules: Rules, dice: Dice | None
    ) -> None:
        self.opening = self.scene = scene
        self.throws, self.rules, self.dice = throws, rules, dice
        self.inflicted: defaultdict[str, set[Condition]] = defaultdict(set)
        self.unspent: Counter[str] = Counter()

    def play(self, names: Sequence[str]) -> Iterator[Beat]:
        agenda = defaultdict(list)
        for fighter in map(self.opening.fighter, names):
            self._update(replace(fighter, played=True))
            if "held" in fighter.conditions:
                yield self._sit_out(self.scene.fighter(fighter.name))
            elif not fighter.dead:
                deeds = fighter.plan.deeds
                for at, deed in enumerate(deeds):
                    moment = _moment(deeds, at) if len(names) > 1 else (APPROACH, at)
                    agenda[moment].append((fighter.name, deed, at > 0 and deeds[0] in ACTIONS))
        for _, doings in sorted(agenda.items()):
            moves = {name: deed for name, deed, _ in doings if deed not in ACTIONS}
            yield from self._move_together(moves)
            for name, deed, again in doings:
                if deed in ACTIONS:
                    yield from self._act(name, deed, "second-action" if again else "action")
        unspent = self.unspent.copy()
        for spent in range(max(unspent.values(), default=0)):
            chases: dict[str, Deed] = {name: "close" for name in names if unspent[name] > spent}
            yield from self._move_together(chases)
        yield self._close(names)

    def _close(self, names: Sequence[str]) -> Beat:
        """A fighter's turn ends with their own plan or, in simultaneous play, with everyone's."""
        if self.rules.turn_order == "simultaneous":
            names = [] if self.scene.waiting else [each.name for each in self.scene.fighters]
        ended = [turn_ended(f) for f in self.scene.fighters if f.effects and f.name in names]
        self.scene = self.scene.updated(*(fighter for fighter, _ in ended))
        return Beat(self.scene, tuple(told for _, steps in ended for told in steps))

    def _move_together(self, moves: Mapping[str, Deed]) -> Iterator[Beat]:
        """Everyone heads for where the others stood before any of these moves."""
        before = self.scene
        for name, deed in moves.items():
            fighter = before.fighter(name)
            target = before.target_of(fighter)
            if fighter.dead:
                continue
            if deed not in ("close", "withdraw") or target is None:
                told = self._handle(fighter, deed)
            elif deed == "close" and self._need_not_close(fighter, target, moves):
                self.unspent[name] += 1
                continue
            elif self._is_stopped(fighter, deed):
                told = step(Rule.CONDITIONS, "move-stopped", who=name)
            else:
                told = self._walk(fighter, target, deed)
            yield Beat(self.scene, (told,))

    def _need_not_close(self, fighter: Fighter, target: Fighter, moves: Mapping[str, Deed]) -> bool:
        """Of two who would run past each other, the one further up the line waits."""
        comes = moves.get(target.name) == "close" and target.plan.target == fighter.name
        arrives = comes and not self._is_stopped(target, "close")
        return fighter.place - target.place in (0, int(arrives))

    def _is_stopped(self, fighter: Fighter, deed: Deed) -> bool:
        stopping = {"knocked-down", "held", *["pinned"] * (deed == "withdraw")}
        return fighter.dead or bool(stopping & self.inflicted[fighter.name])

    def _reaches(self, fighter: Fighter, target: Fighter) -> bool:
        """Closing on somebody else is no dodge."""
        return fighter.place in (target.place, self.opening.fighter(target.name).place)

    def _update(self, fighter: Fighter) -> None:
        self.scene = self.scene.updated(fighter)

    def _throw(self, name: str, purpose: Purpose) -> Throw:
        return find(self.throws, Throw(self.scene.turn, name, purpose), self.dice)

    def _sit_out(self, fighter: Fighter) -> Beat:
        """A hold that only stops a reply has yet to cost its turn."""
        if not (fighter.newly_held and self.rules.turn_order == "simultaneous"):
            self._update(_without(fighter, "held"))
        return Beat(self.scene, (step(Rule.CONDITIONS, "held-turn", who=fighter.name),))

    def _handle(self, fighter: Fighter, deed: Deed) -> Step:
        drawn = deed == "draw" or (fighter.drawn and deed != "stow")
        fighter = replace(fighter, drawn=drawn, fired=0 if deed == "reload" else fighter.fired)
        self._update(_without(fighter, "knocked-down") if deed == "stand" else fighter)
        return step(Rule.MOVES_AND_ACTIONS, "does", who=fighter.name, deed=deed)

    def _walk(self, fighter: Fighter, target: Fighter, deed: Deed) -> Step:
        place = fighter.place + _heading(fighter, target, deed)
        fighter = replace(fighter, place=max(-limits.SCORE, min(limits.SCORE, place)))
        self._update(fighter)
        gap = fighter.distance_to(target) and fighter.distance_to(self.scene.fighter(target.name))
        kind = "withdraws" if deed == "withdraw" else "closes" if gap else "in-reach"
        return step(Rule.MOVES_AND_ACTIONS, kind, who=fighter.name, whom=target.name, gap=gap)

    def _act(self, name: str, deed: Deed, purpose: Purpose) -> Iterator[Beat]:
        if effect := self.opening.fighter(name).stunned_by:
            yield Beat(self.scene, (effect.step("effect-stops", who=name),))
            return
        if purpose == "action" and "reeling" in self.opening.fighter(name).conditions:
            throw, fighter = self._throw(name, "resistance"), self.scene.fighter(name)
            keep, why = keep_under(fighter.effects)
            roll = check(throw.dice, fighter.resistance, keep=keep)
            if "reeling" not in self.inflicted[name]:  # a new blow calls for a new check
                self._update(_without(fighter, "reeling"))
            verdict = step(Rule.CONDITIONS, "resists" if roll.passed else "action-lost", who=name)
            steps = about(name, (step(Rule.CHECKS, "must-resist"), *why, *roll.steps, verdict))
            yield Beat(self.scene, tuple(steps), throw, roll)
            if not roll.passed:
                return
        fighter = self.scene.fighter(name)
        if deed in ("attack", "unarmed"):
            yield self._attack(fighter, deed, purpose)
            return
        plan, throw = fighter.plan, self._throw(name, purpose)
        keep, why = fighter.keep
        roll = check(throw.dice, plan.modifier, keep=keep)
        told = step(Rule.MOVES_AND_ACTIONS, "does", who=name, deed=deed)
        yield Beat(self.scene, (told, *about(name, (*why, *roll.steps))), throw, roll)

    def _attack(self, fighter: Fighter, deed: Deed, purpose: Purpose) -> Beat:
        target, plan, who = self.scene.target_of(fighter), fighter.plan, fighter.name
        if target is None or target.name == who or self.opening.fighter(target.name).dead:
            return Beat(self.scene, (step(Rule.ATTACK, "no-target", who=who),))
        if is_melee(fighter, deed) and not self._reaches(fighter, target):
            short = step(Rule.MOVES_AND_ACTIONS, "out-of-reach", who=who, whom=target.name)
            return Beat(self.scene, (short,))

        armed, throw = deed == "attack", self._throw(who, purpose)
        weapon = fighter.weapon if armed else "unarmed"
        keep, why = fighter.keep
        blow = attack(
            throw.dice,
            attack_score(fighter, deed),
            target.score("defence"),
            wounds_that_count(self.opening, fighter, target, self.rules),
            weapon,
            plan.force,
            keep=keep,
            table=self.rules.latest(fighter.table) if armed else None,
            limb=plan.limb,
            limb_die=throw.limb_die,
            rules=self.rules,
        )
        if weapon == "ranged" and fighter.shots is not None:
            fighter = replace(fighter, fired=min(fighter.shots, fighter.fired + 1))
        opening = step(Rule.ATTACK, "attacks", who=who, whom=target.name, weapon=weapon)
        why += uses(fighter.effects, "attack", "effect-attack-score")
        why += about(target.name, uses(target.effects, "defence", "effect-defence-score"))
        steps = (opening, *about(who, (*why, *blow.steps)), *self._land(blow, fighter, target))
        return Beat(self.scene, steps, throw, blow)

    def _land(self, blow: Blow, attacker: Fighter, target: Fighter) -> list[Step]:
        conditions, had_fallen = blow.row.conditions, target.dead
        self.inflicted[target.name].update(conditions)
        attacker = wounded(attacker, blow.self_wounds)
        target = replace(
            wounded(target, blow.wounds),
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
        steps += [
            step(Rule.CONDITIONS, "condition", who=target.name, condition=c) for c in conditions
        ]
        if effect := blow.row.inflicts:
            waits = self.rules.turn_order == "simultaneous"
            target, told = afflicted(target, effect.seen_to_land(), waits=waits)
            self._update(target)
            steps += told
        return steps
