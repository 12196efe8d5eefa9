"""HeroScribe quests. The walls are not in the file: they are its board's."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product
from math import floor
from typing import TYPE_CHECKING, Any

from hqwidgets.files.maps.heroscribe_ids import KNOWN_DOORS, PLAIN_DOORS, kind_of
from hqwidgets.files.maps.imported import ReadMap, Report
from hqwidgets.files.maps.quest_notes import annotated
from hqwidgets.locales import Translator
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.hq2 import Board, Door, Figure, Marker, classic_board
from hqwidgets.resolver.hq2.grid.classic import HEIGHT, WIDTH
from hqwidgets.resolver.hq2.grid.figure import SAMPLE_SCORES
from hqwidgets.resolver.hq2.grid.squares import Facing, Square, Wall, side_of
from hqwidgets.resolver.hq2.grid.walls import cut
from hqwidgets.storage.codec import damaged
from hqwidgets.storage.envelope import MEGABYTE, check_size, refused

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LARGEST = 5 * MEGABYTE  # a real quest has a few thousand bytes

CLASSIC = ("", "heroquest")
SECRET_DOOR_OPENS: dict[str, Facing] = {
    "downward": "north",
    "leftward": "east",
    "upward": "south",
    "rightward": "west",
}
BLOCKED = {"single": 1, "double": 2, "triple": 3}
ENTRANCES = ("stairway", "doorin")


def read(text: str, t: Translator, number: int | None = None) -> ReadMap:
    """The quest's board with that `number`, from 1, or else the first that has an object on it."""
    quest = _parsed(text)
    if _tag(quest) != "quest":
        raise refused("not-a-map", "a quest", kind="document")
    boards = [each for each in quest if _tag(each) == "board"]
    if not boards:
        raise damaged("quest.board")
    chosen = next((each for each in boards if "object" in map(_tag, each)), boards[0])
    if number is not None:
        chosen = boards[whole("board", number, 1, len(boards)) - 1]
    name, report = quest.get("boardName", "").strip(), Report()
    if name.lower() in CLASSIC:
        bare = classic_board()
    else:
        bare = _blank(chosen)
        report.name("other-board", name)
    for each in quest:
        if _tag(each) not in ("board", "speech", "note", "kind"):
            report.name("unknown", _tag(each))
    texts = [(_tag(e), "".join(e.itertext())) for e in quest if _tag(e) in ("speech", "note")]
    board = annotated(_Reading(bare, report, t).read(chosen), texts, report, t)
    number, title = boards.index(chosen) + 1, " ".join(quest.get("name", "").split())
    which = (t("map-remark.boards", n=len(boards), opened=number),) * (len(boards) > 1)
    return ReadMap(board, None, which + report.told(t), title, number, len(boards), t.lang)


def _parsed(text: str) -> "Element":
    """A DOCTYPE is accepted and never fetched. Entities are refused."""
    from defusedxml import DefusedXmlException, ElementTree  # noqa: PLC0415 - fetched on first use

    check_size(len(text), LARGEST)
    try:
        # The text is already decoded, whatever its declaration says.
        root: Element = ElementTree.fromstring(re.sub(r"^<\?xml[^>]*>", "", text))
    except DefusedXmlException:
        raise refused("xml-entities", "XML without entities") from None
    except ElementTree.ParseError as error:
        if re.match("no element found|unclosed", str(error)):
            raise refused("file-cut-short", "a whole file") from None
        raise refused("bad-syntax", "valid XML", line=error.position[0]) from None
    return root


def _tag(element: "Element") -> str:
    return element.tag.rpartition("}")[2].lower()


def _number(element: "Element", name: str, default: Any = None) -> float:
    try:
        number = float(element.get(name, default).replace(",", "."))
    except (AttributeError, ValueError):
        number = None
    if number is None or not abs(number) <= limits.COORDINATE:
        raise damaged(f"{element.get('id', _tag(element))[: limits.NAME]}.{name}")
    return number


def _blank(board: "Element") -> Board:
    """For a board whose walls and size we do not know: room for all that is on it."""
    width, height = WIDTH, HEIGHT
    for each in board:
        if _tag(each) in ("dark", "object"):
            width = max(width, round(_number(each, "left") + _number(each, "width", "1")) - 1)
            height = max(height, round(_number(each, "top") + _number(each, "height", "1")) - 1)
    return Board(min(width, limits.BOARD_SIDE), min(height, limits.BOARD_SIDE))


