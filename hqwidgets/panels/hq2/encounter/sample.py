"""The fight that an encounter opens on. Everyone in it is a sample of ours."""

from hqwidgets.locales import Translator
from hqwidgets.resolver.hq2 import Board, Character, Door, Fight, Figure, Weapon
from hqwidgets.resolver.hq2.battle.state import Battle


def sample_fight(t: Translator) -> Battle:
    """Two heroes meet an orc and a troll, while a goblin waits behind a secret door."""
    barbarian, monk, orc, troll, goblin = (
        t(f"cast.{kind}") for kind in ("barbarian", "monk", "orc", "troll", "goblin")
    )
    swords = Weapon(20), Weapon(20)
    characters = (
        Character(barbarian, 20, 24, 90, weapons=(Weapon(15),), level=4, warrior=True, movement=6),
        Character(monk, 7, 12, 70, rank=6, weapons=swords, movement=7),
        Character(orc, 34, 24, 40, "monsters", movement=6, minor=True),
        Character(troll, 48, 36, 75, "monsters", movement=4),
        Character(goblin, 18, 12, 12, "monsters", movement=8, minor=True, abilities=("backstab",)),
    )
    figures = (
        Figure(barbarian, (3, 1), "east"),
        Figure(monk, (2, 2), "east"),
        Figure(orc, (4, 1), "west", "monsters"),
        Figure(troll, (6, 2), "west", "monsters"),
        Figure(goblin, (1, 4), "north", "monsters"),
    )
    walls = ((0, 4), (1, 4)), ((2, 4), (4, 4)), ((4, 4), (4, 5))
    door = Door(((1, 4), (2, 4)), secret=True)
    return Fight(characters, Board(9, 5, walls, doors=(door,), figures=figures)).position
