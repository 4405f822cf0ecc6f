import asyncio
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest
from starlette.requests import HTTPConnection

from mexican_train.server.addresses import lan_addresses
from mexican_train.server.callers import caller_at
from mexican_train.server.settings import Settings
from mexican_train.service.links import OtherLinks


def plug_in(monkeypatch, adapters):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize("wifi", ["10.0.0.23", "192.168.178.23"])
@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.1"),
        ("Hyper-V Virtual Ethernet Adapter #2", "172.20.16.1"),
        ("TAP-Windows Adapter V9", "10.0.0.14"),
        ("bridge100", "192.168.64.1"),
        ("vnic0", "10.211.55.2"),
        ("docker0", "172.17.0.1"),
        ("wg0", "192.168.100.2"),
        ("a kind never heard of", "192.168.5.1"),
    ],
)
def test_the_wifi_comes_first_and_a_virtual_adapter_is_still_offered(monkeypatch, wifi, name, address):
    plug_in(monkeypatch, {name: address, "Intel(R) Wi-Fi 6 AX201 160MHz": wifi})
    assert lan_addresses() == [wifi, address]


def test_an_address_that_no_other_device_can_use_is_left_out(monkeypatch):
    plug_in(monkeypatch, {"lo": "127.0.0.1", "en1": "169.254.3.4", "en0": ("fe80::1", 0, 2)})
    assert lan_addresses() == []


def other_links(client):
    """The request is made up, so that no server has to listen beyond loopback."""
    app = SimpleNamespace(state=SimpleNamespace(settings=Settings(Path(), host="0.0.0.0"), service=None))
    headers = [(b"host", b"127.0.0.1:8642")]
    request = HTTPConnection(
        {"type": "http", "app": app, "path": "/", "headers": headers, "client": (client, 1)}
    )
    asked = OtherLinks(link="http://192.168.1.20:8642/table?id=a")
    return [each["link"] for each in asyncio.run(asked.answer(caller_at(request, None, "en")))["links"]]


def test_the_host_is_offered_a_link_at_each_other_address_and_a_guest_is_not(monkeypatch):
    plug_in(monkeypatch, {"en0": "192.168.1.20", "bridge100": "192.168.64.1"})
    assert other_links("127.0.0.1") == ["http://192.168.64.1:8642/table?id=a"]
    assert other_links("192.168.1.33") == []
