"""What the players may know of a battle. It is built anew, so a new field is secret by default."""

from hqwidgets.resolver import effects
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.fog import Fog, cut_down
from hqwidgets.resolver.hq2.wounds import Wound
from hqwidgets.resolver.library import without_secret_effects
from hqwidgets.resolver.secrecy import PLAYERS


def unlocated(battle: Battle) -> set[str]:
    """The enemies that no hero has located."""
    return {each.name for each in battle.characters if each.hidden and each.side != PLAYERS}


def battle_for_players(battle: Battle) -> Battle:
    """The heroes, the look of the enemies that they have located, and the board as explored."""
    known = _without_secrets(battle)
    is_old_link = battle.party and known == battle  # made for the players, before there was fog
    if known.board is None or is_old_link:
        return known
    area = battle.seen_so_far.known
    return evolved(known, board=cut_down(known.board, area), fog=Fog.of(known.board, area))


def _without_secrets(battle: Battle) -> Battle:
    hidden = unlocated(battle)
    board = battle.board and battle.board.without_secrets().without(hidden)
    up = _seemingly_up(battle, hidden)
    enemies_play = battle.enemies_play or (up is not None and up.side != PLAYERS)
    known = Battle(
        tuple(_outwardly(each) for each in battle.characters if each.name not in hidden),
        board and board.with_figures(map(_as_seen, board.figures)),
        battle.round,
        up.name if up and not enemies_play else "",
        enemies_play=enemies_play,
    )
    return evolved(known, goes_on=battle.goes_on or (known.is_over and not battle.is_over))


def _seemingly_up(battle: Battle, hidden: set[str]) -> Character | None:
    """An unlocated enemy's turn passes for the rest of the one before, or the round's first."""
    if battle.up not in hidden:
        return battle.character(battle.up) if battle.up else None
    order = [each.name for each in battle.characters]
    seen = [each for each in battle.living if each.name not in hidden]
    earlier = [each for each in seen if order.index(each.name) < order.index(battle.up)]
    return next(iter(earlier[-1:] or seen), None)


def _outwardly(character: Character) -> Character:
    if character.side == PLAYERS:
        return evolved(without_secret_effects(character), note="")
    return Character(
        character.name,
        attack=0,
        defence=0,
        body=int(not character.dead),
        side=character.side,
        wounds=tuple(Wound(each.severity, each.bandaged) for each in character.wounds),
        unconscious=character.unconscious,
        effects=effects.seen(character.effects),
    )


def _as_seen(figure: Figure) -> Figure:
    if figure.side == PLAYERS:
        return figure
    return Figure(figure.name, figure.square, figure.facing, figure.side)
