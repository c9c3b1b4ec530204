"""A home's or a school's network: devices that reach each other, behind a router with NAT."""

import shlex
from functools import cached_property

from tests.browser.visitor import CHROMIUM_FLAGS, LAN_NAME
from tests.needs import need_quick_chromium
from tests.peers.addresses import SERVERS
from tests.peers.services import ServerInside
from tests.serving import wait_until

FLAGS = [
    *(flag for flag in CHROMIUM_FLAGS if not flag.startswith("--host-resolver-rules")),
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP *.test {SERVERS}",
    "--ignore-certificate-errors",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
]

# A new port for each destination, as on a mobile network, and nothing let in unasked.
FIREWALL = """
table ip router {
    chain nat { type nat hook postrouting priority srcnat; oif wan masquerade fully-random; }
    chain inward { type filter hook prerouting priority filter; iif wan ct state new drop; }
}
"""


class Network:
    """All its devices are contexts of one Chromium, at one address."""

    def __init__(self, number, backbone, router, devices, launch, script):
        self.router, self.devices = router, devices
        self._launch, self._script = launch, script
        wan, lan = f"203.0.113.{number * 2}", f"192.168.{number}"
        uplink = f"203.0.113.{number * 2 + 1}"
        router.run(f"""
            ip link add name wan type veth peer name line{number} netns {backbone.pid}
            ip link add name lan type veth peer name eth0 netns {devices.pid}
            ip address add {wan}/31 dev wan
            ip address add {lan}.1/24 dev lan
            ip link set wan up
            ip link set lan up
            ip route add {SERVERS} via {uplink}
            echo 1 > /proc/sys/net/ipv4/ip_forward
            nft '{FIREWALL}'
        """)
        backbone.run(f"ip address add {uplink}/31 dev line{number}; ip link set line{number} up")
        # Chromium offers only the address of the default route. It drops its requests when the
        # network changes, so no IPv6 address may appear later, and the link must be up already.
        devices.run(f"""
            ip address add {lan}.2/24 dev eth0
            [ ! -d /proc/sys/net/ipv6 ] || echo 1 > /proc/sys/net/ipv6/conf/eth0/disable_ipv6
            ip link set eth0 up
            ip route add default via {lan}.1
        """)
        wait_until(lambda: "state UP" in devices.run("ip link show eth0"), "the link")

    @cached_property
    def browser(self):
        return self._launch_with(self._script)

    @cached_property
    def idle_browser(self):
        """For a benchmark's crowd, whose phones would not take the host's processor."""
        return self._launch_with(self._script.with_suffix(".idle"), "chrt", "--idle", "0")

    def _launch_with(self, script, *prefix):
        command = shlex.join([*prefix, *self.devices.command(need_quick_chromium())])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        script.chmod(0o700)
        return self._launch(executable_path=script, args=FLAGS)

    def server(self, data_dir, *flags, **how):
        """A `tests.serving.Server` for this network's browser."""
        return ServerInside(self.devices, data_dir, *flags, **how)
