"""Every Spanish and English string that a widget or the book's frame shows.

Strings live in `<language>/*.toml` and are `str.format` templates with a few extra formats:

    {n}                     a number, with the language's separators
    {n:# skull|# skulls}    singular or plural; # stands for the number
    {n:+}                   a number with its sign
    {chance:%}              a percentage
    {face:@faces}           the string at `faces.<value>`; several values are listed, or one "twice"
"""

from hqwidgets.locales.translator import LANGUAGES, Language, ToldError, Translator, translator

__all__ = ["LANGUAGES", "Language", "ToldError", "Translator", "translator"]
