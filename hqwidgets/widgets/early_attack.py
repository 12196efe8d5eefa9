"""The `EarlyAttack` widget."""

from hqwidgets.panels.hq2 import early_attack
from hqwidgets.widgets.base import Input, PanelWidget, Result


class EarlyAttack(PanelWidget[early_attack.EarlyAttack]):
    """Two `hq2.Fighter`s trade turns. With `hq2.Rules(early_attack=True)` they can borrow them."""

    _panel_class = early_attack.EarlyAttack

    first = Input(help="The hero, who starts.")
    second = Input(help="The ogre.")
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    bodies = Result(lambda panel: panel.bodies)
    owed = Result(lambda panel: panel.now.owed)
