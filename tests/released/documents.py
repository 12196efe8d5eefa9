"""Reads stored JSON by a schema, with none of the package's code."""

import json
import zlib
from base64 import urlsafe_b64decode
from copy import deepcopy
from fnmatch import fnmatch

JSON_TYPES = {"int": [int], "float": [int, float], "str": [str], "bool": [bool]}


def body(text):
    document = json.loads(text)
    assert document.pop("format") == "hqwidgets"
    del document["version"]
    return document


def linked(link):
    """The widget and the example in a link."""
    document = body(zlib.decompress(urlsafe_b64decode(link + "==")))
    return document["widget"], document["example"]


def positions(fight):
    """Where a saved fight stood before its first entry and after each one, the undone included."""
    log = fight.get("log", [])
    done = len(log) - fight.get("undone", 0)
    found = [fight["position"]]
    for entry in reversed(log[:done]):
        found.insert(0, _changed(found[0], entry, "old"))
    for entry in log[done:]:
        found.append(_changed(found[-1], entry, "new"))
    return found


def _changed(position, entry, side):
    position = deepcopy(position)
    for change in entry.get("changes", []):
        *path, last = change["at"]
        holder = position
        for key in path:
            holder = holder[key]
        if side in change:
            holder[last] = change[side]
        else:
            del holder[last]
    return position


def differences(old, new, path=""):
    """Where `new` lacks or changes a value of `old`. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, old[key], new.get(key, ...)) for key in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(range(len(old)), old, new, strict=True)
    else:
        return [] if old == new else [f"{path}: {old!r} became {new!r}"]
    return [each for key, *both in pairs for each in differences(*both, f"{path}.{key}")]


class Reading:
    """Fills in defaults, leaves out the `ignored` fields, and notes the fields that were `used`."""

    def __init__(self, schema, ignored=frozenset()):
        self.documents, self.objects = schema["documents"], schema["objects"]
        self.ignored, self.used = ignored, set()

    def document(self, name, data):
        """`name` is "file", "link <widget>" or "record <key>"."""
        pattern = next(each for each in self.documents if fnmatch(name, each))
        return self.whole(self.documents[pattern], data)

    def position(self, game, data):
        head = self.objects[f"record fight/{game}"]
        return self.whole(head["position"]["type"], data)

    def whole(self, kind, data, *, is_stored=True):
        def part(kind, data):
            return self.whole(kind, data, is_stored=is_stored)

        assert self._fits(kind, data), (kind, data)
        match kind:
            case {"either": options}:
                return part(next(each for each in options if self._fits(each, data)), data)
            case {"list": item}:
                return [part(item, each) for each in data]
            case {"object": name}:
                return dict(self._filled(name, data, is_stored))
        return data

    def _filled(self, name, data, is_stored):
        for key, field in self.objects[name].items():
            value, is_given = data.get(key, field.get("default")), is_stored and key in data
            if is_given and value != field.get("default", ...):
                self.used.add(f"{name}.{key}")
            if f"{name}.{key}" not in self.ignored:
                yield key, self.whole(field["type"], value, is_stored=is_given)

    def _fits(self, kind, data):
        match kind:
            case {"either": options}:
                return any(self._fits(each, data) for each in options)
            case {"one_of": values}:
                return data in values
            case {"object": name}:
                fields = self.objects[name]
                needed = {key for key in fields if "default" not in fields[key]}
                return isinstance(data, dict) and needed <= data.keys() <= fields.keys()
            case dict():
                return isinstance(data, dict if "map" in kind else list)
        return kind == "any" or type(data) in JSON_TYPES.get(kind, [type(None)])
