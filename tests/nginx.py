"""Renao behind a real nginx, set up as docs/host/hosting.md says, but for ports and paths."""

import os
import re
import ssl
import subprocess
from pathlib import Path

from tests.needs import need_nginx
from tests.proxied import PUBLIC_HOST, ProxiedSite
from tests.serving import Server, wait_until

GUIDE = (Path(__file__).parents[1] / "docs/host/hosting.md").read_text(encoding="utf-8")
SITE, TWO_UPSTREAMS = re.findall(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)
VARIABLES = dict(re.findall(r"^Environment=(\w+)=(.*)", GUIDE, re.MULTILINE))
# What a system's own nginx.conf would provide.
FRAME = """
daemon off; master_process off; pid {folder}/pid; events {{}}
http {{ access_log off; {temporary} {site} }}
"""


class NginxSite(ProxiedSite):
    """With a `database`, there are two servers, as in the guide's note on several machines."""

    def __init__(self, folder, database=None, path="/"):
        super().__init__(folder, VARIABLES["RENAO_PUBLIC_URL"] + path.removeprefix("/"))
        self._database, self._path = database, path

    def _open(self):
        nginx, openssl = need_nginx()
        self._certify(openssl)
        self._start(nginx)

    def _start(self, nginx):
        env = VARIABLES | {"RENAO_PUBLIC_URL": self.url, "RENAO_DATABASE": self._database or ""}
        self.servers = [
            self.enter_context(Server(self.folder, env=env))
            for _ in range(1 + bool(self._database))
        ]
        (self.folder / "nginx.conf").write_text(self._configuration())
        command = [nginx, "-e", "stderr", "-p", self.folder, "-c", self.folder / "nginx.conf"]
        process = self.enter_context(subprocess.Popen(command, env={"PATH": os.environ["PATH"]}))
        self.callback(process.terminate)
        wait_until(lambda: process.poll() is not None or (self.folder / "pid").exists(), "nginx")
        assert process.poll() is None

    def _configuration(self):
        site = re.sub(r"upstream .*?}\n", TWO_UPSTREAMS, SITE, count=1, flags=re.DOTALL)
        site, ports = site if self._database else SITE, iter(each.port for each in self.servers)
        site = re.sub(r"server [\d.]+:8642", lambda _: f"server 127.0.0.1:{next(ports)}", site)
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("location / ", f"location {self._path} ")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        return FRAME.format(
            folder=self.folder,
            temporary=" ".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds),
            site=site.replace("/etc/ssl/club", str(self.folder)),
        )

    def _certify(self, openssl):
        command = (
            f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={PUBLIC_HOST}"
        )
        command += f" -addext subjectAltName=DNS:{PUBLIC_HOST}"
        command += " -keyout privkey.pem -out fullchain.pem"
        subprocess.run(
            [openssl, *command.split()], cwd=self.folder, check=True, capture_output=True
        )
        self._tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
