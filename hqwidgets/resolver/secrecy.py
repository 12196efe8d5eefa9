"""Which steps of a fight the players may read. Each game's `for_players` has the rest.

A kind of step that is not listed here is secret.
"""

from collections.abc import Set

from hqwidgets.resolver.steps import Step

PLAYERS = "heroes"

# What anyone at the table sees happen. Whose turn begins is left out: the gaps would show the
# turns of the unlocated.
IN_PLAIN_SIGHT = frozenset({
    "new-fight", "joins", "leaves", "falls", "round-begins", "loses-turn", "repays-turn",
    "owes-turns", "will-lose-turn", "woken", "opens-turn", "opens-answer", "opens-parting",
    "opens-collision", "deals", "waives", "effect-stands", "effect-changed", "own-effect",
    "wounded", "recovers", "tends", "tends-self", "turns", "retreats", "slips-away", "locked",
    "opens-door", "shuts-door", "door-found", "plans", "changes-plan", "changes-plan-late",
    "hurries", "dead-heat", "goes-first", "held-turn", "does", "move-stopped", "closes",
    "in-reach", "withdraws", "must-resist", "resists", "action-lost", "no-target", "out-of-reach",
    "attacks", "story", "own-story", "limb-chosen", "limb-by-chance", "takes-wounds", "condition",
})  # fmt: skip

# What is told when `who` is a hero: their sheet, dice, health and deeds. Nothing here is worked
# out from an enemy's numbers, as a total is, and the result that it reads in a table.
A_HEROS_OWN = frozenset({
    "sheet-changed", "bare-hands", "style-a", "style-c", "style-b-summed", "style-b-per-weapon",
    "style-b-floor", "martial-attack", "martial-defence", "warrior-levels", "not-a-warrior",
    "own-attacks", "weapon-attacks", "attack-penalty", "defence-penalty", "attack-set",
    "defence-set", "long-shot", "magic-unaffected", "backstab", "dodges", "helpless",
    "blow-number", "hits", "blocks", "critical", "fumble", "ends-answer", "keeps-lowest",
    "keeps-middle", "keeps-highest", "check-passed", "check-failed", "agility", "drops",
    "drained", "fainted", "stayed-conscious", "bandaged", "ally-bandaged", "bandage-failed",
    "healed", "mending", "wound-healed", "fee", "moves", "stays", "placed", "spots", "perceives",
    "warns", "vanishes", "creeps", "wields", "wears", "pierces", "bleeds", "toll",
})  # fmt: skip

# What is told of an enemy's effect that the players know of. Of a hero's they are told everything.
EFFECTS_IN_PLAIN_SIGHT = frozenset({
    "effect-begins", "effect-restarts", "effect-lasts", "effect-comes", "effect-ends",
    "effect-lifted", "effect-stuns", "effect-stops", "effect-wounds", "effect-mends",
})  # fmt: skip


def may_be_told(told: Step, enemies: Set[str], hidden: Set[str]) -> bool:
    """Whether the players may read a step, given their enemies and those not located."""
    names = {role: str(told.numbers[role]) for role in ("who", "whom") if role in told.numbers}
    is_a_heros = "who" in names and names["who"] not in enemies
    if "secret" in told.numbers:  # the use of an own effect
        secret = told.numbers["secret"]
        is_seen = secret is False and told.kind in EFFECTS_IN_PLAIN_SIGHT
        is_told = is_seen or (is_a_heros and not secret)
    else:
        is_told = told.kind in IN_PLAIN_SIGHT or (is_a_heros and told.kind in A_HEROS_OWN)
    return is_told and hidden.isdisjoint(names.values())
