"""Which of a machine's addresses friends are told."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from chaguan.hall.common.addresses import lan_addresses


def ranked(monkeypatch, interfaces):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    return lan_addresses()


@pytest.mark.parametrize(
    "other",
    [
        ("Ethernet 2", "192.168.56.1"),  # VirtualBox, on Windows
        ("VMware Network Adapter VMnet8", "192.168.137.2"),
        ("vEthernet (WSL)", "172.29.0.1"),
        ("bridge100", "192.168.64.1"),
        ("docker0", "172.17.0.1"),
        ("wg0", "192.168.200.2"),
        ("home", "100.101.102.103"),
    ],
    ids=lambda other: other[0],
)
@pytest.mark.parametrize(
    "home", [("WLAN", "192.168.1.5"), ("en0", "10.0.0.7"), ("以太网", "172.20.10.2")]
)
def test_the_home_network_comes_before_a_virtual_one(monkeypatch, home, other):
    assert ranked(monkeypatch, [other, home]) == [home[1], other[1]]


def test_addresses_that_no_friend_can_open_are_left_out(monkeypatch):
    useless = [("Meta", "198.18.0.1"), ("lo", "127.0.0.1"), ("eth1", "169.254.3.4")]
    assert ranked(monkeypatch, [*useless, ("unplugged", "192.168.1.9")]) == []
