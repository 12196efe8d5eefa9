"""The API reference: each public name with its real arguments, and its text from the locales."""

import inspect
from collections.abc import Iterable
from importlib import import_module
from typing import Any, get_args

from hqwidgets.figures.catalogue import FIGURES
from hqwidgets.locales import Translator
from hqwidgets.panels.house_rules import editor
from hqwidgets.panels.hq2 import martial_arts, wound_timer_state
from hqwidgets.panels.hq2.board.scenes import SCENES
from hqwidgets.panels.learning import practice
from hqwidgets.panels.odds import matchup
from hqwidgets.resolver.switches import switches
from hqwidgets.ui.blocks import Definition, Definitions
from hqwidgets.widgets.base import PanelWidget, Result

MODULES = {
    "widgets": "hqwidgets",
    "hq2": "hqwidgets.resolver.hq2",
    "postquimeria": "hqwidgets.resolver.postquimeria",
    "hq2-moves": "hqwidgets.resolver.hq2.moves",
    "pq-moves": "hqwidgets.resolver.postquimeria.moves",
    "dice": "hqwidgets.resolver.dice",
    "errors": "hqwidgets.resolver",
    "files": "hqwidgets.files",
}
# Readers get these back from a call, and never make one.
_RETURNED = ("Blow", "Dice", "Estimate", "ForbiddenError", "InputError", "Step")
# From this field on, a class holds what a fight keeps for itself.
_BOOKKEEPING = {
    "Character": "attack_penalty",
    "Figure": "spent",
    "Fighter": "plan",
    "Race": "throws",
    "Resolve": "throws",
    "Row": "source",
    "Strike": "stance",
}
_CHOICES: dict[str, dict[str, Iterable[object]]] = {
    "FacingBoard": {"scene": SCENES},
    "FightOdds": {"topic": get_args(matchup.Topic)},
    "HouseRulesEditor": {"topic": get_args(editor.Topic)},
    "MartialArts": {"topic": get_args(martial_arts.Topic)},
    "Practice": {"topic": practice.TOPICS},
    "WoundTimer": {"topic": wound_timer_state.TOPICS},
}


def listing(t: Translator, module: str) -> Definitions:
    """One module's names, in the order that the locales give them."""
    prefix, entries = f"api.{module}.", []
    for key in (key for key in t.strings if key.startswith(prefix)):
        name, text = key.removeprefix(prefix), t(key)
        value = getattr(import_module(MODULES[module]), name)
        arguments = _parameters(value) if callable(value) else []
        for argument, options in _choices(value).items():
            listed = [f'`"{each}"`' for each in options]
            text += f" {t('api.choices', name=argument, options=listed)}"
        if isinstance(value, type) and issubclass(value, PanelWidget):
            arguments = [each for each in arguments if not each.startswith(("lang=", "rules="))]
            arguments = [] if arguments == ["*"] else arguments
            traits = (each for owner in value.__mro__ for each in vars(owner).items())
            results = [f"`{name}`" for name, trait in traits if isinstance(trait, Result)]
            text += f" {t('api.results', names=results)}" * bool(results)
        entries.append(
            Definition(
                name,
                text,
                f"({', '.join(arguments)})" * (callable(value) and name not in _RETURNED),
            )
        )
    return Definitions("code", entries)


def _choices(value: Any) -> dict[str, Iterable[object]]:
    """The arguments that take one of a few words."""
    if value.__name__ != "Rules":
        topics = {"topic": FIGURES[value.__name__]} if value.__name__ in FIGURES else {}
        return {**_CHOICES.get(value.__name__, {}), **topics}
    options = {name: each.options for name, each in switches(value).items()}
    return {name: each for name, each in options.items() if isinstance(each[0], str)}


def _parameters(function: Any) -> list[str]:
    listed: list[str] = []
    for each in inspect.signature(function).parameters.values():
        if each.name == _BOOKKEEPING.get(function.__name__):
            break
        if each.kind in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
            continue
        if each.kind is each.KEYWORD_ONLY and "*" not in listed:
            listed.append("*")
        is_short = each.default == () or isinstance(each.default, int | str | None)
        default = f"={each.default!r}" if is_short else "=…" * (each.default is not each.empty)
        listed.append(each.name + default)
    return listed
