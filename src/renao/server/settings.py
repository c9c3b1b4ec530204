"""What the person who runs a server may choose about it."""

import ipaddress
import re
from dataclasses import dataclass, field

from pydantic import AnyHttpUrl, ValidationError

from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.service.limits import Limits

MAX_URL_LENGTH = 300


@dataclass(frozen=True)
class PublicUrl:
    """Written as a browser writes it, so that it can be compared with what one sends."""

    origin: str
    host: str
    path: str  # ends in "/"

    def __str__(self) -> str:
        return self.origin + self.path


@dataclass(frozen=True)
class Settings:
    public_url: PublicUrl | None = None
    trusted_proxies: list[str] = field(default_factory=list)  # networks
    keep_days: int = 0
    limits: Limits = field(default_factory=Limits)
    owner_key: str | None = field(default=None, repr=False)  # without one, nobody is the owner


def read_public_url(typed: str) -> PublicUrl:
    bad = RenaoError(message("server.bad-public-url"))  # unquoted, as it may hold a password
    try:
        url = AnyHttpUrl(typed.strip())
    except ValidationError:
        raise bad from None
    if url.username or url.password or url.query or url.fragment or len(str(url)) > MAX_URL_LENGTH:
        raise bad
    port = "" if (url.scheme, url.port) in (("http", 80), ("https", 443)) else f":{url.port}"
    host, path = url.host or "", url.path or ""
    if "//" in path:  # as when compose.yaml is given a whole address for a domain name
        raise RenaoError(message("server.doubled-slash"))
    return PublicUrl(f"{url.scheme}://{host}{port}", host, path.rstrip("/") + "/")


def read_proxies(typed: str) -> list[str]:
    networks = []
    for each in re.findall(r"[^,\s]+", typed):
        try:
            network = ipaddress.ip_network(each, strict=False)
        except ValueError:
            raise RenaoError(message("server.bad-proxy", address=excerpt(each))) from None
        networks.append(str(network))
        if network.version == 4:  # and as a socket for both families writes it
            networks.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return networks
