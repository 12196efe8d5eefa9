"""Whether a fight has begun, or has only been set up. It is read from the log, and never stored."""

from collections.abc import Iterable
from typing import Any

from hqwidgets.resolver import Step
from hqwidgets.storage import saves
from hqwidgets.storage.shelf import Shelf, UnreadableError

_PLAY = frozenset({
    "opens-turn", "opens-answer", "opens-parting", "opens-collision", "takes-turn", "loses-turn",
    "repays-turn", "round-begins", "moves", "retreats", "opens-door", "shuts-door", "tends",
    "tends-self", "plans", "hurries", "attacks", "falls", "effect-stuns", "effect-stops",
})  # fmt: skip
# These may pass the turn on without anybody having played it.
_SETTING_UP = frozenset({"joins", "leaves", "sheet-changed", "order-set"})
_STRETCH = 64


def is_play(steps: Iterable[Step]) -> bool:
    """Whether an entry is a real move."""
    kinds = {each.kind for each in steps}
    return bool(kinds & _PLAY) and not kinds & _SETTING_UP


def has_play(shelf: Shelf, log: str, done: int) -> bool:
    """Whether any of a log's first entries is one. One that cannot be read may have been."""
    for start in range(0, done, _STRETCH):
        keys = [saves.entry_key(log, at) for at in range(start, min(done, start + _STRETCH))]
        shelf.want(*keys)
        try:
            if any(
                (entry := shelf.load(saves.Entry, key)) and is_play(entry.steps) for key in keys
            ):
                return True
        except UnreadableError:
            return True
    return False


def is_under_way(position: Any) -> bool:
    """Whether it is past its first round or turn, which shows even when its log is gone."""
    return bool(getattr(position, "round", 1) > 1 or getattr(position, "turn", 1) > 1)
