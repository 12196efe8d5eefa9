"""A dozen creatures for each game. They are ours, not the authors', and each one's note says so."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.resolver.hq2 import Character
from hqwidgets.resolver.postquimeria import Fighter


def _hq2() -> dict[str, Character]:
    """Named as in HeroQuest's quests, so that a quest's monsters find their scores."""

    def monster(attack: int, defence: int, body: int, movement: int, **more: Any) -> Character:
        return Character("", attack, defence, body, "monsters", movement=movement, **more)

    return {
        "goblin": monster(18, 12, 12, 8, minor=True, abilities=("backstab",)),
        "orc": monster(34, 24, 40, 6, minor=True),
        "skeleton": monster(22, 18, 16, 6, minor=True),
        "zombie": monster(24, 24, 30, 4, minor=True),
        "giant-wolf": monster(32, 15, 30, 10, minor=True),
        "fimir": monster(38, 30, 50, 6),
        "mummy": monster(38, 42, 55, 4),
        "chaos-warrior": monster(44, 42, 60, 6),
        "chaos-warlock": monster(30, 30, 45, 6),
        "troll": monster(48, 36, 75, 4),
        "ogre": monster(54, 30, 90, 5),
        "gargoyle": monster(50, 54, 80, 6, abilities=("blind-fighting",)),
    }


def _postquimeria() -> dict[str, Fighter]:
    def enemy(*scores: Any, **more: Any) -> Fighter:
        return Fighter(*scores, side="monsters", **more)

    return {
        "rat": enemy(2, 2, "unarmed", agility=2),
        "looter": enemy(4, 3, "edged"),
        "wild-dog": enemy(4, 3, "unarmed", agility=2),
        "slinger": enemy(4, 3, "ranged", unarmed=2, shots=1),
        "fanatic": enemy(6, 2, "edged", resistance=1),
        "raider": enemy(6, 4, "blunt"),
        "gunman": enemy(6, 4, "ranged", unarmed=3, shots=6, agility=1),
        "sentry": enemy(5, 6, "blunt", resistance=1),
        "sniper": enemy(8, 3, "ranged", unarmed=2, shots=1),
        "boar": enemy(6, 6, "unarmed", resistance=2),
        "brute": enemy(8, 6, "blunt", agility=-1, resistance=3),
        "warlord": enemy(9, 8, "edged", unarmed=6, agility=1, resistance=2),
    }


_GAMES: dict[str, Callable[[], dict[str, Any]]] = {"hq2": _hq2, "postquimeria": _postquimeria}


def samples(t: Translator, game: str) -> tuple[Any, ...]:
    """That game's, from the weakest up. The order is the same in both languages."""
    return _samples(t.lang, game)


@cache
def _samples(lang: str, game: str) -> tuple[Any, ...]:
    t = translator(lang)
    return tuple(
        replace(each, name=t(f"creature.{key}"), note=t("roster.ours"))
        for key, each in _GAMES[game]().items()
    )


def unlabelled(creature: Any) -> Any:
    """Once a sample has been chosen, its note is the game master's to write."""
    labels = (translator(lang)("roster.ours") for lang in LANGUAGES)
    return replace(creature, note="") if creature.note in labels else creature


def in_both_languages(name: str, game: str) -> tuple[str, ...]:
    """A sample's names, given either of them. Any other name stands alone."""
    pairs = zip(*([each.name for each in _samples(lang, game)] for lang in LANGUAGES), strict=True)
    return next((pair for pair in pairs if name in pair), (name,))
