"""Thin Jupyter widgets over the panels. Import them from `hqwidgets`."""

from hqwidgets.widgets.book_table import book_table
from hqwidgets.widgets.dice_roller import DiceRoller
from hqwidgets.widgets.language import set_language

__all__ = ["DiceRoller", "book_table", "set_language"]
