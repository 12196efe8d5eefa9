"""A panel is a widget's whole state as a frozen dataclass, with its actions and view as methods."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block

if TYPE_CHECKING:
    from hqwidgets.ui.builder import Ui

Method = TypeVar("Method", bound=Callable[..., "Panel"])


@dataclass(frozen=True)
class Panel(ABC):
    """Subclasses check their fields in `__post_init__`, so no state is ever out of bounds."""

    # The name of the widget's class, where that is not the panel's own.
    widget: ClassVar[str] = ""

    @abstractmethod
    def caption(self, ui: "Ui") -> str:
        """The example in one line."""

    @abstractmethod
    def view(self, ui: "Ui") -> Sequence[Block | None]:
        """What to draw."""

    def edited(self, **changes: Any) -> Self:
        """A copy with fields changed by the reader. Override it to drop what that makes stale."""
        return replace(self, **changes)

    def shared(self) -> tuple[Self, list[str]]:
        """What goes in a link, and what was left out of it, as keys under `left-out`."""
        return self, []

    def recalled(self, shelf: Shelf) -> Self:  # noqa: ARG002
        """The panel as the shelf has it. `desk` asks whenever the shelf may have changed."""
        return self

    def keep(self, shelf: Shelf, before: Self | None) -> None:  # noqa: B027
        """Write whatever has changed since `before`, or with `None` everything."""

    def work(self) -> Self | None:
        """A panel for another worker to call `worked` on, if there is long work to do."""
        return None

    def worked(self) -> Self:
        """The panel after one slice of that work."""
        return self

    def taking(self, worked: Self) -> Self:  # noqa: ARG002
        """The panel with the result of that slice."""
        return self


@dataclass(frozen=True)
class ActionKind:
    """How the session calls an action."""

    takes_dice: bool = False
    takes_shelf: bool = False
    needs_fields: bool = True


ACTIONS: dict[object, ActionKind] = {}


def _registers(kind: ActionKind) -> Callable[[Method], Method]:
    def register(method: Method) -> Method:
        ACTIONS[method] = kind
        return method

    return register


# Only methods with one of these decorators can be called by a button.
action = _registers(ActionKind())  # waits until the fields on show are right
rolling_action = _registers(ActionKind(takes_dice=True))  # the same, and is handed fresh dice
leaving_action = _registers(ActionKind(needs_fields=False))  # cancel, undo: discards typos
shelf_action = _registers(ActionKind(takes_shelf=True, needs_fields=False))  # is handed the shelf
