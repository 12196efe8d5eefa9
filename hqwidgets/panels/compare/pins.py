"""Pins: a tool's earlier inputs, whose results are shown against its present one."""

import json
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.compare import export, naming, verdict, view
from hqwidgets.panels.compare.results import MOST_RESULTS, Named, Result, least_gap
from hqwidgets.panels.compare.sweeping import Opposing, swept
from hqwidgets.panels.compare.verdict import Lead, Standing, Sweep
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import evolved, one_of, several, text, whole
from hqwidgets.resolver.house_rules import play_alike, with_library
from hqwidgets.resolver.library import unstocked
from hqwidgets.storage.codec import damaged, decode, encode, stored_fields
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import CHART_MODES, ChartMode
from hqwidgets.ui.errands import Errand
from hqwidgets.ui.panel import Panel, action, leaving_action

MOST_PINS = MOST_RESULTS - 1

_TOOLS: dict[str, type["Pinning"]] = {}


@dataclass(frozen=True)
class Pin:
    """`inputs` is the tool's own stored form, as JSON. With no `name`, what differs names it."""

    inputs: str
    name: str = ""

    def __post_init__(self) -> None:
        text("name", self.name, limits.NAME)


@dataclass(frozen=True)
class Pins:
    """Those that a tool holds, and how they are charted."""

    held: tuple[Pin, ...] = ()
    chart: ChartMode = "exactly"

    def __post_init__(self) -> None:
        several("held", self.held, Pin, MOST_PINS)
        one_of("chart", self.chart, CHART_MODES)

    @action
    def pin(self, owner: "Pinning") -> Self:
        """Keep the present result."""
        if owner.pinned_at is not None:
            return self
        if len(self.held) == MOST_PINS:
            raise InputError("pins-full", "held", "room for a pin", {"high": MOST_PINS})
        return replace(self, held=(*self.held, Pin(owner.snapshot(answers=True))))

    @leaving_action
    def unpin(self, *, at: int) -> Self:
        """Let one go."""
        return replace(self, held=(*self.held[: self._place(at)], *self.held[at + 1 :]))

    @leaving_action
    def go_back(self, owner: "Pinning", *, at: int) -> "Pinning":
        """Give the tool a pin's inputs again."""
        then = owner.earlier[self._place(at)]
        back = owner.asking(**{name: getattr(then, name) for name in owner.asks})
        if back.rules_in_play != then.rules_in_play and not play_alike(then.rules, back.rules):
            back = back.asking(rules=with_library(then.rules, back.rules))
        return replace(back, **{name: getattr(then, name) for name in owner.answers})

    @action
    def download(self, owner: "Pinning", shelf: Shelf, *, lang: str) -> Self:
        """Hand the numbers over as CSV."""
        if results := _results(Ui(t := translator(lang), owner), _named(t, owner)):
            shelf.out.download = export.download(t, results)
        return self

    def _place(self, at: int) -> int:
        return whole("at", at, 0, len(self.held) - 1)


@dataclass(frozen=True, kw_only=True)
class Pinning(Panel):
    """A tool whose result can be pinned. It says what that is, and finds `pinboard` a place."""

    # The fields that a result depends on besides the rules, those that hold what it took long work
    # to find, and those whose present values every pin shares.
    asks: ClassVar[tuple[str, ...]]
    answers: ClassVar[tuple[str, ...]] = ()
    common: ClassVar[tuple[str, ...]] = ()

    rules: Any
    pins: Pins = Pins()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _TOOLS[cls.__name__] = cls

    @abstractmethod
    def compared(self, ui: Ui) -> Result | None:
        """The present result, if there is one yet."""

    @abstractmethod
    def facts(self, t: Translator) -> naming.Facts:
        """Its inputs in words, less the rules."""

    @property
    @abstractmethod
    def opposing(self) -> Opposing | None:
        """The score to vary in search of a flip."""

    @abstractmethod
    def against(self, score: int) -> Fraction | None:
        """The result's first measure with that opposing score, unless it is out of reach."""

    @property
    def rules_in_play(self) -> Any:
        """The rules that a pin keeps."""
        return unstocked(self.rules)

    def asking(self, **changes: Any) -> Self:
        """With inputs that are taken just as they are given."""
        return self.edited(**changes)

    def edited(self, **changes: Any) -> Self:
        """A pin that is being left keeps the work that has been done on it since it was made."""
        if self.answers and "pins" not in changes and (at := self.pinned_at) is not None:
            held = list(self.pins.held)
            held[at] = replace(held[at], inputs=self.snapshot(answers=True))
            changes["pins"] = replace(self.pins, held=tuple(held))
        return super().edited(**changes)

    def snapshot(self, *, answers: bool = False) -> str:
        """The inputs, as a pin holds them."""
        names = "rules", *self.asks, *self.common, *self.answers * answers
        keys = {key for key, each in stored_fields(type(self)).items() if each.name in names}
        stored = encode(evolved(self, rules=self.rules_in_play))
        return json.dumps({key: part for key, part in stored.items() if key in keys})

    @cached_property
    def earlier(self) -> list[Self]:
        """The tool as it was at each pin."""
        common = {name: getattr(self, name) for name in self.common}
        tools = (_thawed(type(self).__name__, each.inputs) for each in self.pins.held)
        return [replace(each, **common) if common else each for each in tools]

    @cached_property
    def pinned_at(self) -> int | None:
        """Which pin is of the present inputs, if any is."""
        now = self.pins.held and self.snapshot()
        return next((at for at, each in enumerate(self.earlier) if each.snapshot() == now), None)

    @property
    def is_comparing(self) -> bool:
        """Whether the pinboard has the present result beside another."""
        return len(self.pins.held) > (self.pinned_at is not None)

    def pinboard(self, ui: Ui, about: Sequence[Block] = ()) -> Block | None:
        """One button, until something is pinned. A tool inside another leaves pins to that one."""
        if ui.prefix:
            return None
        t, own, is_pinned = ui.t, ui.inside("pins"), self.pinned_at is not None
        label = t("pin.pinned" if is_pinned else "pin.pin")
        button = own.buttons(own.button("pin", label, disabled=is_pinned))
        return Group("compared", [button, *(_board(ui, self, about) if self.pins.held else ())])


