"""The form in which real d20s are typed."""

from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import settle, whole
from hqwidgets.resolver.postquimeria.rolling import SIDES, THROWN
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action


def _face(at: int, typed: object) -> int:
    try:
        return whole(f"real.typed.{at}", typed, 1, SIDES)
    except InputError as error:
        raise InputError("d20", error.field, error.accepts, error.limits) from None


@dataclass(frozen=True)
class RealD20s:
    """The form, which its owner holds as `real`. `typed` is empty while it is closed.

    The owner has the actions `roll` and `use_typed`.
    """

    typed: tuple[int | None, ...] = ()

    def __post_init__(self) -> None:
        faces = (None if face is None else _face(at, face) for at, face in enumerate(self.typed))
        settle(self, typed=tuple(faces))

    @action
    def open(self, *, rolls: int = 1) -> Self:
        """Show the form."""
        return replace(self, typed=(None,) * THROWN * whole("rolls", rolls, 1, 2))

    @leaving_action
    def close(self) -> Self:
        """Put the form away."""
        return replace(self, typed=())

    def faces(self) -> tuple[int, ...]:
        """What was typed, which must be every die."""
        return tuple(_face(at, face) for at, face in enumerate(self.typed or [None]))

    def form(self, ui: Ui, *titles: str, is_main: bool = False) -> Block:
        """The form, with a title for each roll of three dice. `ui` is the owner's."""
        t = ui.t
        rolls = [
            Group(
                "dice",
                [
                    ui.number(f"real.typed.{THROWN * row + at}", t("d20.die", n=at + 1))
                    for at in range(THROWN)
                ],
                title=title,
            )
            for row, title in enumerate(titles or [t("real-dice.title")])
        ]
        use = ui.button("use_typed", t("real-dice.use"), primary=True)
        use = ui.main(use) if is_main else use
        return Group("form", [*rolls, ui.buttons(use, ui.button("real.close", t("common.cancel")))])

    def view(self, ui: Ui, *titles: str) -> Block:
        """The button for the `roll` action, or the form in its place."""
        if self.typed:
            return self.form(ui, *titles)
        return ui.buttons(
            ui.button("roll", ui.t("d20.roll"), primary=True),
            ui.button("real.open", ui.t("real-dice.open"), rolls=len(titles) or 1),
        )
