"""Programs that some tests need. Without one a test is skipped, which in CI is a failure."""

import os
import shutil
import sysconfig
from pathlib import Path

import pytest

from hatch_build import has_node

CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def need_chromium():
    """The path of the browser: `RENAO_CHROMIUM`, or else the system's."""
    chosen = os.environ.get("RENAO_CHROMIUM")
    for name in [chosen] if chosen else CHROMIUMS:
        if path := shutil.which(name):
            return path
    pytest.skip("needs Chromium: `apt install chromium`, or set RENAO_CHROMIUM to Chrome's path")


def need_node():
    if not has_node():
        pytest.skip("needs Node: install 22.12 or later, from nodejs.org")


def need_git():
    if not shutil.which("git"):
        pytest.skip("needs git: `apt install git`")


def need_compiler():
    if not (shutil.which("cc") and Path(sysconfig.get_path("include"), "Python.h").exists()):
        pytest.skip("needs a C compiler: `apt install build-essential python3-dev`")


def need_webkit():
    """The paths of WebKitGTK's WebDriver and of a display for it."""
    paths = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not all(paths):
        pytest.skip("needs WebKitGTK: `apt install webkit2gtk-driver xvfb`")
    return paths