@lru_cache(maxsize=16)
def _thawed(kind: str, inputs: str) -> Any:
    try:
        stored = json.loads(inputs)
    except (ValueError, RecursionError):
        raise damaged("pins") from None
    return decode(_TOOLS[kind], stored)


def _tools(tool: Pinning) -> list[Pinning]:
    """The pins in order. The present comes last, or in the place of its own pin."""
    tools = [tool if at == tool.pinned_at else each for at, each in enumerate(tool.earlier)]
    return [*tools, tool] if tool.pinned_at is None else tools


def _differences(t: Translator, tool: Pinning) -> list[str]:
    tools = _tools(tool)
    names = naming.apart([each.facts(t) | naming.of_rules(t, each.rules) for each in tools])
    return [name or each.caption(Ui(t, each)) for name, each in zip(names, tools, strict=True)]


def _named(t: Translator, tool: Pinning) -> dict[str, Pinning]:
    given = [*(each.name.strip() for each in tool.pins.held), ""]
    names = (own or ours for own, ours in zip(given, _differences(t, tool), strict=False))
    return dict(zip(naming.distinct(names), _tools(tool), strict=True))


def _results(ui: Ui, tools: dict[str, Pinning]) -> Named:
    return {name: found for name, each in tools.items() if (found := each.compared(ui))}


def _board(ui: Ui, tool: Pinning, about: Sequence[Block]) -> list[Block | None]:
    t, own, tools = ui.t, ui.inside("pins"), _named(ui.t, tool)
    results, now = _results(ui, tools), next(name for name in tools if tools[name] is tool)
    lacking = [t("compare.name", name=name) for name in tools if name not in results]
    said = "" if tool.is_comparing else t("pin.change")
    if len(results) > 1:
        said = verdict.sentence(t, results, lambda stands: _sweep(ui, tools, results, stands))
    cards = []
    for at, ours in enumerate(naming.distinct(_differences(t, tool))[: len(tool.pins.held)]):
        name = list(tools)[at]
        back, unpin = (
            own.button(action, t(f"pin.{action}"), name=f"{t(f'pin.{action}')}: {name}", at=at)
            for action in ("go_back", "unpin")
        )
        buttons = own.buttons(replace(back, disabled=at == tool.pinned_at), unpin)
        cards.append(
            Group("stack", [own.text(f"held.{at}.name", t("pin.name", name=ours)), buttons])
        )
    download = own.button("download", t("compare.download"), lang=t.lang)
    return [
        Answer("", detail=said),
        Note(t("pin.no-odds", names=t.listed(lacking)), tone="notice") if lacking else None,
        *([*view.blocks(own, results, download, now), *about] if len(results) > 1 else about),
        Fold(t("pin.held", n=len(cards)), cards),
    ]


def _sweep(ui: Ui, tools: dict[str, Pinning], results: Named, stands: Standing) -> Sweep | None:
    """Only against rivals that face the same score: one that differs is itself the comparison."""
    leader, leads, is_asked = tools[stands.leader], {}, False
    if not (ours := leader.opposing):
        return None
    for name in stands.rivals:
        if (theirs := tools[name].opposing) and theirs.value == ours.value:
            pair, is_asked = (leader.snapshot(), tools[name].snapshot()), True
            errand = FlipErrand(type(leader).__name__, pair, results[name].ranked[0])
            if (found := ui.answer(errand)) is None:
                break
            leads[name] = found
    return Sweep(ours.unit, leads) if is_asked else None


@lru_cache(maxsize=512)
def _against(kind: str, inputs: str, score: int) -> Any:
    return _thawed(kind, inputs).against(score)


@dataclass(frozen=True)
class FlipErrand(Errand[Lead]):
    """Where the second of a `pair` of a tool's snapshots is ahead of the first in a `measure`."""

    kind: str
    pair: tuple[str, str]
    measure: str

    @property
    def _opposing(self) -> list[Opposing]:
        return [_thawed(self.kind, each).opposing for each in self.pair]

    @property
    def is_quick(self) -> bool:
        """As the tool says."""
        return all(each.is_quick for each in self._opposing)

    def run(self) -> Lead:
        """See `swept`."""

        def gap(score: int) -> Fraction | None:
            ours, theirs = (_against(self.kind, each, score) for each in self.pair)
            return None if ours is None or theirs is None else theirs - ours

        high = max(max(each.high, each.value) for each in self._opposing)
        return swept(gap, self._opposing[0].value, high, least_gap(self.measure))

    def packed(self, answer: Lead) -> Any:
        """As it would be stored."""
        return encode(answer)

    def unpacked(self, data: Any) -> Lead:
        """The reverse."""
        return decode(Lead, data)
