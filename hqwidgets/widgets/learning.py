"""The widgets for new players."""

from hqwidgets.panels.learning import first_fight, practice
from hqwidgets.widgets.base import Input, PanelWidget, Result, RollingWidget


class Practice(RollingWidget[practice.Practice]):
    """Questions on one chapter, made and marked by the resolver. `seed` decides the first."""

    _panel_class = practice.Practice

    topic = Input(help='The name of a chapter, such as "hq2-melee".')

    asked = Result(lambda panel: panel.progress.asked)
    right = Result(lambda panel: panel.progress.right)


class FirstFight(PanelWidget[first_fight.FirstFight]):
    """A guided first fight, of about ten minutes."""

    _panel_class = first_fight.FirstFight

    game = Input(help='"hq2" or "postquimeria".')

    stage = Result(lambda panel: panel.stage)
