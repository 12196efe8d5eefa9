"""What one cell says: a result, a number of wounds, a weapon, or the heading of a column."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hqwidgets.files.sources import folded
from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.resolver import limits
from hqwidgets.resolver.postquimeria.effects import Effect
from hqwidgets.resolver.postquimeria.tables import Weapon

LONGEST = 60  # anything longer is narration
PERCENTILE = 100
REMEMBERED = 50_000  # cells: finding a table's layout asks about each of them many times


class Span(NamedTuple):
    """Results from `low` to `high`. `None` is an open end."""

    low: int | None
    high: int | None


_N = r"([+-]?\d{1,4})(?:[.,]0+)?"
_RANGE = re.compile(rf"(?:(?:del?|from|entre|between) )?{_N} ?(?:-|\.\.+|~|al?|to|hasta|and) ?{_N}")
_AT_LEAST = re.compile(
    rf"{_N} ?(?:\+|en adelante|(?:o|y|or|and|&) "
    r"(?:mas|\+|mayor|superior|more|higher|above|over|up|greater))"
    rf"|(?:>=|=>|≥|desde|at least|al menos) ?{_N}"
)
_AT_MOST = re.compile(
    rf"{_N} ?(?:-|(?:o|y|or|and|&) (?:menos|-|menor|inferior|less|lower|below|under|fewer))"
    rf"|(?:<=|=<|≤|hasta|up to|at most) ?{_N}"
)
_OVER = re.compile(rf"(?:>|mas de|mayor que|over|above|more than) ?{_N}")
_UNDER = re.compile(rf"(?:<|menos de|menor que|under|below|less than) ?{_N}")
_MONTH = "ene|jan|feb|mar|abr|apr|may|jun|jul|ago|aug|sep|oct|nov|dic|dec"
_DATE = re.compile(
    rf"\d+[-/ .]*(de )?({_MONTH})[a-z]*\.?([-/ .]*\d+)?|({_MONTH})[a-z]*[-/ .]*\d+(, \d+)?"
    r"|\d+/\d+|\d+[-/.]\d+[-/.]\d+([ t].*)?|[3-5]\d{4}"
)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | {"…": "..", "\u200b": None})  # noqa: RUF001


def _plain(cell: str) -> str:
    """Without the wrappers that keep a spreadsheet from making a date of it."""
    text = folded(cell[: LONGEST + 1].translate(_DASHES))
    if re.fullmatch(r"-?\d(\.\d{1,20})?e\+?0?\d", text):  # from a column formatted as scientific
        return f"{float(text):g}"
    return re.sub(r'^="(.*)"$|^[\'(\[](.*?)[)\]]?$', r"\1\2", text).rstrip(".:)")


@lru_cache(maxsize=REMEMBERED)
def is_date(cell: str) -> bool:
    """Whether it looks like what Excel makes of a range such as 1-3."""
    return bool(_DATE.fullmatch(_plain(cell)))


@lru_cache(maxsize=REMEMBERED)
def spans(cell: str) -> list[Span]:
    """The results that a cell names, or nothing if it cannot be read."""
    if not 0 < len(cell) <= LONGEST:
        return []
    text = _plain(cell)
    if _DATE.fullmatch(text):
        return []
    if whole := _span(text):
        return [whole]
    # A Spanish spreadsheet takes "13,14" for a number, which others then write as 13.14.
    pair = re.fullmatch(r"(\d{1,3})\.(\d{1,3})", text)
    is_pair = pair and str(int(pair[1]) + 1).rstrip("0") == pair[2].rstrip("0")
    if pair and is_pair:
        return [Span(int(pair[1]), int(pair[1]) + 1)]
    found: list[Span] = []
    for part in re.split(r" ?(?:[,;&]| [yo] | or ) ?", text):
        if not (span := _span(part)):
            return []
        if found and found[-1].high is not None and span.low == found[-1].high + 1:
            span = Span(found.pop().low, span.high)
        found.append(span)
    return found


def _span(text: str) -> Span | None:
    span = None
    if found := re.fullmatch(_N, text):
        span = Span(_face(found[1]), _face(found[1]))
    elif found := _RANGE.fullmatch(text):
        low, high = int(found[1]), _face(found[2])
        span = Span(low, high) if low <= high else None
    elif found := _AT_LEAST.fullmatch(text):
        span = Span(int(found[1] or found[2]), None)
    elif found := _AT_MOST.fullmatch(text):
        span = Span(None, int(found[1] or found[2]))
    elif found := _OVER.fullmatch(text):
        span = Span(int(found[1]) + 1, None)
    elif found := _UNDER.fullmatch(text):
        span = Span(None, int(found[1]) - 1)
    return span if span and all(abs(end or 0) <= limits.SCORE for end in span) else None


def _face(digits: str) -> int:
    return PERCENTILE if digits == "00" else int(digits)


_NUMERALS = (
    *("no sin ninguna none zero cero", "un una one", "dos two", "tres three"),
    *("cuatro four", "cinco five", "seis six"),
)
_COUNTS = {word: number for number, words in enumerate(_NUMERALS) for word in words.split()}
_COUNT = rf"(\d{{1,3}}|{'|'.join(_COUNTS)})"
_TO_ATTACKER = r",? \(?(?:al?|para|to|for)(?: el| the)? (?:atacante|attacker|ti mismo|yourself)\b"
_OWN = rf"({_TO_ATTACKER}| \(?(?:propias?|self)\b)?"
_WOUNDS = r"(?:heridas?|wounds?)\b"
_IN_TEXT = re.compile(rf"(?<![\w.]){_COUNT} ?(?:{_WOUNDS}|(?={_TO_ATTACKER})){_OWN}")
_LABELLED = re.compile(rf"{_WOUNDS} ?[:=] ?{_COUNT}\b{_OWN}")
_VARIES = re.compile(rf"(\d ?(?:-|d)|{_COUNT} (?:a|o|to|or)|\bd) ?{_COUNT} ?{_WOUNDS}")
_IN_CELL = re.compile(rf"\+?{_COUNT}(?:[.,]0+)? ?(?:heridas?|wounds?|h|w)??{_OWN}\)?")
_NOTHING = ("-", "--", "nada", "n/a")
_DEATH = re.compile(r"muert[eoa]|mata|mortal|letal|dead|death|dies|kill(s|ed)?|fatal|lethal|†")


class Heading(NamedTuple):
    """`role` is a key of `_HEADINGS`."""

    role: str | None
    weapon: Weapon | None


class Harm(NamedTuple):
    """Wounds to the target and to the attacker."""

    wounds: int = 0
    self_wounds: int = 0


def _harm(count: str, own: str | None) -> Harm:
    number = _COUNTS[count] if count in _COUNTS else int(count)
    return Harm(0, number) if own else Harm(number)


def harm_in_cell(cell: str, *, kills: bool) -> Harm | None:
    """What a cell of wounds says. Only a row that `kills` may say so in place of a number."""
    text = _plain(cell)
    if text in _NOTHING or (kills and _DEATH.fullmatch(text)):
        return Harm()
    found = _IN_CELL.fullmatch(text)
    return _harm(found[1], found[2]) if found else None


def harms_in_text(text: str) -> set[Harm] | None:
    """Each mention of wounds in a narration, or `None` if they vary, as in "1d3 wounds".

    Those in brackets outrank any in the running text, and figures outrank words.
    """
    plain = folded(text.translate(_DASHES))
    if _VARIES.search(plain):
        return None
    bracketed = " | ".join(re.findall(r"[(\[]([^()\[\]]*)[)\]]", plain))
    for part in (bracketed, plain):
        if found := _IN_TEXT.findall(part) + _LABELLED.findall(part):
            return {_harm(*each) for each in [e for e in found if e[0].isdigit()] or found}
    return set()


def mentions_attacker(text: str) -> bool:
    """Whether wounds in this narration might be the attacker's."""
    return bool(re.search(r"\b(atacante|attacker|te haces|sufres|yourself)\b", folded(text)))


