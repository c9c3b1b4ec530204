"""Renao behind a real proxy with TLS, on loopback, and the ways for a test to visit it."""

import contextlib
import socket

import httpx

from tests.serving import WAIT_SECONDS

PUBLIC_HOST = "cards.club.example"


class ProxiedSite(contextlib.ExitStack):
    def __init__(self, folder, public_url):
        super().__init__()
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = public_url.replace(PUBLIC_HOST, f"{PUBLIC_HOST}:{self.port}")
        self.origin = f"https://{PUBLIC_HOST}:{self.port}"

    def __enter__(self):
        try:
            self._open()
        except BaseException:
            self.close()
            raise
        return self

    def _open(self):
        """Starts `servers` and the proxy, and sets `_tls` to a context that trusts it."""
        raise NotImplementedError

    def http(self, address="127.0.0.1"):
        """As from a page of the site's, but with no name to look up."""
        client = httpx.Client(
            base_url=self.url.replace(PUBLIC_HOST, "127.0.0.1"),
            headers={"host": f"{PUBLIC_HOST}:{self.port}", "origin": self.origin},
            transport=httpx.HTTPTransport(verify=self._tls, local_address=address),
            event_hooks={
                "request": [lambda sent: sent.extensions.update(sni_hostname=PUBLIC_HOST)]
            },
            timeout=WAIT_SECONDS,
            trust_env=False,
        )
        return self.enter_context(client)

    def socket_options(self):
        """For `open_socket`, likewise."""
        line = socket.create_connection(("127.0.0.1", self.port))
        self.callback(line.close)
        home = self.url.replace("https", "wss")
        return {"home": home, "sock": line, "ssl": self._tls, "origin": self.origin}
