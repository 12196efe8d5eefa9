"""The steps of own effects: many of them in a few words, and those that are hidden after all."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import chips
from hqwidgets.resolver import Step
from hqwidgets.storage.saves import Entry

LANDINGS = ("effect-begins", "effect-restarts", "effect-lasts", "effect-comes")
ENDINGS = ("effect-ends", "effect-lifted")
OUTCOMES = frozenset({
    *LANDINGS, *ENDINGS, "effect-stuns", "effect-stops", "effect-drains", "effect-heals",
    "effect-wounds", "effect-mends", "toll",
})  # fmt: skip
# Past so many, steps are summed up, and fighters are counted instead of named.
FEW = 3

_ALIKE = dict.fromkeys(("effect-restarts", "effect-lasts"), "effect-begins")


def summed_up(t: Translator, steps: Iterable[Step]) -> str:
    """A sentence for each effect, however many bear it."""
    deeds: dict[object, dict[tuple[str, object], list[str]]] = {}
    for each in (each for each in steps if each.kind in OUTCOMES - {"toll"}):
        deed = _ALIKE.get(each.kind, each.kind), each.numbers.get("n")
        bearers = deeds.setdefault(each.numbers["name"], {}).setdefault(deed, [])
        bearers += {str(each.numbers["who"])} - {*bearers}

    return " ".join(
        t("summed.effect", name=name, deeds="; ".join(_deeds(t, done)))
        for name, done in deeds.items()
    )


def _deeds(t: Translator, done: Mapping[tuple[str, object], list[str]]) -> Iterator[str]:
    just_named: list[str] = []
    for (kind, n), who in done.items():
        names = t("summed.many", n=len(who)) if len(who) > FEW else t.listed(who)
        key = "then-ends" if kind == "effect-ends" and who == just_named else kind
        yield t(f"summed.{key}", names=names, count=len(who), n=n)
        just_named = who


def for_players(fight: Any, newest_first: Iterable[Entry]) -> Iterator[tuple[Step, ...]]:
    """What they may read of each entry. Hiding an effect hides what was told since it landed."""
    hidden = {(f.name, e.name) for f in fight.fighters for e in chips.borne(f) if e.secret}
    for entry in newest_first:
        withheld = list(entry.secret)
        for at, each in reversed(list(enumerate(entry.steps))):
            if "secret" not in each.numbers:
                continue
            which = each.numbers.get("who"), each.numbers.get("name")
            if each.kind in ENDINGS:
                hidden.discard(which)
            if each.numbers["secret"]:
                hidden.add(which)
            if which in hidden:
                withheld.append(at)
        yield _less_bare_sums(fight.public(entry.steps, withheld))


def _less_bare_sums(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """A turn's toll cites the house's effects, so it is told only beside one that is known."""
    known = {e.numbers.get("who") for e in steps if e.kind in ("effect-drains", "effect-heals")}
    sums = "bleeds", "toll"
    return tuple(e for e in steps if e.kind not in sums or e.numbers.get("who") in known)
