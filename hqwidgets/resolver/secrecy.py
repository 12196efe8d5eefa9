"""What the players may know of a fight. Their view is drawn from these values and no others."""

from collections.abc import Set
from dataclasses import replace

from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2.battle import cast
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import PLAYERS, Battle
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.postquimeria.fighters import NO_PLAN, Plan
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.steps import Step

# What anyone at the table sees happen. Any other step is told only if it is about heroes alone.
IN_PLAIN_SIGHT = frozenset({
    *("new-fight", "joins", "leaves", "falls"),
    *("round-begins", "loses-turn", "repays-turn", "owes-turns", "will-lose-turn"),
    *("opens-turn", "opens-answer", "opens-parting", "opens-collision", "deals", "waives"),
    *("effect-stands", "own-effect", "wounded", "recovers", "tends", "tends-self", "woken"),
    *("moves", "turns", "retreats", "slips-away", "locked", "opens-door", "shuts-door"),
    *("perceives", "plans", "changes-plan", "changes-plan-late", "hurries", "dead-heat"),
    *("goes-first", "held-turn", "does", "move-stopped", "closes", "in-reach", "withdraws"),
    *("must-resist", "resists", "action-lost", "no-target", "out-of-reach", "attacks"),
    *("story", "own-story", "limb-chosen", "limb-by-chance", "takes-wounds", "condition"),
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


def unlocated(battle: Battle) -> set[str]:
    """The enemies that no hero has located."""
    return {each.name for each in battle.characters if each.hidden and each.side != PLAYERS}


def battle_for_players(battle: Battle) -> Battle:
    """Without the unlocated, secret doors, enemies' scores, or what waits for the BM's word."""
    if hidden := unlocated(battle):
        battle = cast.without(battle, *hidden)
    board = battle.board and battle.board.without_secrets()
    return evolved(
        battle,
        characters=tuple(map(_outwardly, battle.characters)),
        board=board and board.with_figures(map(_as_seen, board.figures)),
        proposals=(),
        partings=(),
    )


def _outwardly(character: Character) -> Character:
    if character.side == PLAYERS:
        return character
    return Character(
        character.name,
        attack=0,
        defence=0,
        body=int(not character.dead),
        side=character.side,
        wounds=character.wounds,
        unconscious=character.unconscious,
    )


def _as_seen(figure: Figure) -> Figure:
    if figure.side == PLAYERS:
        return figure
    return Figure(figure.name, figure.square, figure.facing, figure.side)


def scene_for_players(scene: Scene) -> Scene:
    """Without enemies' scores and tables, or their plans before the reveal."""

    def outwardly(fighter: pq.Fighter) -> pq.Fighter:
        if fighter.side == PLAYERS:
            return replace(fighter, table=None)
        plan = fighter.plan
        return replace(
            fighter,
            **dict.fromkeys(("attack", "defence", "agility", "resistance", "fired"), 0),  # type: ignore[arg-type]
            **dict.fromkeys(("unarmed", "shots", "table")),  # type: ignore[arg-type]
            plan=Plan(plan.first, plan.second, plan.target) if scene.revealed else NO_PLAN,
        )

    return replace(scene, fighters=tuple(map(outwardly, scene.fighters)))
