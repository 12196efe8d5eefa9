"""Fighters' sheets in a spreadsheet, one to a row."""

from hqwidgets.files.sheets.reading import read
from hqwidgets.files.sheets.writing import as_csv

__all__ = ["as_csv", "read"]