class _Reading:
    def __init__(self, bare: Board, report: Report, t: Translator) -> None:
        self.bare, self.report, self.t = bare, report, t
        self.solid: set[Square] = set()
        self.doors: dict[Wall, Door] = {}
        self.cast: list[tuple[str, Square]] = []
        self.markers: list[Marker] = []

    def read(self, board: "Element") -> Board:
        for element in board:
            if _tag(element) == "dark":
                size = (round(_number(element, name, "1")) for name in ("width", "height"))
                self._fill(self._square(element), *size)
            elif _tag(element) == "object":
                self._object(element)
            else:
                self.report.name("unknown", _tag(element))
        figures, walls = self._figures(), list(self.bare.walls)
        for side in self.doors:
            walls = cut(walls, side)
        self.report.counts["figures"] += len(figures)
        self.report.counts["too-many-markers"] += len(self.markers[limits.MARKERS :])
        return replace(
            self.bare,
            walls=tuple(walls),
            doors=tuple(self.doors.values()),
            solid=frozenset(self.solid),
            figures=tuple(figures),
            markers=tuple(self.markers[: limits.MARKERS]),
        )

    def _square(self, element: "Element") -> Square:
        """Coordinates start at 1."""
        left, top = _number(element, "left"), _number(element, "top")
        self.report.counts["between-squares"] += not (left.is_integer() and top.is_integer())
        return floor(left + 0.5) - 1, floor(top + 0.5) - 1

    def _fill(self, corner: Square, width: int, height: int) -> None:
        x, y = corner
        xs = range(max(0, x), min(self.bare.width, x + width))
        ys = range(max(0, y), min(self.bare.height, y + height))
        self.solid.update(product(xs, ys))

    def _object(self, element: "Element") -> None:
        name, square = element.get("id", "?").strip()[: 2 * limits.NAME], self._square(element)
        kind, rotation = kind_of(name), element.get("rotation", "").strip().lower() or "downward"
        if rotation not in SECRET_DOOR_OPENS:
            raise damaged(f"{name}.rotation")
        upright = rotation in ("downward", "upward")
        if kind == "secret-door":
            self._door(name, square, SECRET_DOOR_OPENS[rotation], secret=True)
        elif kind == "door":
            self._door(name, square, "south" if upright else "east", secret=False)
        elif square != self._nearest(square):
            self.report.name("off-board", name)
        elif kind == "blocked":
            long = next(n for word, n in BLOCKED.items() if name.casefold().startswith(word))
            self._fill(square, *((long, 1) if upright else (1, long)))
        elif kind in ("hero", "monster"):
            self.cast.append((name, square))
        else:
            self._mark(name, square)
            if kind != "scenery":
                self.report.name(f"{kind}-objects", name)

    def _nearest(self, square: Square) -> Square:
        x, y = square
        return max(0, min(self.bare.width - 1, x)), max(0, min(self.bare.height - 1, y))

    def _mark(self, name: str, square: Square) -> None:
        self.markers.append(Marker(square, self._label(name), name.lower() in ENTRANCES))

    def _door(self, name: str, square: Square, towards: Facing, *, secret: bool) -> None:
        side = side_of(square, towards)
        if not all(0 <= x <= self.bare.width and 0 <= y <= self.bare.height for x, y in side):
            self.report.name("off-board", name)
            return
        self.report.counts["double-doors"] += side in self.doors
        self.doors[side] = Door(side, open="open" in name.lower(), secret=secret)
        if name.lower() not in KNOWN_DOORS:
            self.report.name("other-doors", name)
        if name.lower() not in PLAIN_DOORS:
            self._mark(name, self._nearest(square))

    def _figures(self) -> list[Figure]:
        """Whoever has no square to stand on becomes a marker."""
        figures: dict[Square, Figure] = {}
        counts, seen = Counter(self._label(name) for name, _ in self.cast), Counter[str]()
        for name, square in self.cast:
            label = self._label(name)
            if square in self.solid or square in figures or len(figures) == limits.FIGURES:
                self.report.name("no-room", label)
                self.markers.append(Marker(square, label))
                continue
            seen[label] += 1
            is_hero = kind_of(name) == "hero"
            figures[square] = Figure(
                f"{label} {seen[label]}" if counts[label] > 1 else label,
                square,
                side="heroes" if is_hero else "monsters",
                fighter=SAMPLE_SCORES if is_hero else replace(SAMPLE_SCORES, shield="black"),
            )
        return list(figures.values())

    def _label(self, name: str) -> str:
        """Its name in the reader's language if we know one, or else its id in words."""
        known = self.t.strings.get(f"map-object.{name.lower()}")
        words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", re.sub(r"^(Letter|Number)(?=.)", "", name))
        return known or words[: limits.NAME - 4]
