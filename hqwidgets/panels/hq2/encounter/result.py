"""The last move in the few lines that the dock has: one for each fighter who was attacked."""

from collections.abc import Sequence
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.resolver import Step
from hqwidgets.ui.blocks import Answer, Block

_TURNS = ("takes-turn", "loses-turn", "repays-turn")
_SUMS = ("blow-sum", "blow-blocked", "multiply")
_SUMMED_UP = (*_TURNS, *_SUMS, "deals", "drops", "moves")


def in_brief(t: Translator, steps: Sequence[Step]) -> list[Block]:
    """Nothing, if there was no attack and no new turn, since the usual telling will then do."""
    victims = dict.fromkeys(each.numbers["whom"] for each in _of(steps, "deals"))
    turns = _of(steps, *_TURNS, "effect-stuns")
    if not (victims or turns):
        return []
    told = (each for each in steps if each.kind in narration.OUTCOMES - {*_SUMMED_UP})
    others = [each for each in told if not (turns and each is turns[-1])]
    rest, effects = narration.summing_effects(t, others)
    lines = [_suffered(t, str(whom), steps, rest, alone=len(victims) == 1) for whom in victims]
    ending = [_said(t, each) for each in rest if each.numbers.get("who") not in victims]
    walkers = [str(each.numbers["who"]) for each in _of(steps, "moves")]
    if walkers and not victims:
        names = list(dict.fromkeys(walkers))
        ending.append(t("result.close-in", names=t.listed(names), n=len(names)))
    ending += [t("result.round", **each.numbers) for each in _of(steps, "round-begins")[-1:]]
    ending += [_said(t, each) for each in turns[-1:]]
    return [Answer("", detail="\n".join(filter(None, [*lines, effects, " ".join(ending)])))]


def _of(steps: Sequence[Step], *kinds: str) -> list[Step]:
    return [each for each in steps if each.kind in kinds]


def _said(t: Translator, told: Step) -> str:
    return narration.outcome(t, [told])


def _suffered(
    t: Translator, whom: str, steps: Sequence[Step], rest: Sequence[Step], *, alone: bool
) -> str:
    """Who struck and how is told only of a victim who is `alone`, so that several fit."""
    aimed = [each for each in steps if each.numbers.get("whom") == whom]
    dealt: list[Any] = [each.numbers for each in _of(aimed, "deals")]
    attackers = list(dict.fromkeys(each["who"] for each in dealt))
    damage = sum(each["damage"] for each in dealt)
    deals = t(
        "result.deals" if alone else "result.takes",
        names=t.listed(attackers),
        n=len(attackers),
        damage=damage,
        whom=whom,
        working=f" ({working})" if (working := _working(t, _of(aimed, *_SUMS))) else "",
    )
    effects = [each for each in rest if each.numbers.get("who") == whom]
    drops = [each.numbers for each in _of(steps, "drops") if each.numbers["who"] == whom]
    told = [deals, *(_said(t, each) for each in effects)]
    if drops and not _of(effects, "falls"):
        told.append(t("result.left" if alone else "result.left-short", **drops[-1]))
    return " ".join(told)


def _working(t: Translator, sums: Sequence[Step]) -> str:
    """The dice of a lone blow, or the damage of each of several. A collision has no blows."""
    blows: list[Any] = []
    for each in sums:
        if each.kind != "multiply":
            blows.append(each.numbers["unblocked"])
        elif blows:
            blows[-1] = each.numbers["damage"]
    if len(blows) != 1:
        return " + ".join(map(t.number, blows))
    times = "".join(f", × {each.numbers['times']}" for each in sums[1:])
    return t("result.dice", **sums[0].numbers) + times
