"""Each way of installing Renao gives a command that works outside the checkout."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import venv
import zipfile
from contextlib import contextmanager, suppress

import httpx
import pytest
from uv import find_uv_bin

import renao
from hatch_build import has_node
from tests.needs import need_compiler
from tests.pages import ROOT
from tests.serving import wait_until

# All that a machine with no Node and no compiler has: git, and what it and pip call.
BARE_TOOLS = ("git", "sh", "uname")
PINS = "--constraint", ROOT / "constraints.txt"


class Machine:
    """A user's computer: an empty Python environment, with no Node and no compiler."""

    def __init__(self, home):
        self.home, self.bin = home, home / "venv/bin"
        venv.create(home / "venv", symlinks=True)
        self.environment = os.environ | {"RENAO_LANG": "en"}
        for name in ("PYTHONPATH", "RENAO_COMPILE"):
            self.environment.pop(name, None)
        for tool in BARE_TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.environment |= {"PATH": str(self.bin), "CC": "cc"}

    def run(self, program, *arguments):
        done = subprocess.run(
            [self.bin / program, *arguments],
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def install(self, source):
        """With uv, which takes a second over the libraries where pip takes fifteen."""
        python = ["--python", self.bin / "python"]
        return self.run(find_uv_bin(), "pip", "install", "--verbose", *python, *PINS, source)

    def install_with_pip(self, source):
        pip = [sys.executable, "-m", "pip", "--python", self.bin / "python"]
        return self.run(*pip, "install", "--verbose", "--no-compile", *PINS, source)

    @contextmanager
    def serving(self):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        command = [self.bin / "renao", "serve", "--no-browser", f"--port={port}", "--data=data"]
        with (
            subprocess.Popen(command, cwd=self.home, env=self.environment) as server,
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as browser,
        ):
            try:
                wait_until(lambda: answers(server, browser), "the server")
                yield browser
            finally:
                server.terminate()


def answers(server, browser):
    assert server.poll() is None, "the server stopped"
    with suppress(httpx.ConnectError):
        return browser.get("/")


def assert_works(machine, engine):
    assert f"({engine} engine)" in machine.run("renao", "--version")

    with (ROOT / "tests/data/dintao.jsonl").open("rb") as games:
        record = json.loads(next(games))["record"]
    (machine.home / "game.json").write_text(json.dumps(record))
    outcome = json.loads(machine.run("renao", "replay", "game.json", "--json"))
    assert outcome["scores"] == renao.replay(record).scores()
    assert "最終得分" in machine.run("renao", "replay", "game.json", "--lang", "zh-Hant")

    with machine.serving() as browser:
        page = browser.get("/").raise_for_status().text
        script = browser.get(re.search(r'<script[^>]* src="\./([^"]+)"', page)[1])
        assert "javascript" in script.raise_for_status().headers["content-type"]


def test_the_wheel_needs_only_python(dist, tmp_path):
    [wheel] = dist.glob("*-py3-none-any.whl")
    machine = Machine(tmp_path)
    machine.install(wheel)
    assert_works(machine, "uncompiled")


def test_the_sdist_needs_only_python(dist, tmp_path):
    [sdist] = dist.glob("*.tar.gz")
    machine = Machine(tmp_path)
    log = machine.install(sdist)
    assert "left uncompiled" in log
    assert not re.search(r"\bdeno\b", log)
    assert_works(machine, "uncompiled")


def test_a_git_url_needs_only_python_and_git(repository, tmp_path):
    machine = Machine(tmp_path)
    log = machine.install_with_pip(f"git+{repository.as_uri()}")
    assert "left uncompiled" in log
    assert "Collecting deno" in log
    assert_works(machine, "uncompiled")


def test_with_a_compiler_the_engine_is_compiled_and_the_checkout_untouched(tmp_path):
    """`make` built this wheel from the checkout with pip. Building it again would take minutes."""
    need_compiler()
    if not (ROOT / "build/wheel").exists():
        pytest.skip("needs the wheel: `make build/wheel`")
    [wheel] = ROOT.glob("build/wheel/*.whl")
    machine = Machine(tmp_path)
    machine.install(wheel)
    assert_works(machine, "compiled")
    assert ("Collecting deno" in (ROOT / "build/wheel.log").read_text()) != has_node()
    left = [*ROOT.glob("*.c"), *ROOT.glob("build/*.c"), *ROOT.glob("src/**/*.so")]
    assert left == []


def test_a_build_leaves_the_checkout_as_it_was(dist, repository):
    command = ["git", "status", "--porcelain", "--ignored", "--", ".", ":!*__pycache__*"]
    assert subprocess.check_output(command, cwd=repository) == b"!! src/renao/server/client/\n"


def test_the_wheel_has_every_source_file_and_a_fresh_client(dist, repository):
    [wheel] = dist.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if name.startswith("renao/")}
    client = {name for name in packed if name.startswith("renao/server/client/")}
    sources = {name for name in files_in(repository / "src") if "/server/client/" not in name}
    assert packed - client == sources
    assert "renao/server/client/stale.js" not in client
    assert "renao/server/client/assets/renao-brush-licence.txt" in client
    assert sum(name.endswith(".woff2") for name in client) == 1


def files_in(folder):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {file.as_posix() for file in files if not {".git", "__pycache__"} & {*file.parts}}
