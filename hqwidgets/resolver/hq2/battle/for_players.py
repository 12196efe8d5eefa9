"""What the players may know of a battle."""

from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2.battle import cast
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.secrecy import PLAYERS


def unlocated(battle: Battle) -> set[str]:
    """The enemies that no hero has located."""
    return {each.name for each in battle.characters if each.hidden and each.side != PLAYERS}


def battle_for_players(battle: Battle) -> Battle:
    """Without the unlocated, secret doors, enemies' scores, or what waits for the BM's word."""
    was_over = battle.is_over
    enemies_play = bool(battle.up) and battle.character(battle.up).side != PLAYERS
    if hidden := unlocated(battle):
        battle = cast.removed(battle, hidden)
    board = battle.board and battle.board.without_secrets()
    return evolved(
        battle,
        characters=tuple(map(_outwardly, battle.characters)),
        board=board and board.with_figures(map(_as_seen, board.figures)),
        proposals=(),
        partings=(),
        # Naming the enemy who is up would make an unlocated one's turn stand out.
        up=next((each.name for each in battle.characters), "") if enemies_play else battle.up,
        enemies_play=battle.enemies_play or enemies_play,
        goes_on=battle.goes_on or (battle.is_over and not was_over),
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
