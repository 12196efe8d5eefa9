"""Named results that were worked out elsewhere, and know nothing of their inputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, lcm
from typing import Self

from hqwidgets.locales import translator
from hqwidgets.panels.compare import export, verdict, view
from hqwidgets.panels.compare.results import MOST_RESULTS, Named, Result
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import distinct_names, instance, one_of, several, text, whole
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.estimates import Estimate
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import CHART_MODES, ChartMode
from hqwidgets.ui.panel import Panel, action

# Stored numbers pass through JavaScript, which keeps 53 bits of each.
LARGEST = 2**50
BILLION = 10**9


@dataclass(frozen=True)
class Entry:
    """A distribution, or a fight whose `ends` are so many won and lost, out of so many.

    A fight's distribution is of its rounds. `uncounted` is what its exact odds leave out. Each of
    the `fighters` `falls` in so many, and the first side is the first `party` of them, if known.
    """

    name: str
    outcomes: tuple[int, ...] = ()
    weights: tuple[int, ...] = ()
    ends: tuple[int, int, int] | None = None
    is_estimate: bool = False
    uncounted: tuple[str, ...] = ()
    fighters: tuple[str, ...] = ()
    falls: tuple[int, ...] = ()
    party: int = 0

    def __post_init__(self) -> None:
        if not text("name", self.name, limits.NAME).strip():
            raise InputError("compare-name", "name", "a name for each result")
        for outcome, weight in zip(self.outcomes, self.weights, strict=False):
            whole(self.name, outcome, -LARGEST, LARGEST)
            whole("weights", weight, 1, LARGEST)
        if len(self.outcomes) != len(self.weights) or not (self.ends or self.outcomes):
            raise _no_result(self.name, "Distribution({})")
        if self.ends:
            won, lost, of = self.ends
            whole("ends", lost, 0, of - whole("ends", won, 0, whole("ends", of, 1, BILLION)))
            whole("falls", len(self.falls), len(self.fighters), len(self.fighters))
            whole("party", self.party, 0, len(self.falls))
            for falls in self.falls:
                whole("falls", falls, 0, of)

    @classmethod
    def of(cls, name: str, given: object) -> Self:
        """From whatever a reader has passed."""
        if isinstance(given, Distribution):
            return cls(name, *_weighed(given))
        if isinstance(given, Estimate):
            ends = *given.endings[:2], given.fights
            entry = cls(name, *_weighed(given.rounds), ends, is_estimate=True)
            return replace(entry, fighters=given.names, falls=given.falls, party=given.party)
        if not isinstance(given, FightOdds):
            raise _no_result(name, type(given).__name__)
        won = _billionths(given.first_wins)
        ends = won, min(BILLION - won, _billionths(given.second_wins)), BILLION
        falls = min(BILLION - won, _billionths(given.second_wins + given.both_fall))
        entry = cls(name, *_weighed(given.rounds, BILLION), ends, uncounted=given.uncounted)
        return replace(entry, fighters=("",), falls=(falls,), party=1)

    @cached_property
    def result(self) -> Result:
        """As it is compared."""
        odds = Distribution(dict(zip(self.outcomes, self.weights, strict=True)))
        if self.ends:
            fight = Result.of_fight(*self.ends, odds or None, is_estimate=self.is_estimate)
            return fight.with_deaths(self.fighters, self.falls, self.ends[2], self.party)
        return Result("amount", {"mean": odds.mean}, odds)


def _no_result(name: str, given: str) -> InputError:
    accepts = "a Distribution, or what fight_odds or simulate returns"
    return InputError("compare-what", name, accepts, {"given": given})


def _weighed(
    odds: Distribution | None, most: int = LARGEST
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Exact where that fits, and otherwise rounded up, so that what was possible stays so."""
    chances, scale = dict(odds or {}), 1
    for chance in chances.values():
        scale = most if scale == most else min(most, lcm(scale, chance.denominator))
    return tuple(chances), tuple(ceil(chance * scale) for chance in chances.values())


def _billionths(chance: float) -> int:
    """None and all are kept for certainties."""
    share = round(chance * BILLION)
    return share if chance in (0, 1) else max(1, min(BILLION - 1, share))


@dataclass(frozen=True, kw_only=True)
class Compare(Panel):
    """More is better: a higher mean, or more wins for the first side. No rules bear on it."""

    is_brief = True

    entries: tuple[Entry, ...] = ()
    chart: ChartMode = "exactly"
    rules: HouseRules = HouseRules()

    def __post_init__(self) -> None:
        one_of("chart", self.chart, CHART_MODES)
        instance("rules", self.rules, HouseRules)
        if (count := len(self.entries)) > MOST_RESULTS:
            most = {"high": MOST_RESULTS, "n": count}
            raise InputError("compare-many", "results", f"at most {MOST_RESULTS} results", most)
        listed = several("results", self.entries, Entry, MOST_RESULTS)
        distinct_names("results", [each.name for each in listed])
        kinds = {bool(each.ends): each.name for each in reversed(listed)}
        if len(kinds) > 1:
            names = {"fight": kinds[True], "amount": kinds[False]}
            raise InputError("compare-mixed", "results", "results of one kind", names)

    @cached_property
    def results(self) -> Named:
        """By name."""
        return {each.name: each.result for each in self.entries}

    @property
    def best(self) -> str | None:
        """The name of the best, unless it is level with another or within the noise of it."""
        stands = verdict.standing(self.results) if self.entries else None
        return stands.leader if stands and not stands.level else None

    @action
    def download(self, shelf: Shelf, *, lang: str) -> Self:
        """Hand the numbers over as CSV."""
        if self.entries:
            shelf.out.download = export.download(translator(lang), self.results)
        return self

    def caption(self, ui: Ui) -> str:
        """The names."""
        return " · ".join(self.results) or ui.t("compare.title")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The sentence, and then the numbers behind it."""
        t = ui.t
        if not self.entries:
            return [Answer("", detail=t("compare.nothing"))]
        uncounted = list(dict.fromkeys(name for each in self.entries for name in each.uncounted))
        blocks = [
            Answer("", detail=verdict.sentence(t, self.results)) if self.entries[1:] else None,
            *view.blocks(
                ui, self.results, ui.button("download", t("compare.download"), lang=t.lang)
            ),
            Note(t("compare.uncounted", names=t.listed(uncounted))) if uncounted else None,
        ]
        return [Group("compared", blocks)]
