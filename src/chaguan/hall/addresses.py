"""The addresses at which other people can reach this hall."""

import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import psutil
import segno

from chaguan.hall.settings import Settings

_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun")


def lan_addresses() -> list[str]:
    """From the interfaces, the likeliest to be the home network first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(_VIRTUAL_INTERFACES), IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    ranked = sorted(found, key=lambda each: (each[0], not each[1].is_private, -int(each[1])))
    return [str(ip) for _, ip in ranked if not ip.is_loopback and not ip.is_link_local]


def only_here(host: str) -> bool:
    """Whether this name or number means "this machine" to whoever reads it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2].lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def qr_of(url: str) -> str:
    """A QR code, as an SVG image in a data URI."""
    return segno.make_qr(url, error="m").svg_data_uri(scale=8, border=2, light="#fff")


def shared_origin(settings: Settings, port: int, asked_at: str | None = None) -> str | None:
    """What an invitation starts with; ``None`` if no other machine can reach the hall.

    ``asked_at`` is the origin at which the inviter has the hall open, and may be anything.
    """
    for origin in settings.public_origin, asked_at:
        if origin and not only_here(urlsplit(origin).hostname or "localhost"):
            return origin
    if settings.listen_on in ("0.0.0.0", "::"):
        return next((origin_of(address, port) for address in lan_addresses()), None)
    return None if only_here(settings.listen_on) else origin_of(settings.listen_on, port)
