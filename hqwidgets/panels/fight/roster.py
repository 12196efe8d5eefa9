"""The fighters that a reader keeps between fights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from hqwidgets.files.sources import folded
from hqwidgets.locales import Translator
from hqwidgets.panels.fight.creatures import samples
from hqwidgets.panels.fight.playing import Playing
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.fights import Combatant
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage import saves
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action

F = TypeVar("F", bound=Combatant)


def named(name: str, among: Sequence[F]) -> F:
    """The fighter with that name."""
    for each in among:
        if each.name == name:
            return each
    raise InputError("no-such-fighter", "fighter", "the name of a fighter", {"name": name})


def place_for(side: str, fighters: Sequence[Combatant]) -> int:
    """Where a newcomer goes in the order, from 0: the players first, and the game master last."""
    heroes = [at for at, each in enumerate(fighters, 1) if each.side == PLAYERS]
    return min(limits.FIGURES - 1, max(heroes, default=0) if side == PLAYERS else len(fighters))


@dataclass(frozen=True)
class Roster(Generic[F]):
    """The part that holds them."""

    fighters: tuple[F, ...] = ()
    templates: tuple[F, ...] = ()

    def bestiary(self, t: Translator, game: str = "hq2") -> tuple[F, ...]:
        """The reader's templates, and then those of our samples whose names they have not taken."""
        taken = {folded(each.name) for each in self.templates}
        return (*self.templates, *(s for s in samples(t, game) if folded(s.name) not in taken))

    def following(self, before: Sequence[Any], after: Sequence[Any]) -> Self:
        """In step with a fight's fighters, through a rename and through undo as well."""
        old, new = ({each.name: each for each in cast} for cast in (before, after))
        gone, come = old.keys() - new.keys(), new.keys() - old.keys()
        renamed = (
            len(gone) == len(come) == 1 and new[min(come)].in_roster and old[min(gone)].in_roster
        )
        staying = tuple(each for each in self.fighters if not (renamed and each.name in gone))
        kept = tuple(each.between_fights() for each in after if each.in_roster)
        return replace(self, fighters=saves.merged(staying, kept))

    @action
    def enlist(self, owner: Playing, *, who: str) -> Playing:
        """Bring a fighter into the fight."""
        fighter = named(who, self.fighters)
        join: Any = owner.engine.kinds["Join"]
        return owner.played(join(fighter, place_for(fighter.side, owner.fight.fighters)))

    @action
    def forget(self, *, who: str, overrule: bool = False) -> Self:
        """Strike a fighter off."""
        if not overrule:
            raise forbid(None, "forget", "a confirmation", name=who)
        return replace(self, fighters=tuple(each for each in self.fighters if each.name != who))

    def drawers(self, ui: Ui) -> dict[str, Callable[[], Sequence[Block | None]]]:
        """See `screen`. `ui` is the owner's."""
        owner = ui.panel
        return {
            "add": lambda: [owner.sheet.adding(ui.inside("sheet"))],
            "party": lambda: [self._party(ui.inside("roster"), owner.fight.fighters)],
        }

    def _party(self, ui: Ui, present: Sequence[F]) -> Block:
        t, names = ui.t, {each.name for each in present}
        cards: list[Block] = []
        for each in self.fighters:
            who = each.name
            buttons = (
                ui.button(verb, t(f"roster.{verb}"), name=t(f"roster.{verb}-who", who=who), who=who)
                for verb in ("enlist", "forget")
            )
            last = ui.note(t("roster.present")) if who in names else ui.buttons(*buttons)
            cards.append(Group("card", [last], title=who))
        about = ui.note(t("roster.about"))
        return Group("stack", [about, Group("cards", cards)])
