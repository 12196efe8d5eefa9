"""Universal VTT, as Dungeondraft and others export it. Walls stay exactly where they are."""

import binascii
import re
from base64 import b64decode
from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, dist, floor
from typing import Any

from hqwidgets.files.maps import doorways
from hqwidgets.files.maps.imported import ReadMap, Report
from hqwidgets.locales import Translator
from hqwidgets.resolver import limits
from hqwidgets.resolver.hq2 import Board, Door, Marker
from hqwidgets.resolver.hq2.grid.squares import Corner, Square, Wall
from hqwidgets.resolver.hq2.grid.walls import Walls
from hqwidgets.storage import pictures
from hqwidgets.storage.codec import damaged
from hqwidgets.storage.envelope import refused

# The format has shades of light and the game has none: under half of full brightness is dark.
HALF_BRIGHT = 128
MOST_LIGHTS = 500
# Lights are worked out until their boxes add up to this many squares.
MOST_LIT = 400_000
# They cast shadows until those squares and the walls in them, each worth several, add up to this.
MOST_SHADED, WALL_WORK = 250_000, 8
KNOWN = (
    *("format", "software", "creator", "resolution", "environment", "image"),
    *("line_of_sight", "objects_line_of_sight", "portals", "lights"),
)


def read(document: object, t: Translator) -> ReadMap:
    """The map in a parsed file."""
    if not isinstance(document, dict) or "resolution" not in document:
        keys = document if isinstance(document, dict) else {}
        is_save = keys.get("format") == "hqwidgets"
        raise refused(
            "not-a-map",
            "a map",
            kind="table" if "results" in keys else "save" if is_save else "json",
        )
    return _Reading(document).read(t)


def _number(value: Any, where: str) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        raise damaged(where) from None
    if not abs(number) <= limits.COORDINATE / 2:
        raise damaged(where)
    return number


def _field(record: object, name: str, where: str) -> Any:
    if not isinstance(record, dict):
        raise damaged(where)
    return record.get(name)


def _pair(point: object, where: str) -> Corner:
    return _number(_field(point, "x", where), where), _number(_field(point, "y", where), where)


def _list(value: object, where: str) -> list[Any]:
    if not isinstance(value, list | None):
        raise damaged(where)
    return value or []


