"""The schema of what is stored: names, types and defaults, with no word of Python's classes.

A type is "int", "float", "str", "bool", "null", "any", or an object with one key: `one_of` some
values, `either` of some types (tried in order), a `list` or a `map` of one type, a `row` of so many
types, or an `object`. An object is named for the shortest path at which its shape is stored.
"""

import json
from collections import deque
from collections.abc import Mapping
from dataclasses import MISSING, is_dataclass
from functools import cache
from string import Formatter
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from tests.released import internals

PLAIN = {int: "int", float: "float", str: "str", bool: "bool", NoneType: "null", object: "any"}


def generate(documents=internals.DOCUMENTS):
    names, objects, waiting = {}, {}, deque()

    def named(shape, path):
        match shape:
            case {"object": fields}:
                key = json.dumps(fields)
                if key not in names:
                    names[key] = path
                    waiting.append((path, fields))
                return {"object": names[key]}
            case {"list": item} | {"map": item}:
                return {next(iter(shape)): named(item, path)}
            case {"either": parts} | {"row": parts}:
                several = sum("object" in part for part in parts) > 1
                paths = (f"{path}|{at}" if several else path for at in range(len(parts)))
                return {next(iter(shape)): list(map(named, parts, paths))}
        return shape

    roots = {name: named(_shape(kind), name) for name, kind in documents.items()}
    while waiting:
        path, fields = waiting.popleft()
        objects[path] = {
            key: field | {"type": named(field["type"], f"{path}.{key}")}
            for key, field in fields.items()
        }
    return {"documents": roots, "objects": dict(sorted(objects.items())), **_sentences()}


def _shape(kind):
    origin, args = get_origin(kind), get_args(kind)
    if origin is Literal:
        return {"one_of": sorted(args)}
    if origin in (Union, UnionType):
        return {"either": list(map(_shape, args))}
    if origin in (tuple, frozenset):
        any_length = origin is frozenset or args[-1] is ...
        return {"list": _shape(args[0])} if any_length else {"row": list(map(_shape, args))}
    if origin is Mapping:
        return {"map": _shape(args[1])}
    return {"object": _fields(kind)} if is_dataclass(origin or kind) else PLAIN[kind]


@cache
def _fields(kind):
    types, fields = internals.stored_types(kind), {}
    for key, field in sorted(internals.stored_fields(get_origin(kind) or kind).items()):
        fields[key] = {"type": _shape(types[key])}
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if default is not MISSING:
            fields[key]["default"] = internals.encode(default)
    return fields


def _sentences():
    """The numbers that each kind of step needs, and the words that those numbers may name.

    A row's source is told by a mark and its key, outside the sentence.
    """
    steps, words = {}, {"row-source": sorted(_under("row-source", internals.strings("en")))}
    for strings in map(internals.strings, internals.LANGUAGES):
        for kind, sentence in _under("steps", strings).items():
            needs = steps.setdefault(kind, set())
            for _, name, spec, _ in Formatter().parse(sentence):
                needs.update([name] if name else [])
                if spec and spec.startswith("@"):
                    words[spec[1:]] = sorted(_under(spec[1:], strings))
    return {
        "steps": {kind: sorted(needs) for kind, needs in sorted(steps.items())},
        "words": dict(sorted(words.items())),
    }


def _under(table, strings):
    prefix = f"{table}."
    return {key.removeprefix(prefix): strings[key] for key in strings if key.startswith(prefix)}


def losses(old, new, excused=frozenset()):
    """Whatever `old` could store that `new` would refuse or misread, outside the excused fields."""

    def lost(was, now, path):  # noqa: PLR0911 - a case for each type
        match was, now:
            case {"either": options}, _:
                return [each for option in options for each in lost(option, now, path)]
            case _, {"either": options}:
                return min((lost(was, option, path) for option in options), key=_gravity)
            case {"one_of": values}, {"one_of": allowed}:
                return [f"{path} refuses {each!r}" for each in values if each not in allowed]
            case ({"list": item}, {"list": other}) | ({"map": item}, {"map": other}):
                return lost(item, other, path)
            case {"row": parts}, {"row": others} if len(parts) == len(others):
                return [
                    each for pair in zip(parts, others, strict=True) for each in lost(*pair, path)
                ]
            case {"object": name}, {"object": other}:
                return list(lost_fields(name, other))
        return [] if was == now else [f"{path} has another type"]

    def lost_fields(name, other):
        was, now = old["objects"][name], new["objects"][other]
        for key in sorted(was | now):
            path = f"{name}.{key}"
            if path in excused:
                continue
            if key not in was:
                yield from [] if "default" in now[key] else [f"{path} is new, with no default"]
            elif key not in now:
                yield f"{path} is gone"
            else:
                if "default" in was[key] and was[key]["default"] != now[key].get("default", ...):
                    yield f"{path} has another default"
                yield from lost(was[key]["type"], now[key]["type"], path)

    found = set()
    for name, kind in old["documents"].items():
        found.update(lost(kind, new["documents"].get(name), name))
    return sorted({*found, *_lost_sentences(old, new)})


def _lost_sentences(old, new):
    for kind, had in old["steps"].items():
        if kind not in new["steps"]:
            yield f"step {kind} is gone"
        needs = new["steps"].get(kind, [])
        yield from (f"step {kind} needs {name}" for name in needs if name not in had)
    for table, words in old["words"].items():
        known = new["words"].get(table, [])
        yield from (f"word {table}.{word} is gone" for word in words if word not in known)


def _gravity(found):
    """Of a union's options, the likest is one of the same type, with the fewest losses."""
    return any(each.endswith("another type") for each in found), len(found)
