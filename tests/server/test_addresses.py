import socket

import ifaddr
import pytest

from grimdeck.server.addresses import ServerAddress, read_public_url
from grimdeck.server.errors import ServeError
from tests.server.harness import receive, running_server


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Cards.Example.org/", "https://cards.example.org"),
        (" https://cards.example.org:443", "https://cards.example.org"),
        ("http://[::1]:8666", "http://[::1]:8666"),
        ("https://kärten.example", "https://xn--krten-gra.example"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_spells_an_origin(given, origin):
    assert read_public_url(given) == origin


@pytest.mark.parametrize(
    "given",
    [
        "",
        "cards.example",
        "ftp://a.example",
        "https://",
        "https://a.example/cards",
        "http://a:b@c",
        "http://a:x",
    ],
)
def test_a_bad_public_url_is_refused(given):
    with pytest.raises(ServeError, match="--public-url"):
        read_public_url(given)


def test_the_machines_addresses_come_from_its_interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.0.9", "wlan0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", None)
    assert ServerAddress("0.0.0.0", 8666).addresses() == [
        "http://192.168.1.20:8666",
        "http://172.17.0.1:8666",
    ]
    assert ServerAddress("192.168.1.20", 80).addresses() == ["http://192.168.1.20:80"]
    assert ServerAddress("127.0.0.1", 8666).addresses() == []


WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "WLAN")


@pytest.mark.parametrize(
    ("real", "other"),
    [
        *[(("wlp2s0",) * 2, (name,) * 2) for name in ("wg0", "podman0", "tailscale0", "lxdbr0", "mullvad")],
        (("br0",) * 2, ("docker0",) * 2),
        (WIFI, ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)")),
        (WIFI, ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2")),
        (WIFI, ("TAP-Windows Adapter V9", "Ethernet 3")),
    ],
)
def test_a_real_adapter_comes_before_a_virtual_one(monkeypatch, real, other):
    found = {"192.168.0.1": other, "172.20.10.2": real}
    adapters = [ifaddr.Adapter("", driver, [ifaddr.IP(ip, 24, name)]) for ip, (driver, name) in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert ServerAddress("0.0.0.0", 80).addresses() == ["http://172.20.10.2:80", "http://192.168.0.1:80"]


def test_a_public_url_is_told_to_clients_and_its_pages_may_open_sockets(database):
    with running_server(
        database, server_address=ServerAddress(public_url="https://cards.example.org")
    ) as server:
        told = server.http.get("/api/server").json()
        assert (told["addresses"], told["public"]) == (["https://cards.example.org"], True)
        with server.open_table("human", "human").open_socket(origin="https://cards.example.org") as socket:
            socket.send("{}")
            assert receive(socket)["seat"] is None
