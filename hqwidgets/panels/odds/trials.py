"""Keeps what the reader has tried in a match-up, so that it outlasts a reload.

A page has several, so each is filed under a checksum of how it opens, which is the same in both
languages. It is read once, as a draft is. The host deletes it when the reader resets the example.
"""

import json
import zlib
from dataclasses import fields, replace
from typing import Any

from hqwidgets.panels import drafts
from hqwidgets.resolver.checks import evolved
from hqwidgets.storage.codec import encode
from hqwidgets.storage.saves import Unfinished
from hqwidgets.storage.shelf import Shelf


def resumed(matchup: Any, shelf: Shelf) -> Any:
    """The match-up as it was left, if its page has just opened. A notebook's cell is its record."""
    if matchup.trial or matchup.fight or shelf.whole:
        return matchup
    cast = [evolved(each, name="", note="") for each in (*matchup.first, *matchup.second)]
    opening = encode([matchup.topic, matchup.score, matchup.contest.rules_in_play, cast])
    key = f"trial/{zlib.crc32(json.dumps(opening).encode()):08x}"
    return replace(drafts.restored(matchup, drafts.stored(shelf, key).fields), trial=key)


def keep(matchup: Any, shelf: Shelf, before: Any) -> None:
    """Write it, if it has changed."""
    if matchup.trial and (now := _lasting(matchup)) != _lasting(before):
        shelf.store(matchup.trial, Unfinished(encode(now)))


def _lasting(matchup: Any) -> dict[str, object]:
    names = [each.name for each in fields(matchup) if "passing" not in each.metadata]
    values = {name: getattr(matchup, name) for name in (*names, "pinned")}
    return values | {"rules": matchup.contest.rules_in_play}
