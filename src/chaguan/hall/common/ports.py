"""Opening the port, before anything slow, so that a mistake shows at once."""

import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault

BACKLOG = 256
"""Connections yet to be accepted. Any further back would wait until their clients gave up."""
_UNSENT_MILLISECONDS = 60_000
_OPEN_FILES = 65_536


@contextmanager
def opening_port(host: str, port: int, flag: str) -> Iterator[None]:
    """Turn the system's refusal into advice."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ChaguanError(HostFault.PORT_TAKEN, port=port, flag=flag) from None
        detail = str(error.strerror or error).partition(" (")[0]
        raise ChaguanError(
            HostFault.CANNOT_LISTEN, host=host, port=port, flag=flag, detail=detail
        ) from None


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with opening_port(host, port, "--port"):
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    if sys.platform == "linux":
        # Or else a client that never reads again would keep its socket for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNSENT_MILLISECONDS)
    return listener


def allow_many_sockets() -> None:
    """The usual limit on open files is 1,024, which is 250 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
