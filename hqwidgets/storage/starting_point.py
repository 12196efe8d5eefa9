"""What a book of one's own gives every new reader: a GM's house rules and bestiaries."""

from dataclasses import replace
from typing import Any

from hqwidgets.resolver.effects import OwnEffect
from hqwidgets.resolver.house_rules import without_secrets
from hqwidgets.resolver.library import rewritten, without_secret_effects
from hqwidgets.storage import backups
from hqwidgets.storage.saves import Save, SavedGame
from hqwidgets.storage.shelf import Shelf

# It lies in the book's folder, and is an ordinary saved game.
FILE = "starting-point.json"


def essentials(save: Save) -> Save:
    """Less the fights, the party and the progress."""
    games: dict[str, Any] = {
        game.name: SavedGame(bestiary=saved.bestiary)
        for game, saved in save.games()
        if saved.bestiary
    }
    return Save(save.house_rules, **games)


def public(save: Save) -> Save:
    """Those essentials, less all that `secrets` lists."""
    save = without_secret_effects(essentials(save))
    games: dict[str, Any] = {
        game.name: SavedGame(bestiary=tuple(map(_discreet, saved.bestiary)))
        for game, saved in save.games()
    }
    return Save(save.house_rules and without_secrets(save.house_rules), **games)


def _discreet(creature: Any) -> Any:
    """A creature's own table is a secret one."""
    return replace(creature, note="", **{"table": None} if hasattr(creature, "table") else {})


def secrets(save: Save) -> dict[str, list[str]]:
    """The names of the secret effects and tables, and of the creatures that have a GM's note."""
    save, effects = essentials(save), []

    def listed(effect: OwnEffect) -> OwnEffect:
        effects.append(effect)
        return effect

    rewritten(save, OwnEffect, listed)
    creatures = [each for _, saved in save.games() for each in saved.bestiary]
    tables = save.house_rules.postquimeria.secret_tables if save.house_rules else []
    found = {
        "effects": [each.name for each in effects if each.secret],
        "tables": [each.name for each in tables]
        + [each.table.name or each.name for each in creatures if getattr(each, "table", None)],
        "notes": [each.name for each in creatures if each.note],
    }
    return {kind: list(dict.fromkeys(names)) for kind, names in found.items() if names}


def records(save: Save) -> dict[str, str]:
    """The shelf of a reader who has loaded the essentials, and nothing else."""
    shelf = Shelf()
    backups.restock(shelf, essentials(save))
    return {key: text for key, text in shelf.out.writes.items() if text}
