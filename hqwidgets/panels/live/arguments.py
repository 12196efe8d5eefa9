"""The control that each argument of a function becomes, given its default and its hint."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from inspect import Parameter
from math import floor, isfinite, log10
from typing import Any

from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import flag, one_of, plain, text, whole
from hqwidgets.ui import paths
from hqwidgets.ui.blocks import Control
from hqwidgets.ui.builder import Ui, sentence

Value = bool | int | float | str

LARGEST = 10**9
LONGEST_TEXT = 500
MOST_NOTCHES = 200  # a finger cannot pick out more on a phone
DECIMALS = 10


def refused(code: str, name: str, **limits: object) -> InputError:
    """The error for what an author has written."""
    return InputError(f"live-{code}", name, f"something else ({code})", limits)


def in_words(name: str) -> str:
    """A Python name as words."""
    return sentence(name.replace("_", " ").strip())


@dataclass(frozen=True)
class Argument(ABC):
    """Its value is plain data, so that a link can hold it. It opens at `start`."""

    name: str
    start: Any

    @abstractmethod
    def checked(self, value: object) -> Value:
        """The value, if the control could have given it."""

    @abstractmethod
    def control(self, ui: Ui, field: str) -> Control:
        """What edits the value at `field`."""

    def label(self, ui: Ui) -> str:
        """Its name. The resolver's commonest are translated, so that editions can share code."""
        return ui.t.strings.get(f"live.label.{self.name}") or in_words(self.name)

    def passed(self, value: Value) -> object:
        """What the function gets."""
        return value


class _Flag(Argument):
    def checked(self, value: object) -> Value:
        return flag(self.name, value)

    def control(self, ui: Ui, field: str) -> Control:
        return ui.toggle(field, self.label(ui))


class _Text(Argument):
    def checked(self, value: object) -> Value:
        return text(self.name, value, max(LONGEST_TEXT, len(self.start)))

    def control(self, ui: Ui, field: str) -> Control:
        return ui.text(field, self.label(ui))


@dataclass(frozen=True)
class _Pick(Argument):
    """The value is the label of an option, which may itself be anything."""

    options: Mapping[str, object]

    def checked(self, value: object) -> Value:
        return one_of(self.name, value, list(self.options))

    def control(self, ui: Ui, field: str) -> Control:
        return ui.pick(field, self.label(ui), {each: each for each in self.options})

    def passed(self, value: Value) -> object:
        return self.options[str(value)]


@dataclass(frozen=True)
class _Whole(Argument):
    low: int = -LARGEST
    high: int = LARGEST
    step: int = 1

    def checked(self, value: object) -> Value:
        number = whole(self.name, value, self.low, self.high)
        if (number - self.low) % self.step:
            raise refused("step", self.name, low=self.low, step=self.step)
        return number

    def control(self, ui: Ui, field: str) -> Control:
        if self.step == 1 and self.high - self.low > MOST_NOTCHES:
            return ui.number(field, self.label(ui), signed=self.low < 0)
        return replace(ui.slider(field, self.label(ui), self.low, self.high), step=self.step)


@dataclass(frozen=True)
class _Decimal(Argument):
    low: float = -LARGEST
    high: float = LARGEST
    step: float | None = None

    def checked(self, value: object) -> Value:
        if isinstance(value, str):  # as it was typed, in either language
            with suppress(ValueError):
                value = float(value.replace(",", ".").replace("−", "-"))
        if isinstance(value, int | float) and _is_number(value) and self.low <= value <= self.high:
            return round(float(value), DECIMALS)
        raise refused("decimal", self.name, low=plain(self.low), high=plain(self.high))

    def control(self, ui: Ui, field: str) -> Control:
        point = ui.t("number.point")
        if self.step:
            slider = ui.slider(field, self.label(ui), self.low, self.high)  # type: ignore[arg-type]
            return replace(slider, step=self.step, point=point)
        typed = ui.number(field, self.label(ui), signed=True)
        shown = str(plain(paths.read(ui.panel, field))).replace(".", point)
        return typed if typed.error else replace(typed, value=shown)


def takes_dice(parameter: Parameter) -> bool:
    """It is named `dice`, and its default does not make it a number of them."""
    default = parameter.default
    is_open = default is parameter.empty or default is None or hasattr(default, "roll")
    return parameter.name == "dice" and is_open


def argument(parameter: Parameter, hint: object = None) -> Argument:
    """A hint is a range, some choices, or a value to open at."""
    name, default = parameter.name, parameter.default
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        raise refused("starred", name)
    default = None if default is parameter.empty else default
    made: Argument
    match hint:
        case None:
            made = _from_value(name, default)
        case bool() | int() | float() | str():
            made = _from_value(name, hint)
        case range() if hint:
            made = _ranged(name, default, hint[0], hint[-1], hint.step)
        case tuple([low, high, *step]) if not step[1:] and all(map(_is_number, hint)):
            made = _ranged(name, default, low, high, *step)
        case list() | Mapping() if hint:
            made = _picked(name, default, hint)
        case tuple() if hint and not any(map(_is_number, hint)):
            made = _picked(name, default, hint)
        case _:
            raise refused("hint", name, hint=repr(hint), argument=name)
    try:
        return replace(made, start=made.checked(made.start))
    except InputError:
        raise refused("default", name, default=repr(made.start)) from None


def _is_number(value: Any) -> bool:
    return type(value) is int or (isinstance(value, float) and isfinite(value))


def _from_value(name: str, value: object) -> Argument:
    for kind, made in ((bool, _Flag), (int, _Whole), (float, _Decimal), (str, _Text)):
        if isinstance(value, kind):
            return made(name, value)
    if value is None:
        raise refused("no-default", name, argument=name)
    raise refused("kind", name, kind=type(value).__name__, argument=name)


def _ranged(name: str, default: Any, low: Any, high: Any, step: Any = None) -> Argument:
    if not -LARGEST <= low < high <= LARGEST or not (step is None or step > 0):
        raise refused("range", name, most=LARGEST)
    start = low if default is None else default
    if any(isinstance(each, float) for each in (start, low, high, step)):
        return _Decimal(name, start, low, high, step or 10 ** floor(log10((high - low) / 20)))
    return _Whole(name, start, low, high, step or 1)


def _picked(name: str, default: object, hint: Any) -> Argument:
    if isinstance(hint, Mapping):
        options = {str(key): each for key, each in hint.items()}
    else:
        options = {str(getattr(each, "name", "") or each): each for each in hint}
    if len(options) < len(hint):
        raise refused("alike", name)
    chosen = [key for key, each in options.items() if each == default]
    if default is not None and not chosen:
        raise refused("default", name, default=repr(default))
    return _Pick(name, [*chosen, *options][0], options)
