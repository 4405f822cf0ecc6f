"""Where other devices can reach this machine."""

import ipaddress

import ifaddr
import segno

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "vethernet")


def lan_address() -> str | None:
    """This machine's likeliest address on the home network, found without opening a socket."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not _stays_on_this_machine(ip.ip)
    ]
    return min(found)[-1] if found else None


def qr_code(link: str) -> segno.QRCode:
    return segno.make_qr(link, error="m")


def qr_svg(link: str) -> str:
    svg = qr_code(link).svg_inline(scale=8, light="#fff", omitsize=True)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def qr_data_uri(link: str) -> str:
    return qr_code(link).svg_data_uri(scale=8, light="#fff")


def _stays_on_this_machine(text: str) -> bool:
    address = ipaddress.ip_address(text)
    return address.is_loopback or address.is_link_local
