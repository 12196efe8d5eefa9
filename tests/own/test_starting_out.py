"""`hqwidgets new`, and what the command says of a book that it cannot build."""

import json
import os
import subprocess
import sys
from importlib.metadata import PathDistribution

import nbformat
import pytest
import yaml

from hqwidgets.cli import main
from hqwidgets.site import lab
from hqwidgets.site.own import new, reading, running, staging
from hqwidgets.site.sources import ROOT, SiteError, files_in
from hqwidgets.storage import saves
from tests.own import books


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


@pytest.fixture
def unrun(monkeypatch):
    """For what is no matter of outputs, to spare a kernel."""
    monkeypatch.setattr(running, "run", lambda *_: None)


def staged(folder, scratch, *, store=True):
    """The chapters that had to be run."""
    ran = []
    say = lambda key, **values: key == "running" and ran.append(values["path"].name)  # noqa: E731
    running._remembered.clear()
    staging.stage(reading.read_book(folder), scratch, say, store=store)
    return ran


def test_a_new_book_is_fresh_passes_nbval_and_speaks_its_language(tmp_path):
    book = tmp_path / "Los Cuervos"
    assert main(["new", str(book), "--lang", "es", "--title", 'Los "Cuervos": #1']) == 0
    [edition] = reading.read_book(book).editions
    assert (edition.lang, edition.title) == ("es", 'Los "Cuervos": #1')
    assert [path.name for path in book.rglob("*.ipynb")] == ["reglas.ipynb"]
    assert lab.first_notebook(book, "en") == "reglas.ipynb"
    # 24 dice hit half the time, and 12 block a third of it. The floor at 0 adds little.
    assert "8,0" in (book / "reglas.ipynb").read_text(encoding="utf-8")
    assert staged(book, tmp_path / "scratch") == []
    check = [sys.executable, "-m", "pytest", "-p", "scripts.kernels", "--nbval", "--quiet"]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_ADDOPTS": ""}
    said = subprocess.check_output(check, cwd=book, env=environment, text=True)
    assert "2 passed" in said


@pytest.mark.usefixtures("unrun")
def test_a_book_in_both_languages_has_a_folder_for_each(tmp_path):
    assert main(["new", str(tmp_path), "--lang", "both"]) == 0
    assert [each.lang for each in reading.read_book(tmp_path).editions] == ["en", "es"]
    assert lab.first_notebook(tmp_path, "en") == "en/rules.ipynb"
    workflow = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_text())
    assert workflow["jobs"]["deploy"]["environment"]["url"].startswith("${{")


def test_a_kernel_takes_the_language_of_its_folder_and_a_start_saved_by_notepad(tmp_path):
    rules_alone = "from hqwidgets.resolver import hq2\nprint(hq2.damage_odds(1, 0).at_least(1))"
    written = books.notebook("# Mío", rules_alone, "import hqwidgets\nhqwidgets.HouseRulesEditor()")
    books.small(tmp_path / "book/es", mine_ipynb=written)
    start = books.saved_game(tmp_path / "save.json").read_text()
    (tmp_path / "book/starting-point.json").write_text(start, encoding="utf-8-sig")
    staged(tmp_path / "book", tmp_path / "scratch")
    _, printed, widget = nbformat.read(tmp_path / "book/es/mine.ipynb", 4).cells
    assert printed.outputs[0].text.split() == ["50,0", "%"]
    assert "Spider venom" in widget.outputs[0].data["text/html"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("title", ["Los Ñus", "Águilas", "¡Dragón!", ""])
def test_settings_are_read_however_notepad_saved_them(title, encoding, tmp_path):
    settings = f'title: "{title}"\r\n' * bool(title)
    books.write(books.small(tmp_path), {"_config.yml": settings.encode(encoding)})
    assert reading.read_book(tmp_path).editions[0].title == (title or tmp_path.name)


@pytest.mark.parametrize("name", ["index.md", "rules.ipynb", "requirements.txt", "es/_toc.yml"])
def test_new_never_overwrites(name, tmp_path, capsys):
    books.write(tmp_path, {name: "mine"})
    assert main(["new", str(tmp_path)]) == 1
    assert "nothing was written" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in files_in(tmp_path)] == [
        (name.removeprefix("es/"), "mine")
    ]


@pytest.mark.usefixtures("unrun")
@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        (
            {"url": "https://example.org/hq.git", "vcs_info": {"vcs": "git"}},
            "hqwidgets @ git+https://example.org/hq.git",
        ),
        ({"url": "https://example.org/hq.whl"}, "hqwidgets @ https://example.org/hq.whl"),
        ({"url": "file://{}/hq.whl"}, "./hqwidgets-1.2-py3-none-any.whl"),
    ],
)
def test_the_workflow_installs_the_package_from_where_it_came(
    origin, requirement, tmp_path, monkeypatch
):
    origin = json.dumps(origin | {"url": origin["url"].format(tmp_path)})
    books.write(tmp_path, {"direct_url.json": origin, "METADATA": "Version: 1.2", "hq.whl": "!"})
    monkeypatch.setattr(new, "distribution", lambda _: PathDistribution(tmp_path))
    assert main(["new", str(tmp_path / "book")]) == 0
    assert (tmp_path / "book/requirements.txt").read_text() == f"{requirement}\n"
    assert (tmp_path / "book" / requirement).is_file() == requirement.startswith("./")