_WEAPONS: dict[Weapon, str] = {
    "edged": r"filos?|cortantes?|edged|slashing",
    "blunt": r"contundentes?|blunt|bludgeoning",
    "ranged": r"distancia|proyectil(es)?|ranged|missiles?",
    "unarmed": r"desarmad[oa]s?|sin armas?|unarmed",
}


def _words(cell: str) -> str:
    split = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)
    return " ".join(re.findall(r"[a-z0-9]+", folded(split)))


def weapon_in(cell: str) -> Weapon | None:
    """The one type of weapon that a heading, a title or a file's name mentions."""
    words = cell and _words(cell[: 2 * LONGEST])
    found = [
        name for name, known in _WEAPONS.items() if words and re.search(rf"\b({known})\b", words)
    ]
    return found[0] if len(found) == 1 else None


# In the order tried: "wounds to the attacker" must not pass for "wounds".
_HEADINGS = {
    "inflicts": r"(inflict(s|ed)?|inflige|causa)( effects?| efectos?)?|effects? inflicted"
    r"|(house|own|custom|status) effects?|efectos? (de la casa|propios?|infligidos?)",
    "self_wounds": r".*\b(atacante|attacker|propias?|self|own|auto\w+"
    r"|recibidas|sufridas|taken)\b.*",
    "wounds": r"(n[o ]* ?(de )?|num(ero|ber)? (de |of )?)?"
    r"(heridas?|wounds?|dano|damage)\b(?! type).*",
    "low": r"(\w+ )?min(im[oa]|imum)?|desde|de|from|low(er)?"
    r"|((range|roll) )?start|inicio",
    "high": r"(\w+ )?max(im[oa]|imum)?|hasta|a|to|high(er)?|upper"
    r"|((range|roll) )?end|fin",
    "result": r"(resultados?|results?|tiradas?|rolls?|dados?|dice|die|total|valor|value"
    r"|rango|range|\d*d\d+i?)\b.*",
    "text": r"(efectos?|effects?|descripcion|description|texto?|narracion|narration"
    r"|outcome|que ocurre|what happens)\b.*",
    "weapon": r"armas?|weapons?|tipo de arma|weapon type",
    "type": r"tipo|type",
    "conditions": r"estados?|conditions?",
    "limbs": r"extremidad(es)?|limbs?",
    "name": r"tabla|table",
    "source": r"origen|source",
}
_FILLERS = r"\b(tablas?|table|armas?|weapons?|ataques?|attacks?|combate|de|a|con|the)\b"


