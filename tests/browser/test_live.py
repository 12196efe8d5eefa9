"""An author's live examples on their own site."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from hqwidgets.locales import translator
from hqwidgets.site.build import build
from hqwidgets.site.own.reading import read_book
from hqwidgets.site.sources import SiteError
from tests.browser.checks import assert_fits_and_is_accessible, press, settled
from tests.browser.test_editor import opened

FIRST = """import hqwidgets

@hqwidgets.live(count=(1, 9))
def patience(count=1, cry="<img src=x>"):
    while count == 9:
        pass
    return f"{cry} {12 // (count - 5)}"
"""
HELPERS = """%load_ext autoreload
import yaml
from house import BONUS

SIDES = 100
def total(faces):
    return sum(faces) + BONUS
print(yaml.dump(SIDES))
"""
SECOND = """@hqwidgets.live(count=(1, 9), share=(0, 1))
def damage(dice, count=2, share=0.5):
    faces = dice.roll(range(SIDES), count)
    return [{f"Column {n}": 1000 * n for n in range(9)}], f"Faces {faces}, {total([count]) * share}"
damage
"""
MARKDOWN = """---
file_format: mystnb
---
# More

```{code-cell} python
import hqwidgets
from hqwidgets.resolver import hq2
```

```{code-cell} python
@hqwidgets.live(attack=(1, 100))
def odds(attack=20):
    return hq2.damage_odds(attack, 0)
```
"""


def built(folder, out, *cells):
    notebook = new_notebook(cells=[new_markdown_cell("# Ours"), *map(new_code_cell, cells)])
    nbformat.write(notebook, folder / "ours.ipynb")
    (folder / "house.py").write_text("from numbers_of_ours import BONUS")
    (folder / "numbers_of_ours.py").write_text("BONUS = 100  # de daño", encoding="cp1252")
    (folder / "more.md").write_text(MARKDOWN)
    (folder / "_toc.yml").write_text("format: jb-book\nroot: ours\nchapters:\n- file: more")
    build(out, book=read_book(folder))


@pytest.fixture(scope="module")
def chapter(site, site_url, tmp_path_factory):
    """Their book lies inside ours, where the browser is allowed to go."""
    built(tmp_path_factory.mktemp("book"), site / "theirs", FIRST, HELPERS, SECOND)
    yield f"{site_url}theirs/en/index.html"
    shutil.rmtree(site / "theirs")


def ready(page):
    expect(page.locator('[data-hq-widget]:not([data-hq-state="ready"])')).to_have_count(0)
    return page.locator(".cell_output [data-hq-widget]").all()


@pytest.mark.exhaustive
def test_what_the_browser_could_not_run_fails_the_build_by_name(tmp_path, tmp_path_factory):
    cells = (
        "import hqwidgets, yaml",
        "@hqwidgets.live\ndef dumped(n=1): return yaml.dump(open('house.py').read())",
        "@hqwidgets.live\ndef broken(n=0): return 1 / n",
    )
    with pytest.raises(SiteError) as failed:
        built(tmp_path, tmp_path_factory.mktemp("out"), *cells)
    lacks, reads, fails = failed.value.told(translator("en")).splitlines()[1:]
    assert all(part in lacks for part in ("ours.ipynb", "cell 3", "“yaml”"))
    assert "open()" in reads
    assert all(part in fails for part in ("cell 4", "Line 2:", "ZeroDivisionError"))


def test_examples_use_earlier_cells_and_outlast_a_fault_a_loop_and_a_link(new_page, chapter):
    page = new_page()
    page.goto(chapter)
    expect(page.locator(".hq-answer").last).to_contain_text("51.0")
    patience, damage = ready(page)
    assert_fits_and_is_accessible(page)

    patience.get_by_label("Count").fill("5")
    expect(patience.get_by_role("alert")).to_contain_text("Line 7: return")
    patience.get_by_label("Count").fill("8")
    expect(patience).to_contain_text("<img src=x> 4")
    patience.get_by_label("Count").fill("9")
    press(patience, "Stop")
    expect(patience).to_contain_text("Stopped")
    expect(patience.get_by_label("Count")).to_have_value("8")
    patience.get_by_label("Count").fill("7")
    expect(patience).to_contain_text("<img src=x> 6")
    expect(patience.get_by_role("alert")).to_have_count(0)

    damage.get_by_label("Count").fill("8")
    damage.get_by_label("Share").fill("0.25")
    expect(damage).to_contain_text(", 27.0")
    opening = damage.locator(".hq-answer").inner_text()
    press(damage, "Roll")
    expect(damage.locator(".hq-answer")).not_to_have_text(opening)
    press(damage, "Copy link")
    link = damage.get_by_label("Link to this example").input_value()
    rolled = damage.locator(".hq-answer").inner_text()
    page.reload()
    page.goto(link)
    expect(damage.locator(".hq-answer")).to_have_text(rolled)
    expect(patience).to_contain_text("<img src=x> -3")

    page.goto(link.replace(".damage.", ".patience."))
    expect(patience).to_contain_text("damaged")


@pytest.mark.exhaustive
def test_examples_work_offline_after_turning_pages_and_in_the_editor(new_page, chapter):
    page = new_page(service_workers="allow")
    page.goto(chapter)
    page.evaluate("navigator.serviceWorker.ready")
    page.context.set_offline(True)
    page.reload()
    patience, damage = ready(page)
    patience.get_by_label("Count").fill("9")
    expect(patience.get_by_role("button", name="Stop")).to_be_visible()

    page.locator('a[rel="next"]').click()
    expect(page.locator("h1")).to_contain_text("More")
    [odds] = ready(page)
    odds.get_by_label("Attack").fill("50")
    expect(settled(odds)).to_contain_text("25.0")
    page.go_back()
    expect(patience).to_contain_text("Stopped")
    damage.get_by_label("Count").fill("4")
    expect(damage).to_contain_text("52.0")

    cell = opened(page, 2)
    expect(cell.get_by_role("textbox")).not_to_contain_text("yaml")
    press(cell, "Run")
    copy = cell.locator(".cell-outputs [data-hq-widget]")
    copy.get_by_label("Count").fill("6")
    expect(copy).to_contain_text("53.0")
