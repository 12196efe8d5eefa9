import os
import re
import subprocess
import sys
import threading

import nbformat
import pytest
from playwright.sync_api import expect

from hqwidgets.site.lab import copy_chapters

LINKED = """
import ipywidgets
roller, label = DiceRoller(attack=3, defence=0), ipywidgets.Label()
number = ipywidgets.IntText(8, description="Linked")
ipywidgets.link((number, "value"), (roller, "attack"))
roller.observe(lambda change: setattr(label, "value", f"Observed {change.new}"), "damage")
ipywidgets.VBox([number, label, roller])
"""


@pytest.fixture
def lab_url(tmp_path):
    copy_chapters(tmp_path)
    front_page = nbformat.read(tmp_path / "es/index.ipynb", as_version=4)
    front_page.cells.insert(5, nbformat.v4.new_code_cell(LINKED))
    nbformat.write(front_page, tmp_path / "es/index.ipynb")
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    folders = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "RUNTIME")}
    with subprocess.Popen(
        [sys.executable, "-m", "hqwidgets", "lab", tmp_path, *options],
        env=os.environ | folders | {"LC_ALL": "es_ES.UTF-8"},
        stderr=subprocess.PIPE,
        text=True,
    ) as lab:
        urls = (re.search(r"http://127\S+token=\w+", line) for line in lab.stderr)
        url = next(filter(None, urls))[0]
        threading.Thread(target=lab.stderr.read, daemon=True).start()
        yield url
        lab.terminate()


def test_a_chapter_is_live_in_jupyterlab_with_observe_and_link(browser, lab_url):
    with browser.new_context(viewport={"width": 1300, "height": 2600}) as context:
        page = context.new_page()
        page.goto(lab_url)
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'",
            timeout=120_000,
        )
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        rollers = page.locator('[data-hq-widget="DiceRoller"][data-hq-state="ready"]')
        expect(rollers).to_have_count(2)
        expect(rollers.first.locator(".hq-sum")).to_contain_text("de daño")

        attack = rollers.last.get_by_label("Dados de ataque", exact=True)
        expect(attack).to_have_value("8")
        attack.fill("30")
        expect(page.get_by_label("Linked")).to_have_value("30")
        rollers.last.get_by_role("button", name="Tirar 30 dados").click()
        damage = rollers.last.locator(".hq-sum strong").inner_text().split()[0]
        expect(page.get_by_text(f"Observed {damage}", exact=True)).to_be_visible()
