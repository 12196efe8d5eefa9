"""The panel of a live example. Each function gets a subclass, so that its state is only values."""

import inspect
import io
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from contextvars import ContextVar
from dataclasses import dataclass, field, make_dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from hqwidgets.panels.compare.comparison import Compare
from hqwidgets.panels.live import results
from hqwidgets.panels.live.arguments import Argument, Value, argument, in_words, refused, takes_dice
from hqwidgets.panels.live.faults import MOST_TEXT, fault
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.dice import Dice, SeededDice
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Group, Note, NumberField, Slider
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import CHART_MODES, ChartMode
from hqwidgets.ui.panel import Panel, action

SEEDS = 10**9  # in the browser, a range's length must fit in 31 bits
GAMES_RULES = (HouseRules().hq2, HouseRules().postquimeria)

# True while an author's function runs, when a widget that it makes is only ever a result.
is_calling = ContextVar("is_calling", default=False)


@dataclass(frozen=True)
class Recipe:
    """A function, with the controls for its arguments. One that `rolls` also takes `dice`.

    One whose `rules` default to a game's has that `game`, and is handed the house rules.
    """

    function: Callable[..., object]
    arguments: tuple[Argument, ...]
    rolls: bool
    game: type | None

    @classmethod
    def of(cls, function: Any, hints: Mapping[str, object]) -> Self:
        """From what the author wrote."""
        if not inspect.isfunction(inspect.unwrap(function)):
            raise refused("function", "live", kind=type(function).__name__)
        parameters = inspect.signature(function).parameters
        for name in hints:
            if name not in parameters:
                raise refused("stray", name, function=function.__name__)
        dice = [name for name, each in parameters.items() if name not in hints and takes_dice(each)]
        default = getattr(parameters.get("rules"), "default", None)
        game = type(default) if "rules" not in hints and default in GAMES_RULES else None
        handed = [*dice, *["rules"] * bool(game)]
        asked = (each for name, each in parameters.items() if name not in handed)
        return cls(function, tuple(argument(e, hints.get(e.name)) for e in asked), bool(dice), game)

    @cached_property
    def panel(self) -> "type[Live]":
        """Its own subclass, which follows the house rules as any panel with `rules` does."""
        rules = [("rules", self.game, field(default=self.game()))] if self.game else []
        return make_dataclass(
            "Live", rules, bases=(Live,), namespace={"recipe": self}, frozen=True, kw_only=True
        )

    def called(self, values: Mapping[str, Value], seed: int, rules: object) -> object:
        """What the function returns."""
        bound = inspect.signature(self.function).bind_partial()
        bound.arguments.update({"dice": SeededDice(seed)} if self.rolls else {})
        bound.arguments.update({"rules": rules} if self.game else {})
        bound.arguments.update({e.name: e.passed(values[e.name]) for e in self.arguments})
        calling = is_calling.set(True)
        try:
            return self.function(*bound.args, **bound.kwargs)
        finally:
            is_calling.reset(calling)


class _Printed(io.StringIO):
    """It keeps only so much, in case a loop prints for ever."""

    def write(self, text: str) -> int:
        return len(text) if self.tell() > MOST_TEXT else super().write(text)


@dataclass(frozen=True, kw_only=True)
class Live(Panel):
    """It holds a seed and not faces, since only the function knows what it rolls."""

    is_brief = True
    rules: ClassVar[HouseRules] = HouseRules()

    values: tuple[tuple[str, Value], ...] = ()
    seed: int = 1
    chart: ChartMode | None = None

    @property
    @abstractmethod
    def recipe(self) -> Recipe:
        """The function."""

    def __post_init__(self) -> None:
        given = dict(self.values)
        values = [(e.name, e.checked(given.pop(e.name, e.start))) for e in self.recipe.arguments]
        for name in given:
            raise refused("stray", name, function=self.recipe.function.__name__)
        settle(self, values=tuple(values), seed=whole("seed", self.seed, 0, SEEDS))
        one_of("chart", self.chart, [None, *CHART_MODES])

    @cached_property
    def _outcome(self) -> tuple[list[Any], BaseException | None]:
        """What the function printed and returned, and what it raised, a kernel's interrupt too."""
        returned, error = [], None
        with redirect_stdout(_Printed()) as printed:
            try:
                result = self.recipe.called(dict(self.values), self.seed, self.rules)
                returned = list(results.parts(result))
            except BaseException as raised:
                error = raised
        return [*filter(None, [printed.getvalue().rstrip()]), *returned], error

    @action
    def roll(self, dice: Dice) -> Self:
        """Call the function with other dice."""
        return replace(self, seed=dice.roll(range(SEEDS), 1)[0])

    @action
    def download(self, shelf: Shelf, *, lang: str) -> Self:
        """Hand over the numbers of the comparison on show."""
        compared = (each for each in self._outcome[0] if isinstance(each, Compare))
        next(compared, Compare()).download(shelf, lang=lang)
        return self

    def caption(self, ui: Ui) -> str:  # noqa: ARG002
        """The first line of the docstring, or the name."""
        function = self.recipe.function
        first = (inspect.getdoc(function) or "").partition("\n")[0]
        return first.removesuffix(".") or in_words(function.__name__)

    def answer(self, ui: Ui) -> tuple[list[Block | None], str]:
        """The results as blocks, and what went wrong, if anything did."""
        returned, error = self._outcome
        try:
            blocks = results.drawn(ui, returned)
        except Exception as raised:
            blocks, error = [], error or raised
        return blocks, fault(ui.t, error, self.recipe.function.__module__) if error else ""

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The controls come first, so that nothing moves under a finger."""
        t, (blocks, wrong) = ui.t, self.answer(ui)
        controls = [e.control(ui, f"values.{at}.1") for at, e in enumerate(self.recipe.arguments)]
        numbers = [each for each in controls if isinstance(each, NumberField | Slider)]
        roll = ui.buttons(ui.button("roll", t("live.roll"), primary=True))
        shown = [
            Group("fields", numbers) if numbers else None,
            *(each for each in controls if each not in numbers),
            roll if self.recipe.rolls else None,
            *blocks,
            Note(wrong, tone="bad", alert=True) if wrong else None,
            None if blocks or wrong else Note(t("live.nothing"), tone="hint"),
        ]
        return [Group("live", shown)]
