"""The addresses at which this machine can be reached, found by listing its interfaces."""

import ipaddress
import os
import re

import ifaddr

from renao.server.protocol import NetworkInfo

# Containers, virtual machines and VPNs: a phone in the room is seldom on one of these.
_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|^u?tun|^tap|^wg|tailscale|^zt",
    re.IGNORECASE,
)


def networks() -> list[NetworkInfo]:
    """Private IPv4 addresses, the likeliest first. `RENAO_NETWORKS` lists them instead."""
    if (listed := os.environ.get("RENAO_NETWORKS")) is not None:
        return [NetworkInfo(address, "") for address in listed.replace(",", " ").split()]
    found = [
        NetworkInfo(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local_network(ip.ip)
    ]
    return sorted(
        found,
        key=lambda net: (bool(_VIRTUAL.search(net.interface)), not net.address.startswith("192.")),
    )


def _is_local_network(address: str) -> bool:
    ip = ipaddress.IPv4Address(address)
    return not (ip.is_global or ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def is_this_machine(host: str) -> bool:
    """Whether a name or address means "here" to whichever device uses it."""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2].lower() == "localhost"
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ip.ipv4_mapped or ip
    return ip.is_loopback or ip.is_unspecified


def url_for(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