@pytest.mark.usefixtures("unrun")
@pytest.mark.parametrize("asked", [False, True])
def test_secrets_stay_out_of_the_folder_unless_asked_for(asked, tmp_path, capsys):
    save, book = books.saved_game(tmp_path / "save.json"), tmp_path / "book"
    assert main(["new", str(book), "--with", str(save), *["--secrets"] * asked]) == 0
    text, said = (book / "starting-point.json").read_text(), capsys.readouterr().out
    assert [each in text for each in books.SECRETS] == [asked] * 3
    assert [each in said for each in (*books.SECRETS[:2], "on: Cave spider")] == [not asked] * 3
    assert "Ysolde" not in text
    assert "Left out: the party" in said
    start = saves.read(text)
    assert start.house_rules.hq2.criticals
    assert start.hq2.bestiary[0].weapons[0].inflicts.name == "Spider venom"
    assert start.postquimeria.bestiary[0].name == "Bog ogre"


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"_config.yml": "title: a: b"}, "_config.yml, line 1: this is not valid YAML"),
        ({"_config.yml": "logo: a.png\nhtml:\n  baseurl: x"}, "not supported: logo, html.baseurl"),
        ({"_config.yml": "language: fr"}, "language must be one of: en, es"),
        ({"_config.yml": "execute:\n  timeout: long"}, "execute.timeout must be a whole number"),
        ({"_toc.yml": "chapters: 3"}, "_toc.yml is not a table of contents"),
        ({"_toc.yml": "root: indx"}, "names “indx”, and there is no such chapter. Did you mean"),
        ({"_toc.yml": "root: hq2-melee"}, "Did you mean “hqwidgets/hq2-melee”?"),
        ({"_toc.yml": "root: hqwidgets/index"}, "the root must be a page of your own"),
        ({"_static/mine.css": "a {}"}, "mine.css: a book's own styles and scripts"),
        ({"index.ipynb": "{}"}, "are the same chapter"),
        ({"_toc.yml": "root: a", "a.ipynb": "{"}, "a.ipynb cannot be read as a notebook"),
        ({"starting-point.json": "[]"}, "Cannot read"),
    ],
)
def test_what_is_wrong_with_a_book_is_told_by_name(files, told, tmp_path, capsys):
    books.write(books.small(tmp_path), files)
    assert main(["build", str(tmp_path)]) == 1
    assert told in capsys.readouterr().err
    assert not (tmp_path / "_build").exists()


def test_a_notebook_is_run_only_when_its_outputs_are_missing_or_stale(tmp_path):
    code = "from mine import N\nprint(N + int(open('more.txt').read()))"
    book = books.small(tmp_path / "book", sums_ipynb=books.notebook("# Sums", code))
    books.write(book, {"mine.py": "N = 1", "more.txt": "20"})
    assert staged(book, tmp_path / "scratch") == ["sums.ipynb"]
    stored = nbformat.read(book / "sums.ipynb", 4)
    assert stored.cells[1].outputs[0].text == "21\n"

    def is_fresh_after(change):
        changed = nbformat.read(book / "sums.ipynb", 4)
        change(changed.cells)
        return running.is_fresh(changed, files_in(book))

    assert is_fresh_after(lambda cells: cells[0].update(source="# Other words"))
    assert is_fresh_after(lambda _: books.write(book, {"index.md": "# Another front"}))
    assert not is_fresh_after(lambda cells: cells[1].update(source="print(2)"))
    assert not is_fresh_after(lambda cells: cells[1].update(outputs=[]))
    for name, other in {"mine.py": "N = 2", "more.txt": "30"}.items():
        was = (book / name).read_text()
        assert not is_fresh_after(lambda _, files={name: other}: books.write(book, files))
        assert is_fresh_after(lambda _, files={name: was}: books.write(book, files))


def test_an_error_names_the_chapter_and_the_cell_and_changes_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    written = books.notebook("# Sums", "def half(n):\n    return n / 0", "a = 1\nhalf(a)")
    assert main(["build", str(books.small(tmp_path, sums_ipynb=written))]) == 1
    assert capsys.readouterr().err.splitlines() == [
        f"{tmp_path / 'sums.ipynb'}, celda 3 (a = 1) ha fallado:",
        "    2 half(a)",
        "    2     return n / 0",
        "    ZeroDivisionError: division by zero",
    ]
    assert (tmp_path / "sums.ipynb").read_text() == written


def test_a_widget_that_would_be_dead_on_the_site_is_refused(tmp_path):
    written = books.notebook("# Mine", "import ipywidgets\nipywidgets.IntSlider()")
    with pytest.raises(SiteError) as refused:
        staged(books.small(tmp_path / "book", mine_ipynb=written), tmp_path / "scratch")
    assert (refused.value.key, refused.value.values["cell"]) == ("foreign-widget", 2)
