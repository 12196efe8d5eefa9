import json

import pytest

from hqwidgets.site import output
from hqwidgets.site.sources import SiteError


def folder(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def contents(path):
    files = (each for each in path.rglob("*") if each.is_file() and each.name != output.MANIFEST)
    return {each.relative_to(path).as_posix(): each.read_text() for each in files}


def test_a_rebuild_replaces_its_own_files_and_no_others(tmp_path):
    out = folder(tmp_path / "out", {"CNAME": "mine", "en/notes.txt": "mine"})
    output.install(folder(tmp_path / "1", {"en/a.html": "1", "old/b.js": "1"}), out, "one")
    output.install(folder(tmp_path / "2", {"en/a.html": "2"}), out, "two")
    assert contents(out) == {"CNAME": "mine", "en/notes.txt": "mine", "en/a.html": "2"}
    assert not (out / "old").exists()
    assert (output.is_current(out, "two"), output.is_current(out, "one")) == (True, False)
    (out / "en/a.html").unlink()
    assert not output.is_current(out, "two")


def test_someone_elses_file_is_never_overwritten(tmp_path):
    out = folder(tmp_path / "out", {"index.html": "mine"})
    with pytest.raises(SiteError, match="would-overwrite"):
        output.install(folder(tmp_path / "1", {"index.html": "1", "a.html": "1"}), out, "one")
    assert contents(out) == {"index.html": "mine"}


def test_a_manifest_cannot_name_files_outside_the_site(tmp_path):
    manifest = json.dumps({"fingerprint": "x", "files": ["../precious.txt"]})
    folder(tmp_path, {"precious.txt": "mine", f"out/{output.MANIFEST}": manifest})
    output.install(folder(tmp_path / "1", {"index.html": "1"}), tmp_path / "out", "one")
    assert (tmp_path / "precious.txt").exists()
