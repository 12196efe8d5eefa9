"""The `FightOdds` widget."""

from dataclasses import replace
from typing import Any, ClassVar, get_args

from hqwidgets.locales import translator
from hqwidgets.panels.odds import games
from hqwidgets.panels.odds.matchup import Matchup, Topic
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
    _tool_topics: ClassVar = {each: each for each in get_args(Topic)}

    first = Input(help="The side that strikes first, in HQ2.").tag(derived=True)
    second = Input(help="The other side.").tag(derived=True)
    first_tactic = Input(help="How it fights in an estimate: a `Tactic` of its game.")
    second_tactic = Input(help="The same for the other side.")
    topic = Input(help='One figure: "estimate", "count", "fair", "tactics", "odds" or "map".')
    across = Input(help='The heat map\'s columns, such as "second.attack".')
    down = Input(help="Its rows.")
    score = Input(help='The score that is changed to make it fair, or "second.count".')
    wanted = Input(help="The percentage of the wins that is fair for the first side.")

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
        if inputs.get("topic") == "count":
            inputs.setdefault("score", "second.count")
        panel = super()._opening(inputs)
        if panel.topic in ("fair", "count"):
            panel = panel.make_fair()
        elif panel.topic == "map" and panel.contest.is_duel:
            panel = panel.draw_map()
        elif panel.topic == "estimate":
            panel = panel.simulate()
        return panel.finished()

    @property
    def _figures(self) -> list[str]:
        return list(self._tool_topics)

    def _with_input(self, name: str, value: object) -> Session[Matchup]:
        """A side is taken just as it is given."""
        if name not in SIDES:
            return super()._with_input(name, value)
        with self._translating():
            panel = self._session.panel.asking(**{name: self._party(name, value)})
        return replace(self._session, panel=panel, refusal=None, untyped=None)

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
