"""Any panel that plays a fight. Every change to it is a move, played by the game's engine."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.fights import Engine, Move
from hqwidgets.storage.codec import decode, encode
from hqwidgets.ui.blocks import Button
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel, action

AnyFight = Engine[Any, Any, Any]
AnyMove = Move[Any, Any]


@dataclass(frozen=True, kw_only=True)
class Playing(Panel):
    """Subclasses declare `position` and `rules` again, with their game's types."""

    engine: ClassVar[type[AnyFight]]

    position: Any
    rules: Any

    @cached_property
    def fight(self) -> Any:
        """The engine, at the panel's position."""
        return self.engine.at(self.position, self.rules)

    @abstractmethod
    def after(self, fight: AnyFight, gesture: str = "", /) -> Self:
        """The panel once the fight has moved on. Moves with the same `gesture` count as one."""

    def played(self, move: AnyMove, dice: Dice | None = None, *, overrule: bool = False) -> Self:
        """The panel after a move."""
        return self.after(self.fight.play(move, dice, overrule=overrule))

    @action
    def play(
        self, dice: Dice, *, kind: str, move: Mapping[str, object], overrule: bool = False
    ) -> Self:
        """Play the move that a `move_button` holds."""
        known = self.engine.kinds[one_of("kind", kind, list(self.engine.kinds))]
        return self.played(decode(known, move), dice, overrule=overrule)


def move_button(
    ui: Ui, label: str, move: AnyMove, *, primary: bool = False, disabled: bool = False
) -> Button:
    """A button for a move that needs nothing from a form. `ui` is the playing panel's."""
    args = {"kind": type(move).__name__, "move": encode(move)}
    return ui.button("play", label, primary=primary, disabled=disabled, name=None, **args)
