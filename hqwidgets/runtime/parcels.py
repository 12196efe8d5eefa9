"""The big parts of a state stay on the page's scratch shelf, and the state names them by digest.

So fifty tables, or a map's walls, cross to the page once and not with every tap. Only what the
worker answers is wrapped: a notebook's output, a link and a save are each whole.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from hqwidgets.storage.codec import damaged
from hqwidgets.storage.saves import new_log
from hqwidgets.storage.shelf import Shelf

BIG = 32_000  # characters of JSON, roughly
_SCALAR = 4
_SAMPLE = 100
_LIST, _LABEL = "$parcels", "$parcel"


def wrapped(
    state: dict[str, Any], before: Mapping[str, Any], shelf: Shelf, packer: "Packer"
) -> Any:
    """The state with labels for its big parts. Those that `before` lacked go on the shelf.

    A widget's parcels are its own. One that is dropped is deleted a message later, because a page
    goes back to the state before when another tab has saved first.
    """
    labelled, parcels, texts = packer.labelled(state)
    had = before.get(_LIST) or {"owner": "", "held": [], "dropped": []}
    if not (parcels or had["held"] or had["dropped"]):
        return state
    owner, scratch = had["owner"] or new_log(), shelf.scratch()
    for digest in parcels.keys() - had["held"]:
        scratch.put(_key(owner, digest), texts.get(digest) or as_text(parcels[digest]))
    for digest in had["dropped"] - parcels.keys():
        scratch.put(_key(owner, digest), None)
    dropped = sorted(had["held"] - parcels.keys())
    return {**labelled, _LIST: {"owner": owner, "held": sorted(parcels), "dropped": dropped}}


def unwrapped(state: Mapping[str, Any], shelf: Shelf) -> dict[str, Any]:
    """The whole state again."""
    rest = dict(state)
    if not (listed := rest.pop(_LIST, None)):
        return rest
    keys, scratch = {each: _key(listed["owner"], each) for each in listed["held"]}, shelf.scratch()
    scratch.want(*keys.values())

    def opened(part: Any) -> Any:
        if isinstance(part, list):
            return [opened(each) for each in part]
        if not isinstance(part, dict):
            return part
        if _LABEL not in part:
            return {name: opened(each) for name, each in part.items()}
        if (text := scratch.get(keys[part[_LABEL]])) is None:
            raise damaged()
        return json.loads(text)

    return {name: opened(part) for name, part in rest.items()}


@dataclass
class Packer:
    """Finds a state's parcels. It knows the last state's, so an unchanged one costs nothing."""

    _digests: dict[int, tuple[Any, str]] = field(default_factory=dict)

    def labelled(self, state: Any) -> tuple[Any, dict[str, Any], dict[str, str]]:
        """The state with a label for each smallest part that is big.

        With it come those parts by digest, and the texts of the ones that it has not met before.
        """
        found: list[tuple[Any, str]] = []
        texts: dict[str, str] = {}

        def visit(part: Any) -> tuple[Any, int]:
            if not isinstance(part, (dict, list)):
                return part, len(part) if isinstance(part, str) else _SCALAR
            if not (known := self._digests.get(id(part))):
                inner, size = visit_inside(part)
                if size < BIG or part is state:
                    return inner, size
                text = as_text(part)
                known = part, sha256(text.encode(errors="surrogatepass")).hexdigest()[:24]
                texts[known[1]] = text
            found.append(known)
            return {_LABEL: known[1]}, 0

        def visit_inside(part: dict[str, Any] | list[Any]) -> tuple[Any, int]:
            """A part that holds a label has no size, so that no parcel holds another."""
            if isinstance(part, list) and not (part and isinstance(part[0], dict)):
                stride = 1 + len(part) // _SAMPLE  # walls, squares or names: too many to visit
                return part, stride * len(as_text(part[::stride]))
            earlier = len(found)
            visited = [visit(each) for each in (part.values() if isinstance(part, dict) else part)]
            if len(found) == earlier:
                return part, sum(_SCALAR + size for _, size in visited)
            inner = [each for each, _ in visited]
            return dict(zip(part, inner, strict=True)) if isinstance(part, dict) else inner, 0

        labelled, _ = visit(state)
        self._digests = {id(part): (part, digest) for part, digest in found}
        return labelled, {digest: part for part, digest in found}, texts


def _key(owner: str, digest: str) -> str:
    return f"parcel/{owner}/{digest}"


def as_text(part: object) -> str:
    """JSON on one line."""
    return json.dumps(part, ensure_ascii=False, separators=(",", ":"))
