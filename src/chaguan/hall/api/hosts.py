"""The `Host` header, which a client may fill with anything."""

import re
from contextlib import suppress
from ipaddress import IPv6Address

_HOST = re.compile(r"(?:[\w.-]{1,253}|\[(?P<ipv6>[\w:.]{2,45})\])(?::\d{1,5})?", re.ASCII)


def is_host(text: str) -> bool:
    """Whether this is a name or an address, with perhaps a port, and so fit to be repeated."""
    with suppress(ValueError):
        if found := _HOST.fullmatch(text):
            return found["ipv6"] is None or bool(IPv6Address(found["ipv6"]))
    return False
