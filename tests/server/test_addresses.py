import ifaddr
import pytest

from mexican_train.server.addresses import lan_addresses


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
