from hqwidgets.site.lab import copy_chapters


def test_a_readers_edits_are_never_overwritten(tmp_path):
    copied, kept = copy_chapters(tmp_path)
    assert (copied, kept) == (len(list(tmp_path.glob("*/*.ipynb"))), 0)
    (tmp_path / "es/index.ipynb").write_text("mine")
    (tmp_path / "en/index.ipynb").unlink()
    assert copy_chapters(tmp_path) == (1, copied - 1)
    assert (tmp_path / "es/index.ipynb").read_text() == "mine"
