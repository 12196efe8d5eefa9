"""HeroScribe quests. The walls are not in the file: they are the classic board's."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product
from math import floor
from typing import TYPE_CHECKING, Any

from hqwidgets.files.codec import damaged
from hqwidgets.files.documents import MEGABYTE, check_size, refused
from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import Translator
from hqwidgets.resolver import limits
from hqwidgets.resolver.hq2 import Door, Figure, Marker, classic_board
from hqwidgets.resolver.hq2.grid.classic import HEIGHT, WIDTH
from hqwidgets.resolver.hq2.grid.figure import SAMPLE_SCORES
from hqwidgets.resolver.hq2.grid.squares import Facing, Square, Wall, side_of
from hqwidgets.resolver.hq2.grid.walls import cut

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LARGEST = 5 * MEGABYTE  # a real quest has a few thousand bytes

DOORS = {
    *("door", "doorin", "doorout", "opendoor", "doublearrowdoor", "stonedoorway"),
    *("doortrap", "portcullis"),
}
SECRET_DOOR_OPENS: dict[str, Facing] = {
    "downward": "north",
    "leftward": "east",
    "upward": "south",
    "rightward": "west",
}
BLOCKED = {"singleblockedsquare": 1, "doubleblockedsquare": 2}
ENTRANCES = ("stairway", "doorin")
HEROES = ("barbarian", "dwarf", "elf", "wizard")
# Monsters and mercenaries, by the last word of their id. The BM can add any that this misses.
MONSTER = re.compile(
    r"(?!wandering).*(goblin|orc|fimir|skeleton|zombie|mummy|gargoyle|warrior|sorcerer|warlock|abomination|ogre"
    r"|wolf|yeti|warbear|gremlin|horror|archer|necromancer|witchlord|shaman|skaven|troll|monster"
    r"|spectre|specter|wraith|cultist|stormmaster|highmage|doomguard|deathmist|scout"
    r"|halberdier|swordsman|crossbowman)|ogre(champion|chieftain|lord)"
)


def read(text: str, t: Translator) -> ReadMap:
    """The first of the quest's boards that has an object on it."""
    quest = _parsed(text)
    if _tag(quest) != "quest":
        raise refused("not-a-map", "a quest", kind="document")
    boards = [each for each in quest if _tag(each) == "board"]
    if not boards:
        raise damaged("quest.board")
    chosen = next((each for each in boards if "object" in map(_tag, each)), boards[0])
    reading = _Reading(t)
    reading.left_out["notes"] += sum(_tag(each) in ("speech", "note") for each in quest)
    found = reading.read(chosen)
    if len(boards) == 1:
        return found
    which = t("map-remark.boards", n=len(boards), opened=boards.index(chosen) + 1)
    return replace(found, warnings=(which, *found.warnings))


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


def _on_board(square: Square) -> bool:
    return 0 <= square[0] < WIDTH and 0 <= square[1] < HEIGHT


class _Reading:
    def __init__(self, t: Translator) -> None:
        self.t = t
        self.left_out: Counter[str] = Counter()
        self.solid: set[Square] = set()
        self.doors: dict[Wall, Door] = {}
        self.cast: list[tuple[str, Square]] = []
        self.markers: list[Marker] = []

    def read(self, board: "Element") -> ReadMap:
        for element in board:
            if _tag(element) == "dark":
                size = (round(_number(element, name, "1")) for name in ("width", "height"))
                self._fill(self._square(element), *size)
            elif _tag(element) == "object":
                self._object(element)
            else:
                self.left_out["unknown"] += 1
        figures, walls = self._figures(), list(classic_board().walls)
        for side in self.doors:
            walls = cut(walls, side)
        self.left_out["figures"] += len(figures)
        self.left_out["too-many-markers"] += len(self.markers[limits.MARKERS :])
        laid = replace(
            classic_board(),
            walls=tuple(walls),
            doors=tuple(self.doors.values()),
            solid=frozenset(self.solid),
            figures=tuple(figures),
            markers=tuple(self.markers[: limits.MARKERS]),
        )
        warnings = (self.t(f"map-remark.{code}", n=n) for code, n in self.left_out.items() if n)
        return ReadMap(laid, None, tuple(warnings))

    def _square(self, element: "Element") -> Square:
        """Coordinates start at 1."""
        left, top = _number(element, "left"), _number(element, "top")
        self.left_out["between-squares"] += not (left.is_integer() and top.is_integer())
        return floor(left + 0.5) - 1, floor(top + 0.5) - 1

    def _fill(self, corner: Square, width: int, height: int) -> None:
        x, y = corner
        xs, ys = range(max(0, x), min(WIDTH, x + width)), range(max(0, y), min(HEIGHT, y + height))
        self.solid.update(product(xs, ys))

    def _object(self, element: "Element") -> None:
        name, square = element.get("id", "?").strip()[: 2 * limits.NAME], self._square(element)
        kind, rotation = name.lower(), element.get("rotation", "").strip().lower() or "downward"
        if rotation not in SECRET_DOOR_OPENS:
            raise damaged(f"{name}.rotation")
        upright = rotation in ("downward", "upward")
        if kind in DOORS or kind == "secretdoor":
            across: Facing = "south" if upright else "east"
            side = side_of(square, SECRET_DOOR_OPENS[rotation] if kind == "secretdoor" else across)
            self._door(side, kind, name, square)
        elif not _on_board(square):
            self.left_out["off-board"] += 1
        elif kind in BLOCKED:
            self._fill(square, *((BLOCKED[kind], 1) if upright else (1, BLOCKED[kind])))
        elif kind in HEROES or MONSTER.fullmatch(kind):
            self.cast.append((name, square))
        else:
            self.markers.append(Marker(square, self._label(name), kind in ENTRANCES))

    def _door(self, side: Wall, kind: str, name: str, square: Square) -> None:
        if not all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in side):
            self.left_out["off-board"] += 1
            return
        self.left_out["double-doors"] += side in self.doors
        self.doors[side] = Door(side, open=kind == "opendoor", secret=kind == "secretdoor")
        if kind in ("doorin", "doorout", "doortrap", "portcullis"):
            inside = max(0, min(WIDTH - 1, square[0])), max(0, min(HEIGHT - 1, square[1]))
            self.markers.append(Marker(inside, self._label(name), kind in ENTRANCES))

    def _figures(self) -> list[Figure]:
        """Whoever has no square to stand on becomes a marker."""
        figures: dict[Square, Figure] = {}
        counts, seen = Counter(self._label(name) for name, _ in self.cast), Counter[str]()
        for name, square in self.cast:
            label = self._label(name)
            if square in self.solid or square in figures or len(figures) == limits.FIGURES:
                self.left_out["no-room"] += 1
                self.markers.append(Marker(square, label))
                continue
            seen[label] += 1
            is_hero = name.lower() in HEROES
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
