"""Programs that some tests need. Without one a test is skipped, which in CI is a failure."""

import importlib.util
import os
import shutil
import subprocess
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


def need_quick_chromium():
    """Its headless shell, if it is here. That opens a page sooner, but has no settings."""
    shell = "RENAO_CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return shell or need_chromium()


def need_node():
    if not has_node():
        pytest.skip("needs Node: install 22.12 or later, from nodejs.org")


def need_git():
    if not shutil.which("git"):
        pytest.skip("needs git: `apt install git`")


def need_compiler():
    if not (shutil.which("cc") and Path(sysconfig.get_path("include"), "Python.h").exists()):
        pytest.skip("needs a C compiler: `apt install build-essential python3-dev`")


def need_nginx():
    """The paths of nginx, and of OpenSSL to make it a certificate."""
    paths = shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), shutil.which("openssl")
    if not all(paths):
        pytest.skip("needs nginx: `apt install nginx-light openssl`")
    return paths


def need_namespaces():
    """And the programs that run in them. Returns a `PATH` that has those."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/sbin"])
    programs = "unshare", "nsenter", "setpriv", "ip", "nft", "turnserver", "openssl"
    if not all(shutil.which(name, path=path) for name in programs):
        pytest.skip("needs Linux, and `apt install coturn iproute2 nftables openssl`")
    trial = ["unshare", "--map-root-user", "--net", "ip", "link", "set", "lo", "up"]
    if refusal := subprocess.run(trial, env={"PATH": path}, capture_output=True, text=True).stderr:
        pytest.skip(f"needs user namespaces, which this machine refuses: {refusal}")
    return path


def need_caddy():
    if path := shutil.which("caddy"):
        return path
    pytest.skip("needs Caddy: `apt install caddy`")


def need_webkit():
    """The paths of WebKitGTK's WebDriver and of a display for it."""
    paths = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not all(paths):
        pytest.skip("needs WebKitGTK: `apt install webkit2gtk-driver xvfb`")
    return paths


def need_postgres():
    """The folder of PostgreSQL's programs, which Debian keeps off the `PATH`."""
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if initdb is None or importlib.util.find_spec("psycopg") is None:
        pytest.skip('needs PostgreSQL: `apt install postgresql` and `pip install ".[postgres]"`')
    return Path(initdb).resolve().parent


def need_newest_python():
    """The path of `RENAO_NEWEST_PYTHON`, which `.ci/run` installs and sets."""
    if path := shutil.which(os.environ.get("RENAO_NEWEST_PYTHON", "")):
        return path
    pytest.skip("needs the newest Python: get it from python.org, and set RENAO_NEWEST_PYTHON")


def need_wine():
    if not (shutil.which("wine") and shutil.which("wineserver")):
        pytest.skip("needs Wine: `apt install wine wine64`")
