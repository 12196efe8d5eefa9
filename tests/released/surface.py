"""The public surface: whatever the book's API reference, the command and the chapters offer."""

import inspect
import io
import json
import re
from contextlib import redirect_stdout, suppress
from dataclasses import is_dataclass
from importlib import import_module
from typing import get_type_hints

import anywidget
from bs4 import BeautifulSoup

import hqwidgets
from hqwidgets.cli import main
from tests.released import internals

# Each table of the API reference, and where its names are imported from.
MODULES = {
    "widgets": "hqwidgets",
    "hq2": "hqwidgets.resolver.hq2",
    "postquimeria": "hqwidgets.resolver.postquimeria",
    "hq2-moves": "hqwidgets.resolver.hq2.moves",
    "pq-moves": "hqwidgets.resolver.postquimeria.moves",
    "dice": "hqwidgets.resolver.dice",
    "errors": "hqwidgets.resolver",
    "files": "hqwidgets.files",
}


def generate(*, documented=True):
    """With `documented` false, it has the members that the book does not mention as well."""
    surface = {"calls": {}, "attributes": {}, "traits": {}, "choices": {}}
    cookbook = set(re.findall(r"\.(\w+\(?)", _source(internals.BOOK / "en/cookbook.ipynb", "code")))
    cookbook = cookbook - {"plus("} | {"mean"}  # both are of a Distribution, wherever it comes from
    for table, module in MODULES.items():
        html = hqwidgets.book_table(f"api-{table}", "en")._repr_html_()
        reference = BeautifulSoup(html, "html.parser")
        words = cookbook.union(*(re.findall(r"\w+\(?", code.text) for code in reference("code")))
        for entry in reference("div"):
            name = f"{module}.{entry.strong.text}"
            value = getattr(import_module(module), entry.strong.text)
            for section, key, items in _described(value, entry, words if documented else None):
                surface[section][name + key] = items
    surface["choices"]["hqwidgets.book_table name"] = sorted(internals.TABLES)
    surface |= {"flags": _flags(), "pages": _pages()}
    return {section: dict(sorted(entries.items())) for section, entries in surface.items()}


def _described(value, entry, words):
    if inspect.ismodule(value):
        return
    listed = re.findall(r"\w+", entry.span.text) if entry.span else []
    if entry.span:
        parameters = _parameters(value)
        if is_dataclass(value) and words is not None:  # its last fields may be a fight's own
            parameters = [each for each in parameters if re.match(r"\w*", each)[0] in ["", *listed]]
        yield "calls", "", parameters[:-1] if parameters[-1:] == ["*"] else parameters
    for argument, options in re.findall(r'(\w+): ((?:"[\w-]+"(?:, | and )?)+)\.', entry.dd.text):
        yield "choices", f" {argument}", sorted(re.findall(r'"(.+?)"', options))
    if _is_widget(value):
        yield "traits", "", _traits(value())
    kind, call = (value, "") if inspect.isclass(value) else (get_type_hints(value)["return"], "()")
    attributes = []
    for name in _members(kind):
        if not inspect.isfunction(getattr(kind, name, None)):
            attributes += [name] * (words is None or name in words or (name in listed and not call))
        elif words is None or f"{name}(" in words:
            yield "calls", f"{call}.{name}", _parameters(getattr(kind, name))
    if attributes or not entry.span:
        yield "attributes", call, attributes


def _is_widget(value):
    return inspect.isclass(value) and issubclass(value, anywidget.AnyWidget)


def _ours(kind):
    bases = getattr(kind, "__mro__", ())
    return [each for each in bases if each.__module__.startswith("hqwidgets.")]


def _members(kind):
    names = {name for each in _ours(kind) for name in (*vars(each), *inspect.get_annotations(each))}
    if inspect.isclass(kind) and issubclass(kind, hqwidgets.resolver.InputError):
        names |= set(vars(kind("whole", "dice", "a number")))
    traits = kind.class_trait_names() if _is_widget(kind) else ()
    return sorted(name for name in names if not name.startswith("_") and name not in traits)


def _parameters(function):
    """As they would be written."""
    written = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        default = "" if each.default is each.empty else f"={_value(each.default)}"
        written += [] if each.name == "self" else [stars + each.name + default]
    return written


def _value(value):
    """A plain value as Python writes it, and one of ours as it is stored."""
    with suppress(AttributeError, TypeError):
        return repr(internals.encode(value))
    return "..."


def _traits(widget):
    traits = widget.traits()
    names = {name for each in _ours(type(widget)) for name in vars(each) if name in traits}
    return [
        f"{name} (read-only)" if traits[name].read_only else _input(widget, name)
        for name in sorted(names)
        if not name.startswith("_")
    ]


def _input(widget, name):
    """A board or a fighter that a widget opens on is a sample, and free to change."""
    value = getattr(widget, name)
    return f"{name}={value!r}" if isinstance(value, int | str | None) else name


def _flags():
    def usage(*command):
        with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
            main([*command, "--help"])
        return re.sub(r"\x1b\[[\d;]*m", "", printed.getvalue()).partition("\n\n")[0]

    commands = re.search(r"\{(.+?)\}", usage())[1].split(",")
    return {
        " ".join(["hqwidgets", *command]): re.findall(r"--[\w-]+|\[[A-Z]+\]", usage(*command))
        for command in ([], *([each] for each in commands))
    }


def _source(notebook, kind):
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    cells = [cell for cell in cells if "navigation" not in cell["metadata"].get("tags", ())]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)


def _pages():
    return {
        f"{path.parent.name}/{path.stem}.html": sorted(
            re.findall(r'<a id="(.+?)">', _source(path, "markdown"))
        )
        for path in internals.BOOK.glob("*/*.ipynb")
    }


def losses(old, new):
    """Whatever a program or a link could use in `old`, and cannot in `new`."""
    found = []
    for section, entries in old.items():
        for name, items in entries.items():
            now = new[section].get(name)
            if now is None:
                lost = ["it is gone"]
            elif section == "calls":
                traits = old["traits"].get(name, [])
                inputs = [each.partition("=")[0] for each in traits if "read-only" not in each]
                lost = _broken_calls(items, now, inputs)
            else:
                lost = [f"{each} is gone or changed" for each in items if each not in now]
            found += [f"{name}: {each}" for each in lost]
    return found


def _broken_calls(was, now, inputs):
    """`**options` stood for a widget's `inputs`, so a signature may name those in its place."""
    (old_order, old), (new_order, new) = _parsed(was), _parsed(now)
    if new_order[: len(old_order)] != old_order:
        yield "its positional arguments have changed"
    if not any(each.startswith("**") for each in now):
        yield from (f"{name} is gone" for name in inputs if name not in {*old, *new})
    for name, default in old.items():
        if name not in new:
            yield f"{name} is gone"
        elif default and default != new[name]:
            yield f"{name} has another default"
    yield from (f"{name} is new, with no default" for name in new if not (new[name] or name in old))


def _parsed(parameters):
    """The names that can be given by position, and each name's default."""
    names = [each.partition("=")[0] for each in parameters]
    stars = next((at for at, name in enumerate(names) if name.startswith("*")), len(names))
    pairs = (each.partition("=") for each in parameters if not each.startswith("*"))
    return names[:stars], {name: default for name, _, default in pairs}
