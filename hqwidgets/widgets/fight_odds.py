"""The `FightOdds` widget."""

from dataclasses import replace
from typing import Any, ClassVar

from hqwidgets.locales import translator
from hqwidgets.panels.odds import games
from hqwidgets.panels.odds.matchup import Matchup
from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.fight_odds import FightOdds as Odds
from hqwidgets.resolver.odds.contests import SIDES
from hqwidgets.runtime.session import Session
from hqwidgets.widgets.base import Input, PanelWidget

_SAMPLES: dict[type, tuple[tuple[Any, str], ...]] = {
    games.FightOdds: ((games.MONK, "monk"), (games.OGRE, "ogre")),
    games.PostQuimeriaFightOdds: ((games.SCOUT, "scout"), (games.RAIDER, "raider")),
}


def _odds(panel: Matchup) -> Odds | None:
    try:
        return panel.contest.exact() if panel.contest.is_duel else None
    except InputError:
        return None


class FightOdds(PanelWidget[Matchup]):
    """Who wins? Each side is a fighter of either game, or a list of them.

    FightOdds(hq2.Fighter(54, 40, 120), hq2.Fighter(48, 36, 160, "black")).odds.first_wins
    """

    _panel_class: ClassVar[type[Any]] = games.FightOdds

    first = Input(help="The side that strikes first, in HQ2.").tag(derived=True)
    second = Input(help="The other side.").tag(derived=True)
    topic = Input(help='What is unfolded: "odds", "map", "fair" or "estimate".')
    across = Input(help='The heat map\'s columns, such as "second.attack".')
    down = Input(help="Its rows.")
    score = Input(help="The score that is changed to make it fair.")
    wanted = Input(help="The percentage of wins that is fair for the first side.")

    def __init__(
        self, first: Any = None, second: Any = None, *, game: str = "hq2", **options: Any
    ) -> None:
        is_pq = any(isinstance(each, pq.Fighter) for each in _listed(first) + _listed(second))
        is_pq |= one_of("game", game, ("hq2", "postquimeria")) != "hq2"
        self._panel_class = games.PostQuimeriaFightOdds if is_pq else games.FightOdds  # type: ignore[misc]
        super().__init__(first=first, second=second, **options)

    @property
    def odds(self) -> Odds | None:
        """The exact odds, unless it is no duel or too long a one."""
        return _odds(self._session.panel)

    def _opening(self, inputs: dict[str, Any]) -> Matchup:
        t = translator(self._speaks)
        for side, (sample, name) in zip(SIDES, _SAMPLES[self._panel_class], strict=True):
            inputs[side] = self._party(
                side, inputs.get(side, replace(sample, name=t(f"cast.{name}")))
            )
        panel = super()._opening(inputs)
        if panel.contest.is_duel and panel.topic in ("map", "fair"):
            panel = panel.draw_map() if panel.topic == "map" else panel.make_fair()
        return panel.finished()

    def _with_input(self, name: str, value: object) -> Session[Matchup]:
        return super()._with_input(name, self._party(name, value) if name in SIDES else value)

    def _party(self, side: str, given: object) -> tuple[object, ...]:
        """Bare scores get a name, and a side."""
        t, members = translator(self._speaks), _listed(given)
        party: list[object] = []
        for number, each in enumerate(members, 1):
            name = t(f"matchup.{side}") + f" {number}" * (len(members) > 1)
            if isinstance(each, hq2.Fighter):
                party.append(
                    hq2.Character.of(name, each, "heroes" if side == "first" else "monsters")
                )
            else:
                party.append(
                    replace(each, name=name)
                    if isinstance(each, pq.Fighter) and not each.name
                    else each
                )
        return tuple(party)


def _listed(party: object) -> list[Any]:
    return list(party) if isinstance(party, list | tuple) else [party]
