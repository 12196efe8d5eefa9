import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest

from hqwidgets import __main__ as start
from hqwidgets.cli import main
from hqwidgets.site.sources import ROOT


@pytest.mark.parametrize(
    ("system", "message"), [("en_GB.UTF-8", "already in use"), ("es_ES.UTF-8", "ya está ocupado")]
)
def test_a_busy_port_is_one_clear_line(system, message, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", system)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["serve", "--no-browser", "--port", str(busy.getsockname()[1])]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


def test_building_onto_a_file_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    (tmp_path / "file").touch()
    assert main(["build", "--out", str(tmp_path / "file")]) == 1
    assert "is a file" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_is_refused_before_building(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    closed_even_to_root = "/proc/self" if sys.platform == "linux" else "/System"
    assert main(["build", "--out", f"{closed_even_to_root}/site"]) == 1
    said = capsys.readouterr()
    assert (said.out, said.err.startswith("Cannot use")) == ("", True)


def test_ctrl_c_while_the_command_is_being_imported_ends_it_quietly(monkeypatch):
    class Interrupting:
        def find_spec(self, *_):
            raise KeyboardInterrupt

    monkeypatch.delitem(sys.modules, "hqwidgets.cli")
    monkeypatch.setattr(sys, "meta_path", [Interrupting()])
    assert start.run() == 130


def test_ctrl_c_early_in_a_build_ends_it_quietly(tmp_path):
    command = [sys.executable, "-m", "hqwidgets", "build", "--out", tmp_path]
    with subprocess.Popen(
        command,
        env=os.environ | {"LC_ALL": "C"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as build:
        assert build.stdout.readline().startswith("Building")
        os.killpg(build.pid, signal.SIGINT)
        assert "Traceback" not in build.stdout.read()
    assert (build.returncode, list(tmp_path.iterdir())) == (130, [])


def test_a_missing_python_is_one_clear_line():
    command = ["make", "--silent", "tools", "PYTHON=no-such-python"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode != 0
    assert run.stdout.startswith("hqwidgets needs Python 3.11")


def test_a_wheel_serves_the_book_from_any_folder_without_node(tmp_path):
    source = tmp_path / "source"
    litter = shutil.ignore_patterns(".git", ".venv", ".tools", ".*_cache", "_build", "static")
    shutil.copytree(ROOT, source, symlinks=True, ignore=litter)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    shutil.rmtree(source)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")

    home = str(tmp_path / "home")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "PATH": ""}
    environment |= {"HOME": home, "XDG_CACHE_HOME": home}
    serve = [sys.executable, "-m", "hqwidgets", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(
        serve, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
            fetch = build_opener(ProxyHandler({})).open
            page = fetch(f"{url}es/hq2-melee.html").read().decode()
            pyodide = re.search(r'data-pyodide="\.\./(.*?)"', page)[1]
            wasm = fetch(f"{url}{pyodide}pyodide.asm.wasm")
        finally:
            server.terminate()
    assert 'data-hq-widget="DiceRoller"' in page
    assert wasm.headers["Content-Type"] == "application/wasm"
