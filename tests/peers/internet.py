"""The servers, and the networks that are wired to them."""

import ssl
import subprocess
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.needs import need_namespaces
from tests.peers.addresses import SERVERS, SITE_ORIGIN, SITE_PORT
from tests.peers.namespace import Namespace
from tests.peers.network import Network
from tests.peers.services import Relay, Turn
from tests.site.static_host import StaticHost


class Internet:
    """`host` serves the folder `site`. `relay` and `turn` can be stopped and started.

    `home` and `away` are networks that reach those three, and each other only through `turn`.
    """

    def __init__(self, chromium, site):
        self._chromium, self._site = chromium, site
        self._path = need_namespaces()

    def __enter__(self):
        with ExitStack() as self._stack:
            self._folder = Path(self._stack.enter_context(TemporaryDirectory(prefix="renao-")))
            self.backbone = self._stack.enter_context(Namespace(self._path))
            self.backbone.run(f"""
                ip address add {SERVERS}/32 dev lo
                echo 0 > /proc/sys/net/ipv4/ip_forward
            """)
            certificate = self._make_certificate()
            self.host = self._stack.enter_context(self._make_host(certificate))
            self.relay = Relay(self.backbone, self._folder, certificate)
            self.turn = Turn(self.backbone, self._folder)
            for service in (self.relay, self.turn):
                self._stack.callback(service.stop)
                service.start()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @cached_property
    def home(self):
        return self._make_network(1)

    @cached_property
    def away(self):
        return self._make_network(2)

    def _make_network(self, number):
        router, devices = (
            self._stack.enter_context(Namespace(self._path, self.backbone)) for _ in range(2)
        )
        script = self._folder / f"chromium-{number}"
        return Network(number, self.backbone, router, devices, self._launch, script)

    def _launch(self, **how):
        return self._stack.enter_context(self._chromium.launch(**how))

    def _make_certificate(self):
        """With its key, in one file."""
        path = self._folder / "certificate.pem"
        request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256"
        command = [*request.split(), "-subj", "/CN=test", "-keyout", "-"]
        path.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
        return path

    def _make_host(self, certificate):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate)
        listener = tls.wrap_socket(
            self.backbone.listen(SERVERS, SITE_PORT),
            server_side=True,
            do_handshake_on_connect=False,  # or a silent connection would hold up the others
        )
        return StaticHost(self._site, listener, SITE_ORIGIN)
