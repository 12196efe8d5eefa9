"""The two editions are the same book, and every stored output is there for nbval to check."""

import json
import re
import subprocess
import sys

import nbval.kernel
import pytest

from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.ui.citations import PAGE_OF
from hqwidgets.runtime.wire import MIME_TYPE
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria import rulings as pq_rulings
from hqwidgets.resolver.hq2.rulings import RULINGS
from hqwidgets.resolver.switches import switches
from hqwidgets.site.chapters import MARKED_STANDINGS
from hqwidgets.site.sources import BOOK, ROOT

PAGES = sorted({path.stem for path in BOOK.glob("*/*.ipynb")})


def cells(lang, page, kind):
    notebook = json.loads((BOOK / lang / f"{page}.ipynb").read_text(encoding="utf-8"))
    return [cell for cell in notebook["cells"] if cell["cell_type"] == kind]


def prose(lang, page):
    return "\n".join("".join(cell["source"]) for cell in cells(lang, page, "markdown"))


def outline(lang, page):
    """A page's anchors, links and standings, in order."""
    t = translator(lang)
    text = prose(lang, page)
    for name in MARKED_STANDINGS:
        text = text.replace(f"**{t(f'standing.{name}')}:**", f"<{name}>")
    return re.findall(r'<a id=".*?">|\]\(.*?\)|<\w+>', text)


def code(lang, page):
    sources = ("".join(cell["source"]) for cell in cells(lang, page, "code"))
    # Names, which begin with a capital, and the language are all that may differ.
    return [re.sub(rf'"({lang}|[A-ZÁÉÍÓÚÑ][^"]+)"', "...", source) for source in sources]


def test_both_tables_of_contents_list_every_page():
    english, spanish = (
        re.findall(r"(?:root|file): (.+)", (BOOK / lang / "_toc.yml").read_text(encoding="utf-8"))
        for lang in LANGUAGES
    )
    assert english == spanish
    assert sorted(english) == PAGES


@pytest.mark.parametrize("page", PAGES)
def test_both_editions_have_the_same_anchors_links_standings_and_examples(page):
    assert outline("en", page) == outline("es", page)
    assert code("en", page) == code("es", page)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_chapters_are_plain_markdown_with_an_anchor_on_every_section(lang, page):
    text = prose(lang, page)
    assert not re.search(r"```\{|:::|\{\w+\}`|^\(.*\)=$", text, re.MULTILINE)
    assert all('<a id="' in heading for heading in re.findall(r"^##.*", text, re.MULTILINE))


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_code_cell_lacks_its_stored_run(lang, page):
    setup, *examples = cells(lang, page, "code")
    assert f'set_language("{lang}")' in "".join(setup["source"])
    assert setup["execution_count"] == 1
    for count, cell in enumerate(examples, 2):
        assert cell["execution_count"] == count
        kinds = {output["output_type"] for output in cell["outputs"]}
        assert kinds
        assert kinds <= {"execute_result", "display_data", "stream"}
        assert not re.search("nbval", json.dumps([cell["source"], cell["metadata"]]), re.IGNORECASE)


@pytest.mark.parametrize("rule", [*hq2.rule_ids.Rule, *pq.rule_ids.Rule])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_that_the_resolver_cites_has_an_anchor_and_a_title(lang, rule):
    assert f'<a id="{rule}">' in prose(lang, PAGE_OF[rule])
    assert translator(lang)(f"rules.{rule}")


@pytest.mark.parametrize("page", [page for page in PAGES if page.startswith(("hq2-", "pq-"))])
def test_every_ruling_and_switch_in_a_chapter_is_on_the_rulings_page(page):
    switched = {each.rule for game in (hq2, pq) for each in switches(game.Rules).values()}
    listed = {"Our ruling": {*RULINGS, *pq_rulings.RULINGS}, "Your choice": switched}
    for section in prose("en", page).split('<a id="')[1:]:
        rule = section.split('"')[0]
        for label, rules in listed.items():
            assert (f"**{label}:**" in section) == (rule in rules), (rule, label)


def test_nbval_fails_inside_a_widget_when_a_rules_number_changes(tmp_path):
    notebook = json.loads((BOOK / "en" / "hq2-melee.ipynb").read_text(encoding="utf-8"))
    setup = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    setup["source"].append("\nhq2.blows.COMBAT_DIE = ('skull',) * 5 + ('white',)")
    (tmp_path / "changed.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", "--nbval", "changed.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    assert re.search(rf"mismatch '(text/html|{MIME_TYPE})'", run.stdout)
    assert re.search(r"[1-9] failed, [1-9] passed", run.stdout)


def test_a_chapters_kernel_needs_no_port():
    manager, client = nbval.kernel.start_new_kernel(kernel_name="python3")
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    assert manager.transport == "ipc"
