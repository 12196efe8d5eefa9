"""What every reader of maps returns."""

from dataclasses import dataclass, field

from hqwidgets.resolver.hq2 import Board, Marker


@dataclass(frozen=True)
class ReadMap:
    """A `board`, the bytes of its background `picture`, and `warnings` of all that was left out."""

    board: Board
    picture: bytes | None = field(default=None, repr=False)
    warnings: tuple[str, ...] = ()

    @property
    def markers(self) -> tuple[Marker, ...]:
        """Whatever is on the map and is no wall, door or figure."""
        return self.board.markers
