"""Bytecode is shipped only for the very source that it was made from."""

from hqwidgets.site.assets import compiled
from hqwidgets.site.sources import PACKAGE

NAME = "hqwidgets/runtime/__init__.py"


def test_a_module_that_has_changed_is_shipped_as_source(tmp_path):
    bundled, edited = PACKAGE.parent / NAME, tmp_path / "edited.py"
    edited.write_bytes(bundled.read_bytes() + b"changed = True\n")
    assert list(compiled({NAME: bundled})) == [f"{NAME}c"]
    assert compiled({NAME: edited}) == {NAME: edited}
