"""A panel is a widget's whole state as a frozen dataclass, with its actions and view as methods."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from inspect import signature
from typing import Any, ClassVar, Self, TypeVar

from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., object])


def passing(default: T) -> T:
    """A field for a cursor, a half-typed value or something stored elsewhere. No link holds it."""
    return field(default=default, kw_only=True, metadata={"passing": True})


def half_done(default: T) -> T:
    """A passing field that outlasts a reload, because it holds what the reader has typed."""
    return field(default=default, kw_only=True, metadata={"passing": True, "half_done": True})


@dataclass(frozen=True)
class Panel(ABC):
    """Subclasses check their fields in `__post_init__`, so no state is ever out of bounds.

    Each has `rules`, which follow the reader's house rules unless they are `pinned`.
    """

    # The name of the widget's class, where that is not the panel's own.
    widget: ClassVar[str] = ""
    # The reader keeps its state. It has no reset, and a link is played apart until it is adopted.
    is_kept: ClassVar[bool] = False
    # It is only ever shown inside another, so no page or link can name it.
    is_part: ClassVar[bool] = False
    # Its whole view is no taller than a figure, and stands in a chapter as one does.
    is_brief: ClassVar[bool] = False

    pinned: bool = passing(False)

    @abstractmethod
    def caption(self, ui: Ui) -> str:
        """The example in one line."""

    @abstractmethod
    def view(self, ui: Ui) -> Sequence[Block | None]:
        """What to draw."""

    @property
    def places_foot(self) -> bool:
        """Whether its view has a place of its own for `ui.foot`."""
        return False

    def edited(self, **changes: Any) -> Self:
        """A copy with fields changed by the reader. Override it to drop what that makes stale."""
        return replace(self, **{"pinned": self.pinned or "rules" in changes, **changes})

    def outward(self) -> Self:
        """What may leave Python, which is less than everything while the players are looking."""
        return self

    def shared(self) -> tuple[Self, list[str]]:
        """What goes in a link, and what was left out of it, as keys under `left-out`."""
        return self, []

    def adopting(self, linked: Self) -> Self:
        """The reader's own panel, having taken in one that came by link."""
        return linked

    def recalled(self, shelf: Shelf) -> Self:  # noqa: ARG002
        """The panel as the shelf has it. `dispatch` asks whenever the shelf may have changed."""
        return self

    def keep(self, shelf: Shelf, before: Self | None) -> Self:  # noqa: ARG002
        """Write whatever has changed since `before`, or with `None` everything."""
        return self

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
class Action:
    """How the session calls a method of a panel, or of a part that a panel holds in a field.

    It is handed whichever of `owner`, `dice` and `shelf` it `takes`. The owner is the panel that
    holds the part. An action that takes it returns either the part or the owner.
    """

    takes: tuple[str, ...]
    needs_fields: bool


ACTIONS: dict[object, Action] = {}


def _registered(method: Method, *, needs_fields: bool) -> Method:
    names = signature(method).parameters
    ACTIONS[method] = Action(
        tuple(n for n in names if n in ("owner", "dice", "shelf")), needs_fields
    )
    return method


def action(method: Method) -> Method:
    """Let a button call the method, once the fields on show are right."""
    return _registered(method, needs_fields=True)


def leaving_action(method: Method) -> Method:
    """The same for one that discards typos, such as cancel or undo."""
    return _registered(method, needs_fields=False)
