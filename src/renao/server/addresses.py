"""What counts as one address, for the limits."""

import ipaddress


def address_of(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(ip, ipaddress.IPv4Address):
        return str(ip)
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
