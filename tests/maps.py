"""Small maps of our own, in each format."""

import json
import struct
import zlib
from base64 import b64encode


def png(pixels=b"\x80\x40\x20", width=1):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", width, 1, 8, 2, 0, 0, 0)
    body = (
        chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"\0" + pixels)) + chunk(b"IEND", b"")
    )
    return b"\x89PNG\r\n\x1a\n" + body


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def crypt(**changes):
    """Cropped at (10, 20). A wall down x = 3 has a shut door, and there is a slanting pillar."""
    document = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 8, "y": 4}},
        "line_of_sight": [
            points((13, 20), (13, 21), (13, 21)),
            points((13, 22), (13, 24)),
            points((0, 0), (5, 0)),
        ],
        "objects_line_of_sight": [points((15.25, 22.1), (15.75, 23.9))],
        "portals": [{"bounds": points((13, 21), (13, 22)), "closed": True}],
        "environment": {"ambient_light": "ffffffff"},
        "lights": [{"position": {"x": 12.2, "y": 21.5}, "range": 1.9}],
        "image": b64encode(png()).decode(),
    }
    return json.dumps(document | changes).encode()


QUEST = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE quest PUBLIC "-//example//Quest//EN" "quest.dtd">
<quest name="La cripta de Ñuño" width="1" height="1">
  <speech>Bajad.</speech>
  <board>
    <dark left="14" top="1" width="13" height="19"/>
    <object id="Stairway" left="2.0" top="2.0"/>
    <object id="Door" left="3" top="4"/>
    <object id="OpenDoor" left="5" top="3" rotation="leftward"/>
    <object id="DoorIn" left="0" top="10" rotation="rightward"/>
    <object id="SecretDoor" left="6" top="5"/>
    <object id="DoubleBlockedSquare" left="1" top="5" rotation="rightward"/>
    <object id="Orc" left="3" top="6"/>
    <object id="Orc" left="4" top="6"/>
    <object id="ChaosWarrior" left="20" top="6"/>
    <object id="LetterA" left="7.5" top="3"/>
  </board>
</quest>""".encode("latin-1")
