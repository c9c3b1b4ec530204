"""Renao behind a real Caddy, with the project's Caddyfile, but for addresses and certificates."""

import re
import ssl
import subprocess

from tests.needs import need_caddy
from tests.pages import ROOT
from tests.proxied import PUBLIC_HOST, ProxiedSite
from tests.serving import Server, wait_until

COMPOSE, DOCKERFILE = ((ROOT / name).read_text() for name in ("compose.yaml", "Dockerfile"))
COMPOSED_URL = re.sub(
    r"\${RENAO_DOMAIN.*}", "{}", re.search(r"RENAO_PUBLIC_URL: (.*)", COMPOSE)[1]
)  # with a gap for the domain
UPSTREAM = "renao:" + re.search(r"RENAO_PORT=(\d+)", DOCKERFILE)[1]
# Caddy is its own certificate authority, which only the test trusts.
ON_LOOPBACK = """{{
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port {port}
"""


class CaddySite(ProxiedSite):
    def __init__(self, folder):
        super().__init__(folder, COMPOSED_URL.format(PUBLIC_HOST))
        self.log = folder / "caddy.log"

    def _open(self):
        caddy = need_caddy()
        # Loopback stands for compose.yaml's private networks, which may hold visitors too.
        env = {"RENAO_PUBLIC_URL": self.url, "RENAO_TRUSTED_PROXIES": "127.0.0.0/8"}
        self.servers = [self.enter_context(Server(self.folder, env=env))]
        (self.folder / "Caddyfile").write_text(self._configuration())
        process = subprocess.Popen(
            [caddy, "run"],
            cwd=self.folder,
            env={"RENAO_DOMAIN": PUBLIC_HOST, "HOME": self.folder, "XDG_DATA_HOME": self.folder},
            stderr=self.enter_context(self.log.open("w")),
        )
        self.enter_context(process)
        self.callback(process.terminate)
        wait_until(lambda: process.poll() is not None or self._has_certificate(), "Caddy")
        assert process.poll() is None, self.log.read_text()

    def _configuration(self):
        text = (ROOT / "Caddyfile").read_text()
        assert text.startswith("{\n")
        assert f"reverse_proxy {UPSTREAM} " in text
        text = text.replace(UPSTREAM, f"127.0.0.1:{self.servers[0].port}")
        return ON_LOOPBACK.format(port=self.port) + text.removeprefix("{\n")

    def _has_certificate(self):
        try:
            root = self.folder / "caddy/pki/authorities/local/root.crt"
            self._tls = ssl.create_default_context(cafile=root)
            line = self.socket_options()["sock"]
            self._tls.wrap_socket(line, server_hostname=PUBLIC_HOST).close()
        except OSError:
            return False
        return True
