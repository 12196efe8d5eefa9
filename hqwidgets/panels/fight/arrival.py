"""Brings the party, as it now stands, into a fight that was prepared beforehand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from hqwidgets.panels.fight.joining import copies, place_for
from hqwidgets.panels.fight.playing import AnyFight, AnyMove
from hqwidgets.resolver.fights import Combatant
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import step

KIND = "party-arrives"
# What the game master may have prepared for a hero, and the state of their turn, in either game.
_STAGING = ("place", "plan", "drawn", "hidden", "silent", "played", "owed", "lost")


def outdated(party: Sequence[Any], cast: Sequence[Any]) -> list[Any]:
    """Those of the party who have been through more than their copies in a fight."""
    here = {each.name: each.between_fights() for each in copies(party, cast)}
    return [each for each in party if here.get(each.name, each) != each]


def awaits(cast: Sequence[Any]) -> bool:
    """Whether a fight is meant for the party. The sample and a match-up have their own heroes."""
    heroes = [each for each in cast if each.side == PLAYERS]
    return not heroes or any(each.in_roster for each in heroes)


def mustered(fight: AnyFight, party: Sequence[Combatant]) -> AnyFight:
    """The heroes take the party's sheets, the missing join, and the dead leave, in one move."""
    for hero in party:
        for move in _moves(fight, hero):
            fight = fight.play(move)
    return fight.then(fight.position, [step("", KIND)])


def _moves(fight: AnyFight, hero: Any) -> Iterator[AnyMove]:
    """An enemy who has a hero's name is left alone."""
    kinds: Any = fight.kinds
    old = next((each for each in fight.fighters if each.name == hero.name), None)
    if old is None and not hero.dead:
        yield kinds["Join"](hero, place_for(PLAYERS, fight.fighters))
    elif old and (old.in_roster or old.side == PLAYERS):
        staged = replace(hero, **{n: getattr(old, n) for n in _STAGING if hasattr(old, n)})
        if hero.dead:
            yield kinds["Leave"](old.name)
        elif staged != old:
            yield kinds["Join"](staged, fight.fighters.index(old), old.name)
