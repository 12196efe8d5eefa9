"""The small marks that say whose a table's row is. The reader's own rows have none."""

from collections.abc import Iterable

from hqwidgets.locales import Translator
from hqwidgets.resolver import Step
from hqwidgets.resolver.postquimeria.tables import SOURCES
from hqwidgets.ui.blocks import Footnotes, Key


def for_sources(t: Translator, sources: Iterable[object]) -> list[Key]:
    """Each mark that those sources need, with its meaning."""
    present = list(sources)
    keys = (Key(t(f"row-mark.{s}"), t(f"row-source.{s}")) for s in SOURCES if s in present)
    return [each for each in keys if each.mark]


def in_steps(t: Translator, steps: Iterable[Step]) -> list[Key] | None:
    """The marks in the telling of those steps, if it has any."""
    sources = [each.numbers["source"] for each in steps if each.kind == "story"]
    return for_sources(t, sources) if sources else None


def footnotes(t: Translator, steps: Iterable[Step]) -> list[Footnotes]:
    """The key to them, if one is needed."""
    signs = in_steps(t, steps)
    return [Footnotes(signs)] if signs else []
