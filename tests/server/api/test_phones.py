"""Letting phones join, and invitations. Other loopback addresses stand in for networks."""

import socket
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from renao.server.transport import network
from renao.server.transport.listeners import Listeners
from tests.server.threaded_server import Browser, error_of
from tests.serving import NETWORK

SECOND_NETWORK = "127.0.0.3"


def invitation(server, code, page=None, via="", **headers):
    params = {"page": page or server.url}
    return server.http.get(
        f"{via}api/tables/{code}/invitation", params=params, headers=headers
    ).json()


def let_in(server, address=NETWORK):
    return server.http.post("api/network", json={"address": address})


def answers_on(server, address):
    try:
        return httpx.get(f"http://{address}:{server.port}/api/games", trust_env=False).is_success
    except httpx.ConnectError:
        return False


def test_there_is_no_invitation_until_phones_are_let_in_and_then_it_works(server):
    code, _ = server.open()
    before = invitation(server, code)
    assert (before["link"], before["can_open"]) == (None, True)
    assert not answers_on(server, NETWORK)
    assert let_in(server).status_code == let_in(server).status_code == 204
    after = invitation(server, code)
    assert after["link"] == f"http://{NETWORK}:{server.port}/?t={code}"
    assert answers_on(server, NETWORK)


def test_of_several_networks_only_the_one_chosen_is_opened(server, monkeypatch):
    monkeypatch.setenv("RENAO_NETWORKS", f"{NETWORK},{SECOND_NETWORK}")
    code, _ = server.open()
    offered = [each["address"] for each in invitation(server, code)["networks"]]
    assert offered == [NETWORK, SECOND_NETWORK]
    let_in(server, SECOND_NETWORK)
    assert SECOND_NETWORK in invitation(server, code)["link"]
    assert (answers_on(server, NETWORK), answers_on(server, SECOND_NETWORK)) == (False, True)
    let_in(server, NETWORK)
    assert NETWORK in invitation(server, code)["link"]


def test_leaving_the_network_withdraws_the_invitation(server, monkeypatch):
    code, _ = server.open()
    let_in(server)
    monkeypatch.setenv("RENAO_NETWORKS", "")
    assert (invitation(server, code)["link"], invitation(server, code)["networks"]) == (None, [])


def test_a_network_that_is_not_ours_or_will_not_open_gives_no_invitation(server):
    code, _ = server.open()
    assert error_of(let_in(server, SECOND_NETWORK)) == "server.no-such-network"
    with socket.create_server((NETWORK, server.port)):
        assert error_of(let_in(server)) == "server.port-busy"
    assert invitation(server, code)["link"] is None


@pytest.mark.parametrize(
    "page", ["http://localhost:{}/", "http://127.0.0.1:{}/?t=BCDFG#x", "http://[::1]:{}/index.html"]
)
def test_no_name_for_this_machine_is_given_as_an_invitation(server, page):
    code, _ = server.open()
    assert invitation(server, code, page.format(server.port))["link"] is None


def test_a_phone_can_pass_the_invitation_on(server):
    code, _ = server.open()
    let_in(server)
    phone = f"http://{NETWORK}:{server.port}/"
    offered = invitation(server, code, phone, phone, **{"Renao-Owner": ""})
    assert (offered["link"], offered["local"]) == (f"{phone}?t={code}", True)


@pytest.mark.parametrize("owner_at", ["127.0.0.1", NETWORK])
def test_the_switch_drops_phones_and_keeps_their_seats(server, owner_at):
    code, host = server.open()
    let_in(server)
    at = {"home": f"ws://{NETWORK}:{server.port}/"}
    phone = Browser(server.port, code, how=at).join("Bo")
    assert server.http.get("api/network").json() == {"can_stop": True, "reopened_for": []}

    server.http.delete(f"http://{owner_at}:{server.port}/api/network").raise_for_status()
    assert not answers_on(server, NETWORK)
    with pytest.raises(ConnectionClosed):
        phone.fresh()
    assert invitation(server, code)["link"] is None
    assert not server.http.get("api/network").json()["can_stop"]
    assert server.http.delete("api/network").status_code == 204
    assert len(host.fresh().table["players"]) == 2

    let_in(server).raise_for_status()
    back = Browser(server.port, code, phone.token, how=at)
    assert [player["name"] for player in back.table["players"] if player["mine"]] == ["Bo"]
    back.socket.close()


def test_behind_a_proxy_the_invitation_is_the_pages_own_address(server):
    code, _ = server.open()
    offered = invitation(server, code, "https://club.example/cards/?t=OLD#rules")
    assert (offered["link"], offered["local"]) == (f"https://club.example/cards/?t={code}", False)


def ranked(monkeypatch, listed):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in listed.items()
    ]
    monkeypatch.delenv("RENAO_NETWORKS")
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    return [each.interface for each in network.networks()]


def test_the_wifi_is_offered_before_virtual_networks_and_a_public_address_never(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth0": "10.0.0.7",
        "eth1": "169.254.3.4",
        "eth2": "93.184.216.34",
        "eth3": ("fe80::1", 0, 0),
        "wlan0": "192.168.1.7",
    }
    assert ranked(monkeypatch, listed) == ["wlan0", "eth0", "VirtualBox Host-Only", "docker0"]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("bridge100", "192.168.64.1"),
        ("vnic0", "10.211.55.2"),
        ("feth2837", "192.168.191.4"),
        ("ipsec0", "10.9.0.2"),
        ("ppp0", "192.168.42.10"),
        ("lxdbr0", "10.20.30.1"),
        ("Wintun Userspace Tunnel", "10.8.0.2"),
        ("WireGuard Tunnel", "192.168.9.2"),
        ("Fortinet SSL VPN Adapter", "10.212.134.200"),
        ("Meta", "198.18.0.1"),
        ("Mihomo", "198.19.255.1"),
        ("en1", "192.0.0.2"),
        ("mesh0", "100.101.102.103"),
    ],
)
@pytest.mark.parametrize("wifi", ["en0", "br0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_no_bridge_or_tunnel_outranks_the_wifi(monkeypatch, name, address, wifi):
    assert ranked(monkeypatch, {name: address, wifi: "172.20.10.2"}) == [wifi, name]


@pytest.fixture
def binds(monkeypatch):
    """What `Listeners` asks to listen on. It gets loopback whatever it asks for."""
    asked, real = [], socket.create_server

    def on_loopback(address, **how):
        asked.append((address[0], how["dualstack_ipv6"], real(("127.0.0.1", 0))))
        return asked[-1][2]

    monkeypatch.setattr(socket, "create_server", on_loopback)
    yield asked
    for *_, listener in asked:
        listener.close()


@pytest.mark.parametrize(
    ("typed", "bound", "ipv4_too"),
    [("", "127.0.0.1", False), ("[::1]", "::1", False), ("::", "::", True)],
)
def test_what_a_host_flag_listens_on(binds, tmp_path, typed, bound, ipv4_too):
    Listeners(typed, 0, tmp_path)
    ((address, both, listener),) = binds
    assert (address, both) == (bound, ipv4_too)
    assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY), "replies are not held back"
