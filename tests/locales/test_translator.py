from fractions import Fraction
from string import Formatter

import pytest

from hqwidgets.locales import translator

EN, ES = translator("en"), translator("es")


def placeholders(t):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in t.strings.items()
    }


def test_both_languages_have_the_same_strings_with_the_same_placeholders():
    assert placeholders(EN) == placeholders(ES)


@pytest.mark.parametrize(
    ("chance", "english"),
    [
        (0, "0%"),
        (1, "100%"),
        (Fraction(1, 10**400), "<0.01%"),
        (1 - Fraction(1, 10**400), ">99.9%"),
        (Fraction(59, 10_000), "0.59%"),
        (Fraction(1, 16), "6.3%"),
    ],
)
def test_only_certainties_are_0_or_100_percent(chance, english):
    assert EN.percent(chance) == english
    assert ES.percent(chance) == english.replace(".", ",").replace("%", "\xa0%")


def test_numbers_plurals_and_lists():
    assert [EN.number(2000), ES.number(2000), ES.number(-100_000)] == [
        "2,000",
        "2000",
        "−100\xa0000",
    ]
    assert [ES("blow.skulls", n=n) for n in (0, 1)] == ["0 calaveras", "1 calavera"]
    assert ES.format("{x:@faces}", x=("skull", "black")) == "calaveras y escudos negros"


@pytest.mark.parametrize(
    ("typed", "english", "spanish"),
    [
        (" 54 ", 54, 54),
        ("−3", -3, -3),
        ("", None, None),
        ("1,000", 1000, "1,000"),
        ("1.000", "1.000", 1000),
        ("100 000", 100_000, 100_000),
        ("2.5", "2.5", "2.5"),
        ("0.500", "0.500", "0.500"),
        ("1e3", "1e3", "1e3"),
    ],
)
def test_typed_numbers_are_read_as_each_language_writes_them(typed, english, spanish):
    assert (EN.read_number(typed), ES.read_number(typed)) == (english, spanish)
