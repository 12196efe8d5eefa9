"""How the effects that a fighter bears are shown, in either game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.effects import wording
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Key
from hqwidgets.ui.drawings import Map

# A row has room for so many. The fighter's card lists them all.
ON_A_ROW = 2


def coming(fighter: Any) -> tuple[Any, ...]:
    """The effects that start with the next turn, as only PostQuimeria's do."""
    return getattr(fighter, "coming", ())


def borne(fighter: Any) -> tuple[Any, ...]:
    """Those that have begun, and then those that are `coming`. The dead show none."""
    return () if fighter.dead else (*fighter.effects, *coming(fighter))


def is_known(fighter: Any, effect: Any) -> bool:
    """Whether the players know of it."""
    return bool(fighter.side == PLAYERS if effect.secret is None else not effect.secret)


def chip(t: Translator, fighter: Any, effect: Any, *, is_short: bool = False) -> Key:
    """Its name, and the turns left or that it is yet to start."""
    text = wording.chip(t, effect).text
    if any(effect is each for each in coming(fighter)):
        text = t("borne.coming", name=effect.name)
    elif is_short and effect.turns:
        text = t("borne.short", name=effect.name, turns=effect.turns)
    return Key("effect" if is_known(fighter, effect) else "unseen-effect", text)


def in_full(t: Translator, fighter: Any) -> list[Key]:
    """A chip for each."""
    return [chip(t, fighter, each) for each in borne(fighter)]


def on_a_row(t: Translator, fighter: Any, *, is_crowded: bool = False) -> list[Key]:
    """As many as leave the row its height, and a count of the others."""
    effects = borne(fighter)
    is_short = is_crowded or len(effects) > 1
    shown = [chip(t, fighter, each, is_short=is_short) for each in effects[:ON_A_ROW]]
    more = len(effects) - len(shown)
    return [*shown, Key("effect", t("borne.more", n=more))] if more else shown


def on_tokens(picture: Map, fighters: Sequence[Any]) -> Map:
    """With a mark on each bearer's token."""
    bearers = {each.name for each in fighters if borne(each)}
    tokens = [
        replace(each, marks=f"{each.marks} affected") if each.name in bearers else each
        for each in picture.tokens
    ]
    return replace(picture, tokens=tokens)
