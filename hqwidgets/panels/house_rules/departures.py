"""How a table's rules differ from the book's, in words."""

from dataclasses import fields
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.resolver.house_rules import without_secrets
from hqwidgets.resolver.library import SHELVES
from hqwidgets.resolver.switches import switches


def departures(t: Translator, rules: Any) -> list[str]:
    """Each way in which one game's rules differ from the book's."""
    rules, book, declared = without_secrets(rules), type(rules)(), switches(rules)
    changed = [f.name for f in fields(rules) if getattr(rules, f.name) != getattr(book, f.name)]
    return [
        t(
            "footer.switch",
            label=t(f"switches.{name}.label"),
            option=t(f"switches.{name}.{getattr(rules, name)}").lower(),
        )
        if name in declared
        else t(f"footer.{name}")
        for name in changed
        if name not in ("own_tables", "fixed_tables", *SHELVES)
    ]
