"""Which steps of a fight the players may read. Each game's `for_players` has the rest."""

from collections.abc import Iterable, Set

from hqwidgets.resolver.steps import Step

PLAYERS = "heroes"

# What anyone at the table sees happen. Any other step is told only if it is about heroes alone.
IN_PLAIN_SIGHT = frozenset({
    "new-fight", "joins", "leaves", "falls", "round-begins", "loses-turn", "repays-turn",
    "owes-turns", "will-lose-turn", "woken", "opens-turn", "opens-answer", "opens-parting",
    "opens-collision", "deals", "waives", "ends-answer", "effect-stands", "effect-changed",
    "own-effect", "wounded", "recovers", "tends", "tends-self", "moves", "turns", "retreats",
    "slips-away", "locked", "opens-door", "shuts-door", "perceives", "plans", "changes-plan",
    "changes-plan-late", "hurries", "dead-heat", "goes-first", "held-turn", "does", "move-stopped",
    "closes", "in-reach", "withdraws", "must-resist", "resists", "action-lost", "no-target",
    "out-of-reach", "attacks", "story", "own-story", "limb-chosen", "limb-by-chance",
    "takes-wounds", "condition",
})  # fmt: skip


def named_in(told: Step) -> set[str]:
    """The fighters that a step is about."""
    return {str(told.numbers[role]) for role in ("who", "whom") if role in told.numbers}


def may_be_told(told: Step, heroes: Set[str], hidden: Set[str]) -> bool:
    """Whether the players may read a step, given who is a hero and whom they have not located."""
    names = named_in(told)
    if told.kind == "spots" and told.numbers["who"] in heroes:
        return names.isdisjoint(hidden)
    is_open = told.kind in IN_PLAIN_SIGHT or (bool(names) and names <= heroes)
    return is_open and names.isdisjoint(hidden)


def still_told(steps: Iterable[Step], present: Set[str], hidden: Set[str]) -> tuple[Step, ...]:
    """Of steps that could be told at the time, those that give nobody away now.

    An enemy may be hidden just after joining, so a joining is told only of those who are in sight.
    """
    return tuple(
        each
        for each in steps
        if hidden.isdisjoint(named_in(each)) and (each.kind != "joins" or named_in(each) <= present)
    )
