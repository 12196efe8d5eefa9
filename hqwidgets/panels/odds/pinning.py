"""What a pin of a match-up holds: the first side's chance to win."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.compare.naming import Fact, Facts
from hqwidgets.panels.compare.results import Result
from hqwidgets.panels.compare.sweeping import Opposing
from hqwidgets.panels.jobs import MILLION, as_chance, share
from hqwidgets.resolver import InputError
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.odds.contests import SIDES, Contest
from hqwidgets.ui.blocks import Block, Choice, NumberField, walk
from hqwidgets.ui.builder import Ui

DEFENCE = "second.defence"
LEAST_HIGH = 20


def compared(matchup: Any, ui: Ui) -> Result | None:
    """Exact or estimated, as the match-up shows it."""
    if not (result := matchup.result(ui.t)):
        return None
    if isinstance(found := result[1], Estimate):
        rough = Result.of_fight(*found.endings[:2], found.fights, found.rounds, is_estimate=True)
        return rough.with_deaths(found.names, found.falls, found.fights, len(matchup.contest.first))
    won, lost, both, *_ = found.chances
    names = [each.name for each in matchup.contest.lined_up()]
    exact = Result.of_fight(won, lost, MILLION, _rounds(matchup.contest), is_estimate=False)
    exact = exact.with_deaths(names, (lost + both, won + both), MILLION, 1)
    length = {"rounds": as_chance(found.rounds.mean)} if found.rounds else {}
    return replace(exact, measures={**exact.measures, **length})


@lru_cache(maxsize=8)
def _rounds(contest: Contest) -> Distribution | None:
    """A match-up keeps them only in brief."""
    return contest.exact().rounds if contest.is_quick else None


def facts(matchup: Any, t: Translator) -> Facts:
    """Who fights, and then whatever the controls for each kind and each tactic say."""
    ui, (first, second) = Ui(t, matchup), (matchup.side_label(t, side) for side in SIDES)
    found = {"first": Fact(first), "second": Fact(t("pin.against", who=second))}
    for kind in matchup.contest.kinds.values():
        path, fighter = f"{kind.side}.{kind.places[0]}", getattr(matchup, kind.side)[kind.places[0]]
        found.update(_controls(t, kind.name, matchup.fields(ui, path, fighter)))
    for side in SIDES:
        tactic = matchup.tactic(ui, f"{side}_tactic")
        found.update(_controls(t, matchup.side_name(t, side), tactic))
    return found


def _controls(
    t: Translator, who: str, blocks: Iterable[Block | None]
) -> Iterator[tuple[str, Fact]]:
    for each in walk(list(blocks)):
        if isinstance(each, NumberField):
            what, is_absence = f"{each.label.lower()} {each.value}", each.value == "0"
        elif isinstance(each, Choice):
            chosen = ", ".join(option.label for option in each.options if option.chosen)
            said = f"{each.label.lower()} ({chosen or t('wording.none').lower()})"
            what, is_absence = said, not chosen
        else:
            continue
        yield f"{who}/{each.label}", Fact(t("pin.fighter", who=who, what=what), is_absence)


def opposing(matchup: Any) -> Opposing | None:
    """The enemy's defence in an exact duel. Estimates are too rough to place a flip."""
    contest = matchup.contest
    if not (contest.is_exact and contest.is_quick):
        return None
    now = contest.value(DEFENCE)
    high = min(contest.range_of(DEFENCE)[1], max(LEAST_HIGH, 2 * now))
    return Opposing("dice" if matchup.game == "hq2" else "defence", now, high, is_quick=False)


def against(matchup: Any, score: int) -> Fraction | None:
    """The chance to win, while it is quick to work out."""
    try:
        contest = matchup.contest.with_score(DEFENCE, score)
        return as_chance(share(contest.chances()[0])) if contest.is_quick else None
    except InputError:
        return None
