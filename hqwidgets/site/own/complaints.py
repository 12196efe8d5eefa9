"""Turns Sphinx's warnings about the staged copy into remarks on the author's own files."""

import re
from pathlib import Path

from hqwidgets.locales import Translator
from hqwidgets.site.books import Edition
from hqwidgets.site.own import reading

LINES_TO_A_CELL = 10_000  # MyST-NB numbers a notebook's lines so
# Sphinx's own words for the usual mistakes. The rest are passed on as they are.
USUAL = {
    "directive": r"Unknown directive type:? ['\"](?P<name>.+?)['\"]",
    "role": r"Unknown interpreted text role \"(?P<name>.+?)\"",
    "link": r"(?:target not found|nknown (?:source )?document|undefined label):? '(?P<name>.+?)'",
    "anchor": r"local id not found in doc '.+?': '(?P<name>.+?)'",
    "picture": r"(?:image|download) file not readable: (?P<name>.+)",
    "title": r"document '(?P<name>.+?)' that doesn't have a title",
    "maths": r"cannot be set as maths: (?P<name>.+)",
    "outside": r"would call another host: (?P<name>.+)",
    "markup": r"is not supported as HTML: (?P<name>.+)",
}


def worded(log: str, edition: Edition, t: Translator) -> str:
    """A line for each warning, or the whole log if Sphinx broke down without any."""
    warnings = re.findall(
        r"^(.+?)(?::(\d*))?: (?:WARNING|ERROR|CRITICAL): (.+)$", log, re.MULTILINE
    )
    lines = (
        f"{_place(edition, name, int(line or 0), t)}: {_remark(told, t)}"
        for name, line, told in warnings
    )
    return "\n".join(dict.fromkeys(lines)) or log


def _place(edition: Edition, name: str, line: int, t: Translator) -> str:
    document = Path(name).with_suffix("").as_posix()
    if document not in edition.written:
        return name
    path = reading.source_of(edition.folder, document)
    if path.suffix == ".ipynb" and line >= LINES_TO_A_CELL:
        return t("cli.at-cell", path=path, cell=line // LINES_TO_A_CELL)
    return t("cli.at-line", path=path, line=str(line)) if line else str(path)


def _remark(told: str, t: Translator) -> str:
    for kind, pattern in USUAL.items():
        if found := re.search(pattern, told):
            return t(f"cli.wrong.{kind}", name=found["name"])
    return told
