"""The figures of a match-up, one for each question that a GM asks before a fight."""

from collections.abc import Callable

from hqwidgets.panels.odds import jobs_view
from hqwidgets.panels.odds.matchup import Matchup
from hqwidgets.panels.odds.view import headline
from hqwidgets.ui.blocks import Block, Group, Note, Slider
from hqwidgets.ui.builder import Ui, View, in_columns

MOST_ENEMIES = 10
# The track of a duel's slider, in each game.
ATTACKS = {"hq2": (40, 70), "postquimeria": (0, 12)}

_Figure = Callable[[Ui, Matchup], View]


def estimate(ui: Ui, matchup: Matchup) -> View:
    """Each enemy more takes a bite out of the party's chances."""
    contest, score = matchup.contest, "second.count"
    count, (low, high, _) = contest.value(score), contest.range_of(score)
    label = jobs_view.score_name(ui.t, matchup, score)
    most = max(count, min(high, MOST_ENEMIES))
    return _answered(ui, matchup, Slider("count", label, None, count, low, most, "outnumber"))


def count(ui: Ui, matchup: Matchup) -> View:
    """The number of enemies that leaves the party the wins that it is meant to have."""
    return in_columns([_wanted(ui, matchup)], jobs_view.fair_value(ui, matchup))


def fair(ui: Ui, matchup: Matchup) -> View:
    """The same for any score."""
    controls: View = [
        jobs_view.score_choice(ui, matchup, "score"),
        _wanted(ui, matchup),
    ]
    return in_columns(controls, jobs_view.fair_value(ui, matchup))


def tactics(ui: Ui, matchup: Matchup) -> View:
    """The same fight, fought another way or under harsher rules."""
    criticals = ui.switch("criticals") if matchup.game == "hq2" else None
    return _answered(ui, matchup, Group("fields", matchup.tactic(ui, "first_tactic")), criticals)


def odds(ui: Ui, matchup: Matchup) -> View:
    """A few dice turn a sure win into a sure loss."""
    label = jobs_view.score_name(ui.t, matchup, "second.attack")
    return _answered(ui, matchup, ui.slider("second.0.attack", label, *ATTACKS[matchup.game]))


def heat_map(ui: Ui, matchup: Matchup) -> View:
    """The even band is narrow."""
    if not matchup.contest.is_duel:
        return [Note(ui.t("matchup.only-duels"))]
    return jobs_view.drawn_map(ui, matchup)


def _wanted(ui: Ui, matchup: Matchup) -> Block:
    return ui.slider("wanted", ui.t("matchup.wanted", who=matchup.side_name(ui.t, "first")), 5, 95)


def _answered(ui: Ui, matchup: Matchup, *controls: Block | None) -> View:
    answer, *rest = headline(ui, matchup)
    is_held = "estimate" in matchup.held and not matchup.contest.is_exact
    resume = jobs_view.progress(ui, matchup, "estimate") if is_held else None
    return in_columns([*controls, answer], [*rest, resume])


def _between_fights(figure: _Figure) -> _Figure:
    """While the match-up is being played, the players may be looking."""
    return lambda ui, each: [Note(ui.t("matchup.in-play"))] if each.fight else figure(ui, each)


FIGURES = {
    topic: _between_fights(figure)
    for topic, figure in (
        ("estimate", estimate),
        ("count", count),
        ("fair", fair),
        ("tactics", tactics),
        ("odds", odds),
        ("map", heat_map),
    )
}
