"""The encounter, as the parts that it holds know it. They cannot import `KeptFight` itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.log import Log
from hqwidgets.panels.fight.playing import AnyFight, AnyMove
from hqwidgets.storage.saves import Game
from hqwidgets.storage.shelf import Shelf


@dataclass(frozen=True)
class Owner(Protocol):
    """See `KeptFight`, for these and for the methods."""

    game: ClassVar[Game]
    engine: ClassVar[Any]

    name: str
    log: Log
    player_view: bool
    fights: Any
    roster: Any
    sheet: Any
    screen: Any

    @property
    def fight(self) -> Any:
        """The engine, at its position."""

    @property
    def is_begun(self) -> bool:
        """Whether anything has been played."""

    @staticmethod
    def sample(t: Translator) -> Any:
        """A position that is ready to play."""

    def edited(self, **changes: Any) -> Self:
        """With those fields changed."""

    def played(self, move: AnyMove) -> Self:
        """After a move."""

    def after(self, fight: AnyFight, /) -> Self:
        """With one more entry in the log."""

    def added(self, position: Any, name: str) -> Self:
        """On a new fight."""

    def joined_by(self, party: Sequence[Any]) -> Self:
        """With those of the party as they now stand."""

    def undo(self, shelf: Shelf) -> Self:
        """With the latest entry taken back."""
