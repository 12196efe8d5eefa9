"""A kernel that starts inside a book of one's own has that book's starting point."""

from hqwidgets.locales import LANGUAGES
from hqwidgets.locales.language import edition_here
from hqwidgets.panels.fight.save_file import read_save
from hqwidgets.storage import starting_point
from hqwidgets.widgets import kernel_shelf


def adopt() -> None:
    """It lies beside the book's contents, or above them in a book of two languages."""
    if (edition := edition_here()) is None:
        return
    start = edition / starting_point.FILE
    if edition.name in LANGUAGES and not start.is_file():
        start = edition.parent / starting_point.FILE
    if start.is_file():
        kernel_shelf.common.update(starting_point.records(read_save(start.read_bytes())))