class _Reading:
    def __init__(self, document: dict[str, Any]) -> None:
        self.document = document
        self.report = Report()
        self.left_out = self.report.counts
        resolution = document["resolution"]
        origin = _field(resolution, "map_origin", "resolution") or {"x": 0, "y": 0}
        self.origin = _pair(origin, "resolution.map_origin")
        size = _pair(resolution.get("map_size"), "resolution.map_size")
        self.width, self.height = map(ceil, size)
        if not all(1 <= side <= limits.BOARD_SIDE for side in (self.width, self.height)):
            sides = {"width": self.width, "height": self.height, "high": limits.BOARD_SIDE}
            raise refused("map-size", f"at most {limits.BOARD_SIDE} squares a side", **sides)
        self.left_out["part-squares"] += size != (self.width, self.height)

    def read(self, t: Translator) -> ReadMap:
        walls = list(self._walls("line_of_sight"))
        furniture = list(self._walls("objects_line_of_sight"))
        doors = doorways.once_each(self._doors(), self.report)
        walls = [*doorways.cleared(walls, doors, self.report), *furniture]
        if len(walls) + len(doors) > limits.WALLS:
            raise refused("too-many-walls", f"at most {limits.WALLS} walls", high=limits.WALLS)
        self.left_out["open-portals"] += sum(door.open for door in doors)
        self.left_out["no-walls"] += not walls
        for name, value in self.document.items():
            if value and name not in KNOWN:
                self.report.name("unknown", name)
        picture, lights = self._picture(), list(self._lights())
        lamps = (Marker(at, t("map-object.light")) for at in map(self._square, lights) if at)
        board = Board(
            self.width,
            self.height,
            tuple(walls),
            doors=tuple(doors),
            dark=self._dark([*walls, *(door.span for door in doors if not door.open)], lights),
            markers=tuple(lamps),
            picture=pictures.name_of(picture) if picture else "",
        )
        return ReadMap(board, picture, self.report.told(t), lang=t.lang)

    def _point(self, point: object, where: str) -> Corner:
        """Coordinates are on the uncropped canvas."""
        x, y = _pair(point, where)
        return round(x - self.origin[0], 9), round(y - self.origin[1], 9)

    def _is_kept(self, wall: Wall) -> bool:
        (ax, ay), (bx, by) = wall
        across = max(ax, bx) >= 0 and min(ax, bx) <= self.width
        down = max(ay, by) >= 0 and min(ay, by) <= self.height
        fault = "no-length" if wall[0] == wall[1] else "" if across and down else "outside"
        if fault:
            self.left_out[fault] += 1
        return not fault

    def _walls(self, name: str) -> Iterator[Wall]:
        for line in _list(self.document.get(name), name):
            points = [self._point(point, name) for point in _list(line, name)]
            self.left_out["no-length"] += len(points) == 1
            yield from filter(self._is_kept, pairwise(points))

    def _doors(self) -> Iterator[Door]:
        for portal in _list(self.document.get("portals"), "portals"):
            try:
                bounds = _list(_field(portal, "bounds", "portals"), "portals")
                start, end = (self._point(each, "portals") for each in bounds)
            except ValueError:
                self.left_out["bad-doors"] += 1
                continue
            if self._is_kept(span := (start, end)):
                is_open = str(portal.get("closed")).lower() in ("false", "0")
                yield Door(span, window=is_open)

    def _lights(self) -> Iterator[tuple[Corner, float, bool]]:
        lights = _list(self.document.get("lights"), "lights")
        self.left_out["too-many-lights"] += len(lights[MOST_LIGHTS:])
        for light in lights[:MOST_LIGHTS]:
            try:
                position = self._point(_field(light, "position", "lights"), "lights")
                reach = _number(light.get("range"), "lights")
            except ValueError:
                self.left_out["bad-lights"] += 1
            else:
                yield position, reach, light.get("shadows") is not False

    def _square(self, light: tuple[Corner, float, bool]) -> Square | None:
        x, y = map(floor, light[0])
        return (x, y) if 0 <= x < self.width and 0 <= y < self.height else None

    def _dark(
        self, walls: list[Wall], lights: list[tuple[Corner, float, bool]]
    ) -> frozenset[Square]:
        environment = self.document.get("environment")
        ambient = environment.get("ambient_light") if isinstance(environment, dict) else None
        colour = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(ambient).lower())
        if ambient and not colour:
            self.report.name("unknown", "ambient_light")
        if not colour or max(bytes.fromhex(colour[1])) >= HALF_BRIGHT:
            return frozenset()
        dark, work = set(product(range(self.width), range(self.height))), 0
        index, shaded = Walls(walls), WALL_WORK * len(walls)
        for (x, y), reach, casts_shadows in lights:
            xs = range(max(0, floor(x - reach)), min(self.width, ceil(x + reach)))
            ys = range(max(0, floor(y - reach)), min(self.height, ceil(y + reach)))
            work += len(xs) * len(ys)
            if work > MOST_LIT:
                self.left_out["too-many-lights"] += 1
                continue
            box = dark.intersection(product(xs, ys))
            lit = {at for at in box if dist((at[0] + 0.5, at[1] + 0.5), (x, y)) <= reach}
            if lit and casts_shadows:
                if shaded <= MOST_SHADED:
                    shaded += len(xs) * len(ys) + WALL_WORK * len(index.around(xs, ys))
                if shaded <= MOST_SHADED:
                    lit &= index.lit_from((x, y), xs, ys)
                else:
                    self.left_out["no-shadows"] += 1
            dark -= lit
        self.left_out["dark"] += len(dark)
        return frozenset(dark)

    def _picture(self) -> bytes | None:
        image = self.document.get("image")
        try:
            picture = b64decode(image.rpartition(",")[2]) if isinstance(image, str) else b""
        except (binascii.Error, ValueError):
            picture = b""
        if pictures.type_of(picture) and pictures.is_whole(picture):
            return picture
        self.left_out["bad-picture" if image else "no-picture"] += 1
        return None
