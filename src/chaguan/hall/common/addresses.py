"""The addresses at which other people can reach this hall."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address
from urllib.parse import urlsplit

import psutil
import segno

from chaguan.hall.common.settings import Settings

COOKIE_PATH = "chaguan.cookie_path"
"""A key of a request's scope: the part of the site that the visitor's cookie belongs to."""

EVERYWHERE = "0.0.0.0", "::"

_HOME_NETWORKS = [*map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"))]
_PROXIES = IPv4Network("198.18.0.0/15")  # Clash and its like make up addresses here
# Names as Linux and macOS abbreviate them, and as Windows spells them out.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|docker|lx[cd]|podman|ppp|tap|u?tun|vboxnet|veth|virbr|vnic|wg|zt)"
    r"|clash|tailscale|virtual|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|wi-?fi)", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """From the interfaces, the likeliest to be the home network first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    ranked = [ip for _, ip in sorted(found, key=lambda each: _drawbacks(*each))]
    return [str(ip) for ip in ranked if not (ip.is_loopback or ip.is_link_local or ip in _PROXIES)]


def _drawbacks(name: str, ip: IPv4Address) -> tuple[bool, ...]:
    """Reasons to think that this is not the home network, the strongest first."""
    is_virtual = bool(_VIRTUAL.search(name))
    is_the_router = ip.packed[-1] == 1  # as a host is to its virtual machines
    outside = [ip not in network for network in _HOME_NETWORKS]
    return is_virtual, is_the_router, all(outside), not _WIRELESS.match(name), *outside


def is_local(host: str) -> bool:
    """Whether this name or number means "this machine" to whoever reads it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2].lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_origin(settings: Settings, port: int) -> str:
    """The hall as its own machine reaches it."""
    return origin_of("127.0.0.1" if settings.listen_on in EVERYWHERE else settings.listen_on, port)


def qr_of(url: str) -> str:
    """A QR code, as an SVG image in a data URI."""
    # Any mask scans, and choosing the best of the eight would take most of the time.
    return segno.make_qr(url, error="m", mask=0).svg_data_uri(scale=8, border=2, light="#fff")


def shared_origin(settings: Settings, port: int, asked_at: str | None = None) -> str | None:
    """What an invitation starts with; ``None`` if no other machine can reach the hall.

    ``asked_at`` is the origin at which the inviter has the hall open, and may be anything.
    """
    for origin in settings.public_origin, asked_at:
        if origin and not is_local(urlsplit(origin).hostname or "localhost"):
            return origin + settings.public_path
    if settings.listen_on in EVERYWHERE:
        return next((origin_of(address, port) for address in lan_addresses()), None)
    return None if is_local(settings.listen_on) else origin_of(settings.listen_on, port)
