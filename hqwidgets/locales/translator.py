"""Looks strings up, and writes and reads numbers as each language does."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from importlib import resources
from string import Formatter
from typing import Any, Literal, Self, get_args

from hqwidgets.resolver import InputError, Step
from hqwidgets.resolver.checks import one_of

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

SHORT = 1000  # no language groups the digits of a smaller number
MINUS = "\N{MINUS SIGN}"


class Translator(Formatter):
    """One language's strings. Call it with a key and the values that the string mentions."""

    def __init__(self, lang: Language) -> None:
        self.lang = lang
        self.strings: dict[str, str] = {}
        self._parsed: dict[str, list[Any]] = {}
        for file in (resources.files(__package__) / lang).iterdir():
            self.strings.update(_flattened(tomllib.loads(file.read_text(encoding="utf-8"))))

    def __call__(self, key: str, /, **values: object) -> str:
        """The string at `key`, filled in."""
        if key not in self._parsed:
            self._parsed[key] = list(self.parse(self.strings[key]))
        text = ""
        for literal, name, spec, _ in self._parsed[key]:
            text += literal if name is None else literal + self.format_field(values[name], spec)
        return text

    def format_field(self, value: Any, format_spec: str) -> str:
        """Apply the formats that the package's docstring lists."""
        if not format_spec:
            return self._plain(value)
        if format_spec == "%":
            return self.percent(value)
        if format_spec == "+":
            return ("+" if value >= 0 else "") + self.number(value)
        if format_spec.startswith("@"):
            keys = value if isinstance(value, tuple | list) else [value]
            words = [self(f"{format_spec[1:]}.{key}") for key in keys]
            is_repeated = words == words[:1] * 2
            return self("list.twice", item=words[0]) if is_repeated else self.listed(words)
        one, many = format_spec.split("|")
        return (one if value == 1 else many).replace("#", self.number(value))

    def _plain(self, value: object) -> str:
        if type(value) is str:
            return value
        if isinstance(value, tuple | list):
            return ", ".join(map(self._plain, value))
        if isinstance(value, Fraction):
            return self.decimal(value, 1)
        return self.number(value) if type(value) is int else str(value)

    def number(self, value: int) -> str:
        """A whole number. Spanish leaves four digits ungrouped."""
        if 0 <= value < SHORT:
            return str(value)
        digits = str(abs(value))
        if len(digits) >= int(self.strings["number.group-from-digits"]):
            digits = f"{abs(value):,}".replace(",", self.strings["number.group"])
        return (MINUS if value < 0 else "") + digits

    def decimal(self, value: Fraction, places: int) -> str:
        """A number rounded half up, in exact arithmetic so that every Python agrees."""
        return self._rounded(*value.as_integer_ratio(), places)

    def _rounded(self, part: int, whole: int, places: int) -> str:
        units, rest = divmod((2 * abs(part) * 10**places + whole) // (2 * whole), 10**places)
        sign = MINUS if part < 0 and (units or rest) else ""
        return f"{sign}{self.number(units)}{self.strings['number.point']}{rest:0{places}}"

    def percent(self, chance: Fraction) -> str:
        """A chance, with 0% and 100% kept for certainties. A chart writes scores of these."""
        part, whole = chance.as_integer_ratio()
        if part in (0, whole):
            digits = "100" if part else "0"
        elif 10_000 * part < whole:
            digits = "<" + self._rounded(1, 100, 2)
        elif 1000 * part > 999 * whole:
            digits = ">" + self._rounded(999, 10, 1)
        else:
            digits = self._rounded(100 * part, whole, 2 if 100 * part < whole else 1)
        return self("number.percent", digits=digits)

    def listed(self, items: Sequence[str]) -> str:
        """Items joined as in "a, b and c"."""
        *others, last = items
        return self("list.and", others=", ".join(others), last=last) if others else last

    def read_number(self, typed: str) -> int | str | None:
        """What a reader typed as a whole number: `None` if blank, the text itself if not one."""
        typed = typed.strip().replace(MINUS, "-")
        group = self.strings["number.typed-group"]
        if re.fullmatch(rf"[+-]?(\d{{1,15}}|[1-9]\d{{0,2}}({group}\d{{3}}){{1,4}})", typed):
            return int(re.sub(group, "", typed))
        return typed or None

    def step_key(self, step: Step) -> str:
        """Where a step's sentence is. Some have another for when they are about nobody by name."""
        alone = f"steps-alone.{step.kind}"
        is_alone = "who" not in step.numbers and alone in self.strings
        return alone if is_alone else f"steps.{step.kind}"

    def omits_who(self, step: Step) -> bool:
        """Whether the step is about a fighter whom its sentence does not name."""
        return "who" in step.numbers and "{who" not in self.strings[f"steps.{step.kind}"]

    def error(self, error: InputError) -> str:
        """What went wrong, for a reader."""
        return self(f"errors.{error.code}", **error.limits)


@cache
def translator(lang: str) -> Translator:
    """The translator for "en" or "es"."""
    return Translator(one_of("lang", lang, LANGUAGES))


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


class ToldError(InputError):
    """Bad input, told in a reader's language."""

    lang = "en"

    @classmethod
    def of(cls, error: InputError, lang: str) -> Self:
        """The same error in that language."""
        told = cls(*error.args)
        told.lang = lang
        return told

    def __str__(self) -> str:
        return f"{self.field}: {translator(self.lang).error(self)}"
