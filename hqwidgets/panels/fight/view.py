"""Words that any view of a fight needs."""

from collections.abc import Sequence

from hqwidgets.locales import Translator
from hqwidgets.resolver.fights import Combatant
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Answer

SIDES = (PLAYERS, "monsters", "third", "fourth")


def side_name(t: Translator, side: str) -> str:
    """One of the usual sides, or whatever it was called in Python."""
    return t(f"side.{side}") if side in SIDES else side


def ending(t: Translator, fighters: Sequence[Combatant]) -> Answer:
    """Who is left when it is over."""
    living = [each.name for each in fighters if not each.dead]
    detail = t("fight.standing", names=t.listed(living)) if living else t("fight.nobody")
    return Answer(t("fight.over"), detail=detail)
