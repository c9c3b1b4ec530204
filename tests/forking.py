"""Starts a Python program by forking a process that has done its slow imports already.

Importing takes a server over a second, and the tests start hundreds of programs.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path

_FORKSERVER = multiprocessing.get_context("forkserver")
# Not `renao.cli`, which chooses its language as it is imported.
_FORKSERVER.set_forkserver_preload(
    ["renao.server.app", "renao.storage.opening", "psycopg", "rich.console", "segno", "typer"]
)


def _interpreter_settings(environment):
    return {name: value for name, value in environment.items() if name.startswith("PYTHON")}


_INHERITED = _interpreter_settings(os.environ)


def start(module, arguments, environment, stdin, stdout, stderr):
    """As `python -m module`, with its streams in files. Returns a `Popen`, or what passes for one.

    Variables that Python reads as it starts, such as `PYTHONIOENCODING`, get a new interpreter.
    """
    arguments, files = [*map(str, arguments)], (stdin, stdout, stderr)
    if _interpreter_settings(environment) == _interpreter_settings(os.environ) == _INHERITED:
        return _Forked(module, arguments, environment, files)
    root = str(Path(__file__).parents[1])  # a fork has it from pytest
    path = os.pathsep.join(filter(None, [environment.get("PYTHONPATH"), root]))
    with (
        Path(stdin).open("rb") as typed,
        Path(stdout).open("ab") as out,
        Path(stderr).open("ab") as err,
    ):
        command = [sys.executable, "-P", "-m", module, *arguments]
        environment = {"PYTHONIOENCODING": "utf-8"} | environment | {"PYTHONPATH": path}
        return subprocess.Popen(command, env=environment, stdin=typed, stdout=out, stderr=err)


class _Forked:
    def __init__(self, *how):
        self._process = _FORKSERVER.Process(target=_run, args=how)
        self._process.start()
        self.pid = self._process.pid
        self.kill = self._process.kill

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)
        return self.poll()


def _run(module, arguments, environment, files):
    os.environ.clear()
    os.environ.update(environment)
    for number, (path, mode) in enumerate(zip(files, "raa", strict=True)):
        with Path(path).open(mode) as file:
            os.dup2(file.fileno(), number)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout.reconfigure(encoding="utf-8", errors="strict", line_buffering=False)
    sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)
