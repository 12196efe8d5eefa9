"""Dice for any game: sources that roll them, and exact distributions of what they show."""

from hqwidgets.resolver.dice.distribution import Distribution
from hqwidgets.resolver.dice.sources import Dice, ScriptedDice, SeededDice

__all__ = ["Dice", "Distribution", "ScriptedDice", "SeededDice"]