def _role(words: str) -> str | None:
    return next((role for role, known in _HEADINGS.items() if re.fullmatch(known, words)), None)


def heading(cell: str) -> Heading:
    """What a column under this heading holds, and for which weapon, if the heading names one."""
    if not 0 < len(cell) <= LONGEST:
        return Heading(None, None)
    words, weapon = _words(cell), weapon_in(cell)
    if weapon is None:
        return Heading(_role(words), None)
    rest = " ".join(re.sub(rf"\b({_WEAPONS[weapon]})\b|{_FILLERS}", " ", words).split())
    role = _role(rest) if rest else "text"
    return Heading(role, weapon if role else None)


def effect_named(cell: str, effects: Sequence[Effect]) -> Effect | None:
    """The one of that name: as it is written, or else whatever its case and accents."""
    name = unguarded(cell).strip()
    alike = [each for each in effects if folded(each.name) == folded(name)]
    return min(alike, key=lambda each: each.name != name, default=None)


def is_blank(cell: str) -> bool:
    """Whether it says that there is nothing."""
    return _plain(cell) in ("", "0", "no", "none", "ninguno", *_NOTHING)


@cache
def _names(table: str, keys: tuple[str, ...]) -> dict[str, str]:
    names = {folded(translator(lang)(f"{table}.{key}")): key for lang in LANGUAGES for key in keys}
    return names | {key: key for key in keys}


def named(cell: str, table: str, keys: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The keys whose names, in either language, a cell lists; and whatever else it lists."""
    known = _names(table, keys)
    parts = [part.strip() for part in re.split(r"[,;]", cell) if part.strip()]
    found = [known[folded(part)] for part in parts if folded(part) in known]
    return list(dict.fromkeys(found)), [part for part in parts if folded(part) not in known]


# A spreadsheet would take these for a formula, a number or a date, so an apostrophe goes first.
_GUARDED = re.compile(r"\'*(\s*[=+\-@].*|[\d\s/.,:-]+)", re.DOTALL)


def guarded(text: str) -> str:
    """Text that stays text in a spreadsheet."""
    return f"'{text}" if _GUARDED.fullmatch(text) else text


def unguarded(text: str) -> str:
    """The text that `guarded` was given."""
    return text[1:] if text.startswith("'") and _GUARDED.fullmatch(text) else text
