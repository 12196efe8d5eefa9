"""Combat dice written a letter to a die: s(kull), w(hite shield), b(lack shield)."""

from hqwidgets.resolver.dice import ScriptedDice

FACES = {"s": "skull", "w": "white", "b": "black"}


def faces(letters):
    return tuple(FACES[letter] for letter in letters.replace(" ", ""))


def script(letters):
    return ScriptedDice(faces(letters))
