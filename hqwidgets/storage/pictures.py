"""The backgrounds of maps. Each is a record of its own: a data URL, named by its contents."""

import hashlib
import re
from base64 import b64encode

from hqwidgets.storage.shelf import Shelf

_TYPES = {rb"\x89PNG": "png", rb"\xff\xd8\xff": "jpeg", rb"RIFF....WEBP": "webp"}
DATA_URL = re.compile(r"data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/]*=*")


def type_of(picture: bytes) -> str | None:
    """The format, if it is one that browsers show and that cannot hold a script."""
    return next(
        (kind for start, kind in _TYPES.items() if re.match(start, picture, re.DOTALL)), None
    )


def is_whole(picture: bytes) -> bool:
    """Whether it ends as its format should."""
    if type_of(picture) == "webp":
        return len(picture) >= int.from_bytes(picture[4:8], "little")
    return (b"IEND" if type_of(picture) == "png" else b"\xff\xd9") in picture[-1000:]


def name_of(picture: bytes) -> str:
    """What a board calls it."""
    return hashlib.sha256(picture).hexdigest()[:24]


def key(name: str) -> str:
    """Where it lies on the shelf."""
    return f"picture/{name}"


def shelve(shelf: Shelf, picture: bytes | None) -> None:
    """Put it there, if there is one."""
    if picture:
        url = f"data:image/{type_of(picture)};base64,{b64encode(picture).decode()}"
        shelf.put(key(name_of(picture)), url)
