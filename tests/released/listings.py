"""The two generated files, with a line to each entry so that a diff shows what has changed."""

import json
from pathlib import Path

from tests.released import schema, surface

HERE = Path(__file__).parent
GENERATED = {HERE / "schema.json": schema.generate, HERE / "surface.json": surface.generate}


def written(listing):
    def block(entries, depth, opened):
        lines = (
            f'{"  " * depth}"{key}": '
            + (block(value, depth + 1, key) if depth == 1 or opened == "objects" else line(value))
            for key, value in entries.items()
        )
        return "{\n" + ",\n".join(lines) + "\n" + "  " * (depth - 1) + "}"

    def line(value):
        return json.dumps(value, ensure_ascii=False)

    return block(listing, 1, "") + "\n"
