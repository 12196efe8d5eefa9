"""A log of outcomes that can be undone, for the panels that step through turns."""

from collections.abc import Sequence
from typing import TypeVar

from hqwidgets.resolver import Step
from hqwidgets.ui.blocks import Block, Fold
from hqwidgets.ui.builder import Ui

T = TypeVar("T")

# The whole state travels with every message, so the oldest entries are let go.
LONGEST = 200
SHOWN = 30


def logged(history: tuple[T, ...], entry: T) -> tuple[T, ...]:
    """The history with one more entry."""
    return (*history, entry)[-LONGEST:]


def latest(ui: Ui, entries: Sequence[Sequence[Step]]) -> Block | None:
    """What has just happened."""
    return ui.steps(entries[-1], ui.t("history.latest")) if entries else None


def earlier(ui: Ui, entries: Sequence[Sequence[Step]]) -> Block | None:
    """What happened before that, folded away."""
    steps = [step for entry in entries[-SHOWN:-1] for step in entry]
    return (
        Fold(ui.t("history.earlier"), [ui.steps(steps, ui.t("history.order"))]) if steps else None
    )
