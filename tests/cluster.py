"""A real Dask scheduler and worker processes, on loopback."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(ExitStack):
    """Its processes run in `folder`, and end with it."""

    def __init__(self, folder):
        super().__init__()
        self._folder, note = folder, folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", note)
        while not (note.exists() and note.read_text().rstrip().endswith("}")):
            assert self.scheduler.poll() is None, "the scheduler did not start"
            time.sleep(0.05)
        self.address = json.loads(note.read_text())["address"]

    def add_worker(self, threads=1):
        """With no nanny, so that the process is the worker and nothing restarts it."""
        return self._start("worker", self.address, "--no-nanny", "--nthreads", str(threads))

    def _start(self, kind, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{kind}", *arguments, *_LOOPBACK]
        process = self.enter_context(subprocess.Popen(command, cwd=self._folder, **_QUIET))
        self.callback(process.kill)
        return process
