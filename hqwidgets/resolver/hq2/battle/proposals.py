"""Criticals and fumbles in a fight. They are suggestions, so each waits for the BM's word."""

from dataclasses import dataclass, replace

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.battle.afflictions import landed
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import (
    CONSEQUENCES,
    Battle,
    BattleMove,
    Bm,
    Consequence,
    Proposal,
    Told,
)
from hqwidgets.resolver.hq2.blows import Blow, read_blow
from hqwidgets.resolver.hq2.criticals import RowEffect
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import hurt, inflict, severity_of
from hqwidgets.resolver.steps import Step, about, step

SIZED: tuple[Consequence, ...] = ("damage", "attack-penalty", "defence-penalty")

# Any other effect is its own consequence.
_SUGGESTED: dict[RowEffect, Consequence] = {
    "off-balance": "defence-penalty",
    "heavy-damage": "damage",
    "slip": "defence-penalty",
    "dropped-weapon": "attack-penalty",
    "lost-balance": "damage",
    "self-cut": "damage",
    "custom": "story",
}
_RULE_OF = {"critical": Rule.CRITICALS, "fumble": Rule.FUMBLES}


def proposed(
    plain: Blow, attacker: Character, victim: Character, rules: Rules
) -> tuple[list[Proposal], list[Step]]:
    """What the dice of a `plain` blow would add to it, with criticals and fumbles in play."""
    pools = plain.attack, plain.defence
    blow = read_blow(*pools, plain.rolls, rules=rules, minor=victim.minor)
    amounts: dict[RowEffect, int | None] = {
        "heavy-damage": blow.damage - plain.damage,
        "dropped-weapon": max((weapon.bonus for weapon in victim.weapons), default=None),
    }
    if blow.forfeitable:
        forfeited = read_blow(*pools, replace(plain.rolls, forfeit=True), rules=rules)
        amounts["lost-balance"] = forfeited.damage - blow.damage

    proposals, steps = [], []
    for kind, row, roller in (
        ("critical", blow.critical, attacker),
        ("fumble", blow.fumble, victim),
    ):
        if row:
            consequence = _SUGGESTED.get(row.effect) or next(
                c for c in CONSEQUENCES if c == row.effect
            )
            amount = amounts.get(row.effect)
            capped = amount and min(amount, limits.BODY_POINTS)
            of_the_blow = row.effect in ("heavy-damage", "lost-balance") and not plain.damage
            inflicts = tuple(attacker.inflicts) * of_the_blow
            proposals.append(Proposal(victim.name, kind, row, consequence, capped, inflicts))  # type: ignore[arg-type]
            steps += about(roller.name, (each for each in blow.steps if each.kind == kind))
    return proposals, steps


@dataclass(frozen=True)
class Accept(BattleMove):
    """The first waiting critical or fumble stands: as suggested, or as the BM changes it."""

    consequence: Consequence | None = None
    amount: int | None = None

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """What is announced is what happens, with whatever the row inflicts."""
        suggested = _waiting(battle)[0]
        ruled = replace(
            suggested,
            consequence=self.consequence or suggested.consequence,
            amount=suggested.amount if self.amount is None else self.amount,
        )
        rule, who, row = _RULE_OF[ruled.kind], ruled.who, ruled.row
        if row.effect == "custom" and row.text.strip():
            told = [step(rule, "own-effect", who=who, text=row.text.strip())]
        elif row.inflicts and ruled.consequence == "story":
            told = []
        elif ruled.consequence == suggested.consequence:
            told = [step(rule, "effect-stands", who=who, effect=row.effect)]
        else:
            told = [step(rule, "effect-changed", who=who, consequence=ruled.consequence)]
        battle, steps = _suffered(evolved(battle, proposals=battle.proposals[1:]), ruled)
        hurts = ruled.consequence == "damage" and bool(ruled.amount)
        battle, more = landed(battle, who, [*ruled.inflicts * hurts, row.inflicts])
        return battle, [*told, *steps, *more]


@dataclass(frozen=True)
class Dismiss(BattleMove):
    """The BM lets the first `count` waiting criticals and fumbles go."""

    count: int = 1

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """Each is noted."""
        count = whole("count", self.count, 1, len(_waiting(battle)))
        steps = [
            step(_RULE_OF[each.kind], "effect-dismissed", who=each.who, effect=each.row.effect)
            for each in battle.proposals[:count]
        ]
        return evolved(battle, proposals=battle.proposals[count:]), steps


def _waiting(battle: Battle) -> tuple[Proposal, ...]:
    if not battle.proposals:
        raise InputError("nothing-waits", "move", "a critical or a fumble that waits for the BM")
    return battle.proposals


def _suffered(battle: Battle, ruled: Proposal) -> Told:
    victim, consequence, rule = battle.character(ruled.who), ruled.consequence, _RULE_OF[ruled.kind]
    most = limits.BODY_POINTS if consequence == "damage" else limits.DICE
    amount = whole("amount", ruled.amount, 0, most) if consequence in SIZED else 0
    if severity := severity_of(consequence):
        return battle.after(victim.name, inflict(victim.health, severity))
    if consequence in ("damage", "death"):
        points = amount if consequence == "damage" else victim.body
        return battle.after(victim.name, hurt(victim.health, points)) if points else (battle, [])
    if consequence == "lost-turn":
        told = step(rule, "will-lose-turn", who=victim.name)
        return battle.updated(replace(victim, lost=victim.lost + 1)), [told]
    if consequence in SIZED:
        field = consequence.replace("-", "_")
        penalty = min(limits.DICE, getattr(victim, field) + amount)
        told = step(rule, consequence, who=victim.name, n=penalty)
        return battle.updated(evolved(victim, **{field: penalty})), [told]
    return battle, []
