"""The servers that run in a namespace: a Nostr relay, coturn, and Renao's own."""

import json
import sys

from tests.peers import addresses
from tests.serving import Server


class Service:
    """It comes back at the same address, and remembers nothing."""

    def __init__(self, namespace, log):
        self._namespace, self.log, self._process = namespace, log, None

    def stop(self):
        """As a power cut would, but that its connections are closed."""
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def restart(self, **how):
        self.stop()
        self.start(**how)

    def _start(self, words, protocol, port):
        if self._process is None:
            self._process = self._namespace.start(words, self.log)
            self._namespace.wait_for_port(protocol, port, self._process, self.log)


class Relay(Service):
    def __init__(self, namespace, folder, certificate):
        super().__init__(namespace, folder / "relay.log")
        self._certificate, self._transcript = certificate, folder / "relay.jsonl"
        self._transcript.touch()

    def start(self, events_per_minute=60):
        """The limit is for each connection, and by default is the relay's own."""
        module = [sys.executable, "-m", "tests.peers.relay_process"]
        words = [*module, self._certificate, self._transcript, events_per_minute]
        self._start(words, "tcp", addresses.RELAY_PORT)

    def seen(self):
        """Every message that it was sent, over every start, such as `["EVENT", {...}]`."""
        *whole, _ = self._transcript.read_bytes().split(b"\n")
        return [json.loads(line) for line in whole]


class Turn(Service):
    """coturn, which answers STUN too."""

    def __init__(self, namespace, folder):
        super().__init__(namespace, folder / "turn.log")

    def start(self):
        words = [
            *["turnserver", "-n", "--no-cli", "--no-tcp", "--no-tls", "--no-dtls"],
            *[f"--listening-ip={addresses.SERVERS}", f"--relay-ip={addresses.SERVERS}"],
            *[f"--listening-port={addresses.TURN_PORT}", "--relay-threads=1"],
            *["--lt-cred-mech", "--realm=test"],
            f"--user={addresses.TURN_USER}:{addresses.TURN_PASSWORD}",
            f"--userdb={self.log.with_suffix('.db')}",
            f"--pidfile={self.log.with_suffix('.pid')}",
            "--log-file=stdout",
            # It ends an allocation that sends to an address with no route.
            "--denied-peer-ip=192.168.0.0-192.168.255.255",
        ]
        self._start(words, "udp", addresses.TURN_PORT)


class ServerInside(Server):
    """On a namespace's loopback, where its browsers reach it and this process does not."""

    def __init__(self, namespace, *arguments, **how):
        super().__init__(*arguments, **how)
        self._namespace = namespace

    def _launch(self, module, arguments):
        words = [sys.executable, "-m", module, *arguments]
        return self._namespace.start(words, self._log, self._env)

    def _wait_for_an_answer(self):
        self._namespace.wait_for_port("tcp", self.port, self._process, self._log)
