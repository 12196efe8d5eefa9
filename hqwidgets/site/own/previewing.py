"""What `hqwidgets serve` needs to follow a book while it is being written."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hqwidgets.site.books import slug
from hqwidgets.site.sources import files_in

PAUSE = 0.5


def name_for(folder: Path) -> str:
    """The path that it is served under. Books that take turns on a port then share no saves."""
    place = folder.resolve()
    return f"{slug(place.name)}-{hashlib.sha256(bytes(place)).hexdigest()[:4]}"


def changes(folder: Path) -> Iterator[None]:
    """A step whenever the files differ from when it last looked, which is first of all now."""

    def steps(seen: object) -> Iterator[None]:
        while True:
            time.sleep(PAUSE)
            with suppress(FileNotFoundError):  # an editor is in the middle of saving
                if seen != (seen := _state(folder)):
                    yield

    return steps(_state(folder))


def _state(folder: Path) -> object:
    return [(path, path.stat().st_mtime_ns) for path in files_in(folder)]
