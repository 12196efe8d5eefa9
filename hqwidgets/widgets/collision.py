"""The `Collision` widget."""

from hqwidgets.panels.hq2 import collision
from hqwidgets.widgets.base import Input, Result, RollingWidget


class Collision(RollingWidget[collision.Collision]):
    """An HQ2 melee collision between two `hq2.Fighter`s, with its exact odds."""

    _panel_class = collision.Collision

    first = Input(help="The challenger.")
    second = Input(help="The champion.")
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    # The damage that each fighter took, or None until the dice are rolled.
    taken = Result(lambda panel: panel.exchange.taken if panel.rolls else None)
