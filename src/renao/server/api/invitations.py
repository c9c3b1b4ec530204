"""Invitations that can work from another device."""

from urllib.parse import urlsplit

from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.protocol import Invitation
from renao.server.settings import MAX_URL_LENGTH
from renao.server.transport.listeners import Listeners
from renao.server.transport.network import is_this_machine, networks, url_for
from renao.service.links import home_of


def _host_of(url: str) -> str:
    try:
        parts = urlsplit(url[:MAX_URL_LENGTH])
        if parts.scheme in ("http", "https") and parts.hostname and len(url) <= MAX_URL_LENGTH:
            return parts.hostname
    except ValueError:
        pass
    raise RenaoError(message("server.bad-page", page=excerpt(url)))


def _is_here(host: str) -> bool:
    host = host.removeprefix("::ffff:")  # how a socket for both families writes IPv4
    return is_this_machine(host) and host not in [net.address for net in networks()]


def _home_for_others(listeners: Listeners, page: str) -> str | None:
    """The home page's address as another device can reach it, if one can."""
    host, public = _host_of(page), listeners.settings.public_url
    if public is not None:
        return str(public)
    if not _is_here(host):
        return home_of(page)
    return next((url_for(address, listeners.port) for address in listeners.addresses()), None)


def invitation(listeners: Listeners, page: str, ending: str, is_owner: bool) -> Invitation:
    """For `Service.invite`."""
    host, addresses = _host_of(page), listeners.addresses()
    public, home = listeners.settings.public_url, _home_for_others(listeners, page)
    return Invitation(
        link=home and home + ending,
        local=public is None and (_is_here(host) or host in addresses),
        can_open=is_owner,
        networks=networks() if is_owner else [],
    )
