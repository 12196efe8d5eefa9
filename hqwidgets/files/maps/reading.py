"""Reads a map, whatever its kind."""

from hqwidgets.files import sources
from hqwidgets.files.maps import heroscribe, universal_vtt
from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import Translator, translator
from hqwidgets.locales.language import language
from hqwidgets.resolver.checks import whole
from hqwidgets.storage import envelope
from hqwidgets.storage.envelope import refused


def read_map(
    source: sources.Source, *, lang: str | None = None, board: int | None = None
) -> ReadMap:
    """A HeroScribe quest or a Universal VTT map, from a path, bytes or an open file.

    `board` picks one of a quest's several boards, from 1.
    """
    t = translator(language(lang))
    with sources.told_in(t.lang):
        return map_in(sources.taken(source, envelope.LARGEST)[0], t, board)


def map_in(data: bytes, t: Translator, board: int | None = None) -> ReadMap:
    """The map in a file. Its names and warnings are in the translator's language."""
    if kind := sources.binary_kind(data):
        raise refused("not-a-map", "a map", kind=kind)
    text = sources.decoded(data).lstrip()
    if text.startswith("<"):
        return heroscribe.read(text, t, board)
    if text.startswith(("{", "[")):
        whole("board", 1 if board is None else board, 1, 1)
        return universal_vtt.read(envelope.parsed(text), t)
    raise refused("not-a-map", "a map", kind="text")
