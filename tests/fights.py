"""Encounters for the tests to start from."""

from hqwidgets.locales import translator
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from tests.reader import Reader

MARKUP = "<img src=x onerror=alert(1)>"
ACCENTS = 'Ñuño "el Rojo"'


def hq2_sample(shelf=None, lang="en"):
    return Reader(Encounter(position=Encounter.sample(translator(lang))), lang, shelf)


def pq_sample(shelf=None, lang="en"):
    position = PostQuimeriaEncounter.sample(translator(lang))
    return Reader(PostQuimeriaEncounter(position=position), lang, shelf)
