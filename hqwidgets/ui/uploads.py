"""What a `FilePicker` sends."""

from base64 import b64decode
from typing import TypedDict

from hqwidgets.storage.envelope import check_size


class Upload(TypedDict):
    """`data` is base64. Pasted text has no `name`."""

    name: str
    size: int
    data: str


def contents(upload: Upload, most: int) -> bytes:
    """The file's bytes, unless it is empty or has more than `most`."""
    check_size(upload["size"], most)
    return b64decode(upload["data"])
