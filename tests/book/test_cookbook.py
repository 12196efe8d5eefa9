import icepool
import nbformat
import pytest

from hqwidgets.locales import LANGUAGES
from hqwidgets.site.sources import BOOK


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("attack", "defence"), [(1, 0), (3, 5), (20, 12)])
def test_exploding_skulls_has_the_odds_of_its_rule(lang, attack, defence):
    notebook = nbformat.read(BOOK / lang / "cookbook.ipynb", as_version=4)
    setup, *cells = (cell.source for cell in notebook.cells if cell.cell_type == "code")
    names = {"__name__": "cookbook"}
    exec("\n".join([setup, *(cell for cell in cells if "def exploding_skulls" in cell)]), names)
    skull, shield = icepool.Die([1, 1, 1, 0, 0, 0]), icepool.Die([0, 0, 0, 1, 1, 0])
    compared = names["exploding_skulls"](attack, defence).values()
    for odds, die in zip(compared, [skull.explode([1], depth=3), skull], strict=True):
        damage = (attack @ die - defence @ shield).clip(0)
        assert dict(odds) == {each: damage.probability(each) for each in damage}
