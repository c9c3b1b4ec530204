"""Linux network namespaces, which need no root and cannot outlive the process that made them."""

import os
import socket
import subprocess
import sys
from pathlib import Path

from tests.serving import wait_until

SEND_SOCKET = """import socket
socket.send_fds(socket.socket(fileno=0), [b"."], [socket.socket().detach()])"""


class Namespace:
    """It has no name, and is held open by a `cat` that ends when this process's pipe closes.

    Only those made `beside` one another, which share a user namespace, can be linked.
    """

    def __init__(self, path, beside=None):
        self._path = path
        unshare = beside.command("unshare") if beside else ["unshare", "--map-root-user"]
        self._holder = subprocess.Popen(
            [*unshare, "--net", "sh", "-c", "ip link set lo up && echo up && exec cat"],
            env={"PATH": path},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # so that it is still there for tidying up after Ctrl+C
        )
        self.pid = self._holder.pid
        assert self._holder.stdout.readline() == b"up\n", "could not make a network namespace"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._holder.kill()
        self._holder.communicate()

    def command(self, *words):
        """To run a program inside. It is killed when the thread that started it ends."""
        enter = ["nsenter", f"--target={self.pid}", "--user", "--net", "--preserve-credentials"]
        return [*enter, "setpriv", "--pdeathsig=KILL", *map(str, words)]

    def run(self, script):
        """Returns what the shell script printed."""
        command = self.command("sh", "-ec", script)
        return subprocess.check_output(command, env={"PATH": self._path}, text=True)

    def start(self, words, log, env=os.environ):
        with log.open("ab") as output:
            return subprocess.Popen(
                self.command(*words),
                cwd=Path(__file__).parents[2],
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    def listen(self, address, port):
        """A TCP socket for this process. It stays in the namespace in which it was made."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            command = self.command(sys.executable, "-IS", "-c", SEND_SOCKET)
            subprocess.run(command, stdin=theirs, check=True)
            _, [number], _, _ = socket.recv_fds(ours, 1, 1)
        listener = socket.socket(fileno=number)
        listener.set_inheritable(False)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen(socket.SOMAXCONN)
        return listener

    def wait_for_port(self, protocol, port, process, log):
        def is_open():
            assert process.poll() is None, f"it exited:\n{log.read_text()}"
            return self.run(f"ss --no-header --listening --numeric --{protocol} sport = {port}")

        wait_until(is_open, f"{protocol} port {port} to open")
