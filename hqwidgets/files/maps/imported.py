"""What every reader of maps returns."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from hqwidgets.files.sources import some
from hqwidgets.locales import Translator
from hqwidgets.resolver import limits
from hqwidgets.resolver.hq2 import Board, Marker

MOST_NAMED = 50


@dataclass(frozen=True)
class ReadMap:
    """A `board`, the bytes of its background `picture`, and `warnings` of all that was left out.

    A quest has a `name`, and this board is that `number` of its `boards`, from 1.
    `lang` is the language of its names and warnings.
    """

    board: Board
    picture: bytes | None = field(default=None, repr=False)
    warnings: tuple[str, ...] = ()
    name: str = ""
    number: int = 1
    boards: int = 1
    lang: str = field(default="en", repr=False)

    @property
    def markers(self) -> tuple[Marker, ...]:
        """Whatever is on the map and is no wall, door or figure."""
        return self.board.markers


class Report:
    """How often each thing was left out or assumed, and what the file calls it."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._names: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def name(self, code: str, name: str) -> None:
        """Count one more, by its name."""
        self.counts[code] += 1
        self._names[code][name[: 2 * limits.NAME]] = None

    def told(self, t: Translator) -> tuple[str, ...]:
        """A sentence for each kind."""
        return tuple(
            t(f"map-remark.{code}", n=n, names=some(list(self._names[code]), MOST_NAMED))
            for code, n in self.counts.items()
            if n
        )
