"""Names for a tool's results, made of whatever tells them apart."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from itertools import count
from typing import Any, NamedTuple

from hqwidgets.locales import Translator
from hqwidgets.resolver.switches import switches
from hqwidgets.ui.builder import sentence


class Fact(NamedTuple):
    """One input in words. One that `is_absence`, such as no armour, is said as a last resort."""

    text: str
    is_absence: bool = False


Facts = dict[str, Fact]


def of_fields(t: Translator, table: str, tool: Any, names: Iterable[str]) -> Facts:
    """From the strings `differs.<table>.<field>`, and `no-<field>` for one that is off or empty."""
    facts = {}
    for name in names:
        value = getattr(tool, name)
        is_off = not value and type(value) is not int
        text = t(f"differs.{table}.{'no-' * is_off}{name}", v=_worded(value))
        facts[name] = Fact(text, not (value or getattr(type(tool), name)))
    return facts


def _worded(value: object) -> object:
    """Gear, effects and tables go by their names."""
    return tuple(map(_worded, value)) if isinstance(value, tuple) else getattr(value, "name", value)


def of_rules(t: Translator, rules: Any) -> Facts:
    """Each switch, and each of HQ2's tables that is not the book's."""
    book, declared, facts = type(rules)(), switches(rules), {}
    for name in (each.name for each in fields(rules)):
        is_usual = (value := getattr(rules, name)) == getattr(book, name)
        if f"differs.rules.{name}" in t.strings:
            facts[name] = Fact(t(f"differs.rules.{'no-' * is_usual}{name}"), is_usual)
        elif name in declared:
            label, option = t(f"switches.{name}.label"), t(f"switches.{name}.{value}").lower()
            facts[name] = Fact(t("footer.switch", label=label, option=option), is_usual)
    return facts


def apart(every: Sequence[Mapping[str, Fact]]) -> list[str]:
    """A name for each, with every fact that differs among those that have it. It may be empty."""
    keys = dict.fromkeys(key for each in every for key in each)
    differing = [key for key in keys if len({each[key] for each in every if key in each}) > 1]
    names = []
    for each in every:
        facts = [each[key] for key in differing if key in each]
        texts = [fact.text for fact in facts if not fact.is_absence] or [f.text for f in facts]
        names.append(sentence(", ".join(texts)))
    return names


def distinct(names: Iterable[str]) -> list[str]:
    """Namesakes are numbered."""
    taken: list[str] = []
    for name in names:
        tries = (f"{name} ({n})" if n > 1 else name for n in count(1))
        taken.append(next(each for each in tries if each not in taken))
    return taken
