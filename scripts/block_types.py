"""Writes the front end's types for the blocks: `python -m scripts.block_types`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from hqwidgets.ui import blocks, drawings, table

TARGET = Path(blocks.__file__).parent.parent / "frontend/blocks/types.ts"
_SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown"}


def _written(hint: Any) -> str:
    """`as_json` leaves out every `None`."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None:
        return _SCALARS.get(hint) or str(hint.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    inner = [_written(each) for each in parts if each is not NoneType]
    forms = {Sequence: "Array<{}>", Mapping: "Record<{}>", tuple: "[{}]"}
    return forms[origin].format(", ".join(inner)) if origin in forms else " | ".join(inner)


def typescript() -> str:
    """An interface for each dataclass, and `Block` for any that is drawn."""
    named = vars(blocks) | vars(drawings) | vars(table)
    kinds: list[Any] = list(filter(is_dataclass, named.values()))
    undrawn = (blocks.Control, blocks.Definitions)
    drawn = [k.__name__ for k in kinds if issubclass(k, blocks.Block) and k not in undrawn]
    lines = ["// Made from the blocks in ui/ by `python -m scripts.block_types`. Do not edit.", ""]
    for kind in kinds:
        members = [f'kind: "{kind.__name__}"'] * (kind.__name__ in drawn)
        for each in fields(kind):
            optional = "?" * (NoneType in get_args(each.type))
            members.append(f"{each.name}{optional}: {_written(each.type)}")
        lines.append(f"export interface {kind.__name__} {{ {'; '.join(members)} }}")
    return "\n".join([*lines, f"export type Block = {' | '.join(drawn)};", ""])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
