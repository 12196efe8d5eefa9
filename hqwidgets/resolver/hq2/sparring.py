"""One character's turn of attacks at another, outside any fight, with the BM's gear and effects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.effects import put_on
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.blows import Blow, Rolls, roll_blow
from hqwidgets.resolver.hq2.damage import Attack, Defence
from hqwidgets.resolver.hq2.die import Tally
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.multiple_attacks import Turn, read_turn
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import Step, step


@dataclass(frozen=True)
class Sparred(Turn):
    """With the `effects` that the defender is left with, and those that have `landed`."""

    effects: tuple[Effect, ...] = ()
    landed: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Sparring:
    """Every critical and fumble stands, and an effect lands with its blow."""

    attacker: Character
    defender: Character
    rules: Rules

    @property
    def attack(self) -> Attack:
        """The finished pool."""
        return self.attacker.scores(self.rules).attack_pool

    @property
    def attacks(self) -> int:
        """How many blows there are, which may be none."""
        return 0 if self.attacker.stunned_by else self.attacker.scores(self.rules).attacks_per_turn

    @cached_property
    def defence(self) -> Defence:
        """The pool that the first blow meets."""
        return self.defence_with(())

    def defence_with(self, landed: Iterable[Effect]) -> Defence:
        """The pool that a blow meets once those have landed."""
        borne = {each.name: each for each in (*self.defender.effects, *landed)}
        defender = evolved(self.defender, effects=tuple(borne.values()))
        return defender.scores(self.rules).defence_against(self.attacker.scores(self.rules))

    @property
    def _from_rows(self) -> list[Effect]:
        rules = self.rules
        rows = (*rules.critical_rows, *rules.fumble_rows) if rules.criticals else ()
        return [row.inflicts for row in rows if row.inflicts]

    @cached_property
    def shifting(self) -> list[Effect]:
        """Whatever may land and change the defence for a later blow."""
        coming = [*self.attacker.inflicts, *self._from_rows] if self.attacks > 1 else []
        named = {each.name for each in (*coming, *self.defender.effects) if each.defence}
        return [each for each in coming if each.name in named]

    @property
    def uncounted(self) -> list[str]:
        """The names of those that come from a row, which the exact odds leave out."""
        return list(dict.fromkeys(each.name for each in self._from_rows if each in self.shifting))

    @cached_property
    def most_defence(self) -> Defence:
        """The largest pool that any blow can meet."""
        borne = sorted((*self.defender.effects, *self.shifting), key=lambda each: each.defence)
        names = {each.name for each in self.defender.effects}
        return self.defence_with(e for e in borne if e.defence > 0 or e.name in names)

    def roll(self, dice: Dice) -> tuple[Rolls, ...]:
        """Each blow after the first has dice for the largest defence, and reads those it needs."""
        pools = (self.most_defence if at else self.defence for at in range(self.attacks))
        return tuple(roll_blow(self.attack, each, dice) for each in pools)

    def read(self, rolls: Sequence[Rolls]) -> Sparred:
        """Resolve the blows in order, until the defender dies."""
        blows: list[Blow] = []
        body, effects, defence = self.defender.body, self.defender.effects, self.defence
        landed: dict[str, Effect] = {}
        for each in rolls:
            if not body:
                break
            is_spare = blows and not isinstance(each.defence, Tally)
            cut = replace(each, defence=each.defence[: defence.dice]) if is_spare else each  # type: ignore[index]
            turn = read_turn(
                self.attack, defence, [cut], body=body, rules=self.rules, minor=self.defender.minor
            )
            [blow], body = turn.blows, turn.body
            steps = [*self._steps(defence, effects), *blow.steps]
            for effect in self._inflicted(blow) if body else ():
                effects, told = put_on(effects, effect)
                steps.append(told)
                landed[effect.name] = effect
                defence = self.defence_with(landed.values())
            blows.append(replace(blow, steps=tuple(steps)))
        return Sparred(tuple(blows), body, effects, tuple(landed.values()))

    def _inflicted(self, blow: Blow) -> list[Effect]:
        rows = blow.critical, blow.fumble
        by_weapon = self.attacker.inflicts if blow.damage else []
        return [*by_weapon, *(row.inflicts for row in rows if row and row.inflicts)]

    @cached_property
    def steps(self) -> list[Step]:
        """Each use of something of the house's, before any die is rolled."""
        if stunned := self.attacker.stunned_by:
            return [stunned.step("effect-stuns")]
        return self._steps(self.defence, self.defender.effects)

    def _steps(self, defence: Defence, borne: tuple[Effect, ...]) -> list[Step]:
        told = self.attacker.attack_steps(self.rules)
        told += evolved(self.defender, effects=borne).defence_steps(self.rules)
        steps = [
            step(s.rule, s.kind, **{name: n for name, n in s.numbers.items() if name != "who"})
            for s in told
            if s.rule in (Rule.OWN_GEAR, Rule.OWN_EFFECTS)
        ]
        if piercing := self.attacker.scores(self.rules).piercing:
            steps.append(step(Rule.OWN_GEAR, "pierces", n=piercing))
        pools = {"attacks": self.attacks, "attack": self.attack.dice, "defence": defence.dice}
        return [*steps, step(steps[-1].rule, "house-pools", **pools)] if steps else []
