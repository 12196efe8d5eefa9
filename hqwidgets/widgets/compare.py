"""The `Compare` widget."""

from collections.abc import Mapping
from typing import Any

from hqwidgets.panels.compare import comparison
from hqwidgets.panels.live.example import is_calling
from hqwidgets.resolver import InputError
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.fight_odds import FightOdds as Odds
from hqwidgets.widgets.base import Input, PanelWidget, Result
from hqwidgets.widgets.fight_odds import FightOdds


class Compare(PanelWidget[comparison.Compare]):
    """Up to four distributions, or fights' odds and estimates, and which is better.

    They are named by keyword, or in a dict if the names have spaces.

        Compare(sword=hq2.damage_odds(24, 12), axe=hq2.damage_odds(14, 12, doublings=1))
    """

    _panel_class = comparison.Compare

    chart = Input(help='"exactly" or "at-least".')

    best = Result(lambda panel: panel.best)

    def __init__(self, results: Any = None, *unnamed: object, **options: Any) -> None:
        named = {
            name: options.pop(name)
            for name, given in list(options.items())
            if name not in ("lang", "rules", "chart", "layout", "tooltip", "tabbable")
            or isinstance(given, Distribution | Odds | Estimate | FightOdds)
        }
        self._given = results, unnamed, named
        super().__init__(**options)

    def open(self) -> None:
        """One that a live example returns is drawn by that example, and needs no front end."""
        if not is_calling.get():
            super().open()

    def _as_result(self) -> comparison.Compare:
        return self._session.panel

    def _opening(self, inputs: dict[str, Any]) -> comparison.Compare:
        results, unnamed, named = self._given
        results = {} if results is None else results
        if unnamed or isinstance(results, Distribution) or not isinstance(results, Mapping):
            raise InputError("compare-name", "results", "a name for each result")
        given = [*results.items(), *named.items()]
        entries = tuple(comparison.Entry.of(name, _found(each)) for name, each in given)
        return super()._opening({**inputs, "entries": entries})


def _found(given: object) -> object:
    """A `FightOdds` widget stands for the answer that it shows."""
    if not isinstance(given, FightOdds):
        return given
    matchup = given._session.panel.finished()
    return given.odds if matchup.contest.is_exact else matchup.estimate and matchup.estimate.found
