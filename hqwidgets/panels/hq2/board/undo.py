"""Undo for a board. An entry keeps only the fields that changed, as JSON that nobody reads."""

from collections.abc import Mapping
from dataclasses import dataclass

from hqwidgets.resolver.hq2 import Board, Figure
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.storage.codec import decode, encode, stored_fields


@dataclass(frozen=True)
class Before:
    """How to get the earlier board back. One drag or stroke, its `gesture`, is one entry."""

    fields: Mapping[str, object]
    gesture: str = ""
    adding: bool = True
    draws: tuple[Prospect, ...] = ()

    @classmethod
    def of(cls, old: Board, new: Board, gesture: str = "", *, adding: bool = True) -> "Before":
        """The entry for a change from `old` to `new`."""
        changed = {
            key: encode(getattr(old, each.name))
            for key, each in stored_fields(Board).items()
            if getattr(old, each.name) != getattr(new, each.name)
        }
        return cls(changed, gesture, adding)

    def restored(self, board: Board) -> Board:
        """The board as it was."""
        if self.fields.keys() == {"figures"}:  # a move, which need not check the terrain again
            return board.with_figures(decode(tuple[Figure, ...], self.fields["figures"]))
        return decode(Board, encode(board) | dict(self.fields))
