"""The flags of `serve --share`. Nothing here listens or connects."""

import os
from types import SimpleNamespace

import ifaddr
import pytest

from lonetable.cli.app import run
from lonetable.server.sharing import Sharing, host_key, read_host, read_public_url


def test_only_sharing_leaves_loopback():
    assert [read_host(None, shares) for shares in (False, True)] == ["127.0.0.1", "0.0.0.0"]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--host 0.0.0.0", "--share"),
        ("--public-url https://table.test", "--share"),
        ("--share --host table.test", "IP address"),
        *(
            (f"--share --public-url {url}", "no path")
            for url in ("table.test", "https://a.test/x", "http://a:b", "http://[")
        ),
    ],
)
def test_a_bad_flag_is_named_before_anything_listens(flags, named, capsys):
    assert (run(["serve", "--lang", "en", *flags.split()]), named in capsys.readouterr().err) == (2, True)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [("https://Table.Test:443/", "https://table.test"), ("http://стол.test:81", "http://xn--k1afie.test:81")],
)
def test_a_public_address_is_written_as_a_browser_writes_it(typed, origin):
    assert read_public_url(typed, shares=True) == origin


def test_addresses_come_from_the_interfaces_with_the_home_network_first(monkeypatch):
    ips = [ifaddr.IP(ip, 24, "") for ip in ("127.0.0.1", "172.17.0.1", "169.254.3.3", "10.0.0.2", "192.168.1.5")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=[*ips, ifaddr.IP(("::1", 0, 0), 64, "")])])
    assert Sharing("", "0.0.0.0", 1).addresses() == [
        f"http://{ip}:1" for ip in ("192.168.1.5", "10.0.0.2", "172.17.0.1")
    ]
    assert Sharing("", "::1", 1).addresses() == ["http://[::1]:1"]


def test_the_hosts_key_is_kept_private_and_a_damaged_one_is_replaced(tmp_path):
    key, file = host_key(tmp_path), tmp_path / "host.key"
    assert host_key(tmp_path) == key
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    file.write_bytes(b"")
    assert (len(host_key(tmp_path)), host_key(tmp_path) != key) == (len(key), True)
