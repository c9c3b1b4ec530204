"""Whatever a page tries to reach, it cannot leave the namespaces."""

import json
from pathlib import Path

from tests.peers.addresses import SERVERS


def ip(namespace, words):
    return json.loads(namespace.run(f"ip -json -details {words}"))


def test_there_is_no_way_out(internet):
    networks = internet.home, internet.away
    spaces = [internet.backbone, *(each for net in networks for each in (net.router, net.devices))]
    identities = {Path(f"/proc/{each.pid}/ns/net").readlink() for each in spaces}
    assert len(identities - {Path("/proc/self/ns/net").readlink()}) == len(spaces)

    # Whatever is up is loopback, or a cable with both ends in these namespaces.
    ends = []
    for space in spaces:
        links = [link for link in ip(space, "link show") if "UP" in link["flags"]]
        cables = [link for link in links if link["link_type"] != "loopback"]
        assert {cable["linkinfo"]["info_kind"] for cable in cables} == {"veth"}
        ends.append({cable["ifname"] for cable in cables})
    assert ends == [{"line1", "line2"}, {"wan", "lan"}, {"eth0"}, {"wan", "lan"}, {"eth0"}]

    def gateways(space):
        routes = ip(space, "route show table all")
        return [route["dst"] for route in routes if "gateway" in route]

    assert [gateways(space) for space in spaces] == [[], *[[SERVERS], ["default"]] * 2]
    assert internet.backbone.run("cat /proc/sys/net/ipv4/ip_forward") == "0\n"
