"""The figure of the early attack."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from hqwidgets.panels.hq2.early_attack import SIDES, EarlyAttack
from hqwidgets.panels.hq2.forms import left_out
from hqwidgets.ui.blocks import Key, Legend
from hqwidgets.ui.builder import Ui, View, in_columns, in_words
from hqwidgets.ui.drawings import Slot, TurnTrack

SLOTS = 7
MOST_PAST = 4


def turns(ui: Ui, duel: EarlyAttack) -> View:
    """An answer is a later turn, pulled forward: it leaves a gap where it was."""
    t, now = ui.t, len(duel.moments)
    start = max(0, now - MOST_PAST)
    slots = [
        slot if slot.lent_to is None else replace(slot, lent_to=max(-1, slot.lent_to - start))
        for slot in islice(_slots(duel), start, start + SLOTS)
    ]
    told = " ".join(in_words(t, step) for step in duel.now.steps) or t("early.order")
    track = TurnTrack(told, (t("early.first"), t("early.second")), slots, now - start)
    keys = [Key(f"turn-{mark}", t(f"early.key-{mark}")) for mark in ("played", "early", "lost")]
    switch = None if duel.rules.early_attack else ui.switch("early_attack")
    return in_columns([track, Legend(keys)], [duel.choices(ui), duel.standing(ui), switch])


def _slots(duel: EarlyAttack) -> Iterator[Slot]:
    """Every turn so far with its damage, and then those to come, for ever."""
    borrowed: tuple[list[int], ...] = [], []

    def lost(side: int) -> Slot:
        return Slot(side, "lost", "×", borrowed[side].pop(0) if borrowed[side] else -1)

    for at, moment in enumerate(duel.moments):
        what, *blows = moment.steps
        side = SIDES.index(str(what.numbers["who"]))
        damage = str(sum(int(str(blow.numbers.get("damage", 0))) for blow in blows))
        if what.kind == "pays-turn":
            yield lost(side)
        elif what.kind == "answers":
            borrowed[side].append(at)
            yield Slot(side, "early", damage)
        else:
            yield Slot(side, "played", damage)
    for ahead in count():
        side = (duel.now.up + ahead) % 2
        yield lost(side) if ahead // 2 < duel.now.owed[side] else Slot(side, "due")


FIGURES = {"turns": lambda ui, duel: [*turns(ui, duel), left_out(ui, duel.first, duel.second)]}
