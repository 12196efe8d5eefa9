"""A panel with no actions, which holds only what the players may know of the saved fight."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar, Self

from hqwidgets.locales import Language, translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.fight.log_page import LogPage
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import Step
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.storage.shelf import Shelf, UnreadableError
from hqwidgets.ui import paths
from hqwidgets.ui.blocks import Answer, Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel, passing

# A roll stays on show for so many entries, so that the next tap does not take it away unread.
LINGERS = 3


@dataclass(frozen=True)
class PlayersScreen(Panel):
    """Subclasses declare `known` again, with their type. `lang` is that of the sample.

    Every reading leaves it unlike the page's own state, so that the page is always sent a view.
    """

    player_view: ClassVar[bool] = True
    # The fight brings its own, so there are none to follow.
    rules: ClassVar[HouseRules] = HouseRules()

    lang: Language = passing("en")
    known: Any = passing(None)
    is_unreadable: bool = passing(False)
    is_waiting: bool = passing(False)

    def __post_init__(self) -> None:
        if self.known and not self.known.veiled:  # as the fight's own actions could leave it
            raise paths.unknown("known")

    @property
    @abstractmethod
    def encounter(self) -> type[KeptFight]:
        """The game master's panel."""

    def recalled(self, shelf: Shelf) -> Self:
        """Read afresh each time, so that nothing of one fight is left over in the next."""
        try:
            whole = _opening(self.encounter, self.lang).recalled(shelf)
        except UnreadableError:
            return replace(self, known=None, is_unreadable=True)
        if not whole.is_shown:
            return replace(self, known=None, is_unreadable=False, is_waiting=True)
        *later, heard = _since_the_dice(whole.page.entries)
        known = replace(whole.outward(), heard=heard, later=tuple(later), page=LogPage())
        return replace(self, known=known, is_unreadable=False, is_waiting=False)

    def caption(self, ui: Ui) -> str:
        """Where the fight comes from."""
        return self._said(ui, "same-device")

    @property
    def places_foot(self) -> bool:
        """Nowhere."""
        return True

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The fight, or why there is none."""
        if self.known:
            shown: list[Block | None] = self.known.for_players(replace(ui, panel=self.known))
            return shown
        why = self._said(ui, "waiting") if self.is_waiting else ""
        why = self._said(ui, "unreadable") if self.is_unreadable else why
        return [Answer(ui.t("players.screen"), detail=why)]

    def _said(self, ui: Ui, key: str) -> str:
        """Each game has its own word for whoever runs it."""
        return ui.t(f"players.{key}", gm=ui.t(f"players.gm-{self.encounter.game.name}"))


@cache
def _opening(encounter: Any, lang: Language) -> Any:
    """What the table page shows until something is saved, turned to the players."""
    position = encounter.sample(translator(lang))
    return encounter(position=position, player_view=True, players_only=True, page=LogPage(1))


def _since_the_dice(newest_first: Sequence[tuple[Step, ...]]) -> Sequence[tuple[Step, ...]]:
    """Back to the last roll, or to the last blow, since an enemy's dice are secret."""
    t = translator("en")
    for count, steps in enumerate(newest_first[:LINGERS], 1):
        if any(each.kind in ("attacks", "deals") or narration.dice(t, each) for each in steps):
            return newest_first[:count]
    return newest_first[:1] or [()]


@dataclass(frozen=True)
class Hq2Screen(PlayersScreen):
    """The screen for HQ2."""

    widget = "Encounter"
    encounter = Encounter

    known: Encounter | None = passing(None)


@dataclass(frozen=True)
class PostQuimeriaScreen(PlayersScreen):
    """The screen for PostQuimeria."""

    widget = "PostQuimeriaEncounter"
    encounter = PostQuimeriaEncounter

    known: PostQuimeriaEncounter | None = passing(None)
