"""What is to be built: our book, or a group's own."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels.fight.players import PAGES
from hqwidgets.site.sources import BOOK

# A book of one's own names our chapters as if they lay in this folder.
OURS = "hqwidgets/"
OUR_FRONT_PAGE = "living-rulebook"


@dataclass(frozen=True)
class Edition:
    """A book in one language. Documents are known by Sphinx's names, which have no suffix.

    `listed` is what the contents name, front page first. A book of one's own also has a page for
    each chapter of ours that they leave out, so that no link to a rule is ever dead.
    """

    lang: str
    folder: Path
    title: str
    is_own: bool = False
    listed: tuple[str, ...] = ()
    author: str = ""
    timeout: int = 120
    sphinx: Mapping[str, object] = field(default_factory=dict)

    def our_chapter(self, document: str) -> str:
        """The name that a document has in our book, or nothing if it is the author's."""
        if not self.is_own:
            return document
        return document.removeprefix(OURS) if document.startswith(OURS) else ""

    @property
    def written(self) -> list[str]:
        """The author's own documents."""
        return [each for each in self.listed if not self.our_chapter(each)]

    @cached_property
    def pages(self) -> dict[str, str]:
        """Each document's page. All lie side by side, and ours keep the names that are cited."""
        if not self.is_own:
            return {name: name for name in our_chapters(self.lang)}
        pages = {OURS + name: name for name in our_chapters(self.lang)}
        pages |= {f"{OURS}index": OUR_FRONT_PAGE, self.listed[0]: "index"}
        for document in sorted(set(self.written) - set(pages)):
            pages[document] = _free(slug(document), {*pages.values(), *PAGES.values(), "search"})
        return pages

    @property
    def about(self) -> str:
        """The page that has our credits, and explains the standings."""
        return f"{OUR_FRONT_PAGE}.html" if self.is_own else "index.html"


@dataclass(frozen=True)
class Book:
    """One or two editions, and the folder that holds all their sources."""

    folder: Path
    editions: tuple[Edition, ...]

    @property
    def is_own(self) -> bool:
        """Whether it is a group's."""
        return self.editions[0].is_own


@dataclass(frozen=True)
class Printing:
    """What one run of Sphinx is to know, as its `hq_printing` setting.

    In a `whole_site` the editions lie side by side and share their assets. A `preview` follows its
    sources, so it reloads itself and keeps no offline copy. `start` is the shelf of a new reader.
    """

    edition: Edition
    twins: tuple[Edition, ...] = ()
    whole_site: bool = False
    preview: bool = False
    start: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def start_file(self) -> str:
        """Where the site has that shelf, under a name that follows its contents."""
        return f"assets/start-{hashlib.sha256(repr(self.start).encode()).hexdigest()[:12]}.json"


def our_edition(lang: str) -> Edition:
    """Ours, in that language."""
    return Edition(lang, BOOK / lang, translator(lang)("site.title"))


def our_book() -> Book:
    """Ours, in both."""
    return Book(BOOK, tuple(map(our_edition, LANGUAGES)))


def our_chapters(lang: str) -> list[str]:
    """Their names."""
    return sorted(path.stem for path in (BOOK / lang).glob("*.ipynb"))


def slug(name: str) -> str:
    """A name that any address and any file system will take as it is."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9_]+", plain.lower())) or "book"


def _free(name: str, taken: Iterable[str]) -> str:
    names = (f"{name}-{n}" if n > 1 else name for n in count(1))
    return next(each for each in names if each not in taken)
