"""A few effects to start from. They are this book's, and neither game's."""

from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq

_HQ2: dict[str, dict[str, Any]] = {
    "poison": {"drain": 2, "turns": 3},
    "burning": {"drain": 4, "defence": -2, "turns": 2},
    "blessed": {"attack": 3, "defence": 3, "turns": 3},
    "stunned": {"stuns": True, "turns": 1},
    "regeneration": {"drain": -2, "turns": 5},
}
_POSTQUIMERIA: dict[str, dict[str, Any]] = {
    "poison": {"wounds": 1, "turns": 3},
    "burning": {"wounds": 1, "disadvantage": True, "turns": 2},
    "blessed": {"advantage": True, "turns": 3},
    "stunned": {"stuns": True, "turns": 1},
    "regeneration": {"wounds": -1, "turns": 3},
}


def starters(t: Translator, game: str) -> tuple[Any, ...]:
    """Those of "hq2" or of "postquimeria", named in the reader's language."""
    kind, listed = (hq2.Effect, _HQ2) if game == "hq2" else (pq.Effect, _POSTQUIMERIA)
    return tuple(kind(t(f"starter.{key}"), **fields) for key, fields in listed.items())


def offered(t: Translator, rules: hq2.Rules | pq.Rules) -> tuple[Any, ...]:
    """The GM's own effects, and then the starters whose names they have not taken."""
    taken = {each.name.casefold() for each in rules.effects}
    ours = starters(t, "hq2" if isinstance(rules, hq2.Rules) else "postquimeria")
    return (*rules.effects, *(each for each in ours if each.name.casefold() not in taken))


def label(t: Translator, rules: hq2.Rules | pq.Rules, effect: Any) -> str:
    """The name of one that is `offered`, which says so if it is a starter."""
    is_ours = effect not in rules.effects and effect in offered(t, rules)
    return t("starter.label", name=effect.name) if is_ours else str(effect.name)
