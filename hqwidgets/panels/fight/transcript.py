"""A fight's log as Markdown. Names and narration are escaped, so they stay text."""

import re
from collections.abc import Iterable, Sequence

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.resolver import Step
from hqwidgets.ui import signs

# What Markdown or the HTML inside it could take for markup, or for the start of a link.
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&!@$]|^[-+=]|:(?=//)|(?<=www)\.")


def escaped(text: str) -> str:
    """Text that reads as written, on one line."""
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def markdown(t: Translator, title: str, entries: Iterable[Sequence[Step]]) -> str:
    """Each entry is its outcome, and under that its steps with the rules that they follow."""
    lines, told = [f"# {title}", ""], list(filter(None, entries))
    for number, steps in enumerate(told, 1):
        heading = [each for each in steps if each.kind in narration.OUTCOMES] or steps[:1]
        lines.append(f"{number}. **{escaped(narration.outcome(t, heading))}**")
        indent = " " * len(f"{number}. ")
        for said in (narration.note(t, each) for each in steps if steps[1:]):
            rule = f" *({said.citation.title})*" if said.citation else ""
            lines.append(f"{indent}- {escaped(f'{said.lead} {said.text}')}{rule}")
    for sign in signs.in_steps(t, (each for steps in told for each in steps)) or ():
        lines += ["", f"{sign.mark} {sign.text}"]
    return "\n".join(lines) + "\n"
