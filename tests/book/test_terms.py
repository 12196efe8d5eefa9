"""The Spanish edition calls things what the games call them."""

import re

import pytest

from hqwidgets.locales import translator
from tests.book.test_editions import PAGES, prose

# Each of the games' terms, and the paraphrases that must not stand in for it.
TERMS = {
    "daños importantes": r"daños? (tremendo|masivo)",
    "tarjetas? de niveles": r"(carta|ficha|hoja)s? de nivel",
    "chequeo": r"(tirada|prueba)s? (de (habilidad|puntería|resistencia|percepción)|superad|fallad)",
    "ballesta de imanes": r"ballesta magnética",
    "puntos corporales": r"puntos de (cuerpo|golpe)",
    "línea de vista": r"líneas? de visión",
    "armas de misil": r"armas? de proyectil",
    "adelanto del ataque": r"ataque (adelantado|anticipado)",
    "lucha a ciegas": r"combate a ciegas",
    "ocultarse en las sombras": r"esconderse en las sombras",
    "moverse en silencio": r"moverse sigilosamente",
    "curandero": r"sanador",
    "viales": r"frascos? de curación",
    "pifias": r"fallos? críticos?",
    "punto débil": r"punto flaco",
    "tecnomante": r"tecnomago",
}
# The search still knows the paraphrases.
TEXTS = {page: prose("es", page) for page in PAGES} | {
    key: text
    for key, text in translator("es").strings.items()
    if not (key.startswith("synonyms.") or key.endswith(".also"))
}


def places(pattern):
    return [place for place, text in TEXTS.items() if re.search(pattern, text, re.IGNORECASE)]


@pytest.mark.parametrize("term", TERMS)
def test_a_games_term_is_used_and_never_paraphrased(term):
    assert places(TERMS[term]) == []
    assert places(term)
