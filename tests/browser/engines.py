"""Real WebKit and Firefox, through the system's own drivers. Nothing is downloaded or reported."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from hqwidgets.site.sources import ROOT

# Selenium only runs its manager for a driver that is not named, and these are in case it ever did.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def needed(browser, *names):
    """The first of the programs that is installed."""
    folders = [os.environ["PATH"], ROOT / ".tools/bin", *Path("/usr/lib").glob("*/webkit2gtk-*")]
    path = os.pathsep.join(map(str, folders))
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(
        f"NO {browser}: ITS BROWSER TESTS ARE SKIPPED. {names[0]} is missing; see docs/browsers.md."
    )


@contextmanager
def firefox(_home):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("FIREFOX", "firefox-esr", "firefox")
    options.add_argument("--headless")
    # With no names and no proxy, it can reach the test's server and none of its maker's.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(needed("FIREFOX", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = needed("WEBKIT", "MiniBrowser")
    options.add_argument("--automation")
    program = needed("WEBKIT", "WebKitWebDriver")
    command = [needed("WEBKIT", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {
                **os.environ,
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(home),
            }
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(program, env=env)
            ) as driver:
                yield driver
        finally:
            screen.terminate()
