"""The programs that run a notebook, each on a server of its own that calls nobody."""

import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from textwrap import indent

import nbformat

from hqwidgets.site.lab import copy_chapters

FRONT_PAGE = "es/index.ipynb"
OFFLINE = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
IS_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
LINKED = """
import ipywidgets
roller = DiceRoller(topic="damage", attack=9, defence=0)
number, label = ipywidgets.IntText(3, description="Linked"), ipywidgets.Label()
ipywidgets.link((number, "value"), (roller, "attack"))
roller.observe(lambda _: setattr(label, "value", f"Observed {number.value}"), "mean_damage")
ipywidgets.VBox([number, label, roller])
"""


class JupyterLab:
    """It runs the book's front page, with a `roller` that other code follows, and then `cells`."""

    address = r"http://127\S+token=\w+"
    links_to_chapters = True
    cell = ".jp-Cell"
    rollers = 2  # one is the chapter's own
    outside = frozenset()  # the hosts that its own page asks for, in vain

    def write(self, folder, imports, cells):
        copy_chapters(folder)
        notebook = nbformat.read(folder / FRONT_PAGE, as_version=4)
        notebook.cells += map(nbformat.v4.new_code_cell, [imports, LINKED, *cells])
        nbformat.write(notebook, folder / FRONT_PAGE)
        # Or it asks about news, on top of a button.
        settings = folder / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')

    def command(self, folder):
        return ["hqwidgets", "lab", folder, *OFFLINE, "--LabApp.expose_app_in_browser=True"]

    def run(self, page):
        page.wait_for_function(IS_IDLE, timeout=120_000)
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")

    def darken(self, page):
        page.evaluate(
            "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
        )


class Notebook(JupyterLab):
    def command(self, _folder):
        return [
            *("notebook", *OFFLINE),
            "--JupyterNotebookApp.expose_app_in_browser=True",
            f"--JupyterNotebookApp.default_url=/notebooks/{FRONT_PAGE}",
        ]


class Voila(JupyterLab):
    address = r"http://127\S+"
    links_to_chapters = False
    outside = frozenset({"cdn.jsdelivr.net"})

    def command(self, _folder):
        return ["voila", FRONT_PAGE, "--no-browser", "--Voila.ip=127.0.0.1"]

    def run(self, page):
        """It has."""

    def darken(self, page):
        page.goto(f"{page.url}?theme=dark")


class Marimo:
    address = r"http://\S+access_token=[\w-]+"
    links_to_chapters = False
    cell = ".marimo-cell"
    rollers = 1
    outside = frozenset()

    def write(self, folder, imports, cells):
        wrapped = (
            'roller = mo.ui.anywidget(DiceRoller(topic="damage", attack=3, defence=0))\nroller'
        )
        sources = [f"import marimo as mo\n{imports}", wrapped, 'mo.md(f"Observed {roller.attack}")']
        written = (f"@app.cell\ndef _():\n{indent(each, '    ')}\n" for each in sources + cells)
        (folder / "notebook.py").write_text(
            "\n".join(["import marimo\napp = marimo.App()\n", *written])
        )
        (folder / ".marimo.toml").write_text(
            '[display]\ntheme = "system"\n[runtime]\nauto_instantiate = true\n'
        )

    def command(self, _folder):
        return ["marimo", "-y", "edit", "notebook.py", "--headless", "--skip-update-check"]

    def run(self, page):
        """It has."""

    def darken(self, page):
        page.emulate_media(color_scheme="dark")


@contextmanager
def serving(host, folder):
    """The address at which `host` shows its notebook. It keeps its settings in `folder`."""
    kinds = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR")
    kinds += ("XDG_CONFIG_HOME", "XDG_STATE_HOME")
    settings = {kind: str(folder / kind) for kind in kinds}
    with subprocess.Popen(
        [sys.executable, "-u", "-m", *host.command(folder)],
        cwd=folder,
        env=os.environ | settings | {"LC_ALL": "es_ES.UTF-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        try:
            url = next(filter(None, (re.search(host.address, line) for line in server.stdout)))[0]
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield url
        finally:
            server.terminate()
