"""The name that a field has in saves, links and undo paths, which outlives its name in Python."""

from dataclasses import Field
from typing import Any


def stored_as(name: str) -> dict[str, str]:
    """For a renamed field: `resting: bool = field(metadata=stored_as("sits_out"))`."""
    return {"stored_as": name}


def stored_name(field: Field[Any]) -> str:
    """The name that it declares, or else its own."""
    name: str = field.metadata.get("stored_as", field.name)
    return name
