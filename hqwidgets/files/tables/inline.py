"""Foundry's inline rolls and links, and Obsidian's wikilinks, as the words that they show."""

import re

UNNAMED = "[?]"  # a link that holds only an id

_INSIDE = r"((?:[^\[\]\n]|\[[^\[\]\n]{0,80}\]){1,300})"
_LABEL = r"(?:\{([^}\n]{0,200})\})?"
_BRACKETS = re.compile(rf"(?:!(?=\[\[[^/\d]))?\[\[{_INSIDE}\]\](?!\(){_LABEL}")
_LINK = re.compile(rf"(?:@[A-Za-z]{{1,20}}|&[Rr]eference)\[{_INSIDE}\]{_LABEL}")
_ID = re.compile(r"(?![A-Z]?[a-z]+$)[A-Za-z0-9]{16}")


def without_brackets(text: str) -> str:
    """`[[/r 1d6]]` is "1d6", `[[Rules#Prone|prone]]` is "prone", and `@Item[…]{Axe}` is "Axe"."""
    text = _BRACKETS.sub(lambda found: found[2] or _bracketed(found[1]), text)
    return _LINK.sub(lambda found: found[2] or _linked(found[1]), text)


def _bracketed(inside: str) -> str:
    if re.match(r"/|[\d(]*d\d", inside):
        formula = re.sub(
            r"^/(r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|damage) |^/", "", inside
        )
        return _spaced(formula.partition("#")[0])
    target, _, alias = inside.replace("\\|", "|").partition("|")
    return alias.replace("|", " ") or re.sub(r"#\^.*", "", target).rpartition("#")[2]


def _linked(inside: str) -> str:
    target = inside.partition("#")[0]
    name = target.rpartition(".")[2] if re.match(r"[\w-]+\.", target) else target
    return UNNAMED if _ID.fullmatch(name.partition(" ")[0]) else _spaced(name)


def _spaced(formula: str) -> str:
    return " ".join(re.sub(r"[\[\]|]", " ", formula).split())
