import os
import shutil

import pytest
from hypothesis import settings

import hqwidgets
from hqwidgets.site.build import build
from hqwidgets.widgets import kernel_shelf

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--site", help="a site that is already built, to save building another")


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """The built site, two folders deep so that it is served under a sub-path."""
    out = tmp_path_factory.mktemp("www") / "any" / "where"
    if built := pytestconfig.getoption("site"):
        shutil.copytree(built, out)
    else:
        build(out)
    return out


@pytest.fixture(autouse=True)
def _a_new_kernel():
    hqwidgets.set_language("en")
    kernel_shelf.common.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[-1] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(each for each in reasons if "BROWSER TESTS ARE SKIPPED" in each):
        terminalreporter.write_sep("!", reason.removeprefix("Skipped: "), red=True, bold=True)
