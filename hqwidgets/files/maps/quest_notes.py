"""A quest's text. A note that begins with a letter or a number belongs to that marker."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from hqwidgets.files.maps.imported import Report
from hqwidgets.locales import Translator
from hqwidgets.resolver import limits
from hqwidgets.resolver.hq2 import Board

_SIGN = r"(?:[A-Z]|\d{1,2})\b"
# "A: ", "(A) ", "Note A. ", "B, C - " or "A The chest", but not "A chest" or "A-frame".
HEADING = re.compile(
    rf"(?i:not[ea]s? )?[(\[]?({_SIGN}(?: ?(?:[,&/]|and|y) ?{_SIGN})*)"
    r"(?: ?[:.)\]]+-?| ?[-\u2013\u2014] | (?=[A-ZÁÉÍÓÚ¡¿]))\s*"
)
# Lines are wrapped anywhere, so only a sign with its punctuation starts another note.
BREAK = re.compile(rf"\n(?=[ \t]*\(?{_SIGN}[:)])")
MOST_SIGNS = 8


def annotated(
    board: Board, texts: Sequence[tuple[str, str]], report: Report, t: Translator
) -> Board:
    """With all the `texts`, each a "speech" or a "note", and with the markers' own on them too."""
    notes, by_sign = [], defaultdict(list)
    for kind, text in texts:
        for part in BREAK.split(text) if kind == "note" else [text]:
            if not (note := " ".join(part.split())):
                continue
            notes.append(note if kind == "note" else t("quest.speech", text=note))
            if kind == "note" and (heading := HEADING.match(note)):
                for sign in re.findall(_SIGN, heading[1])[:MOST_SIGNS]:
                    by_sign[sign].append(note[heading.end() :])
    kept = tuple(note[: limits.QUEST_TEXT] for note in notes[: limits.MARKERS])
    report.counts["notes"] += len(notes) - sum(a == b for a, b in zip(notes, kept, strict=False))
    on = {sign: " ".join(parts)[: limits.QUEST_TEXT] for sign, parts in by_sign.items()}
    markers = tuple(replace(each, note=on.get(each.label, "")) for each in board.markers)
    return replace(board, markers=markers, notes=kept)
