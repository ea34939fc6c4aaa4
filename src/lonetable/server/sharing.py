"""How the table is reached: from this machine alone, or by friends too, and then its host needs a key."""

import os
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr

from lonetable.common.errors import BadOption, LonetableError
from lonetable.common.files import why
from lonetable.table.players import new_token

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
KEY_FILE = "host.key"
SHORTEST_KEY = 32
USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Sharing:
    key: str
    host: str  # the address that is listened on
    port: int
    public_url: str | None = None

    def addresses(self) -> list[str]:
        """List where friends may find the table, the likeliest first."""
        if self.public_url:
            return [self.public_url]
        hosts = own_addresses() if ip_address(self.host).is_unspecified else [self.host]
        return [url_of(host, self.port) for host in hosts or [LOOPBACK]]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def host_link(address: str, key: str) -> str:
    """Make the host's link. The key stands after the #, which a browser sends to no server, so no proxy can log it."""
    return f"{address}/#/host/{key}"


def own_addresses() -> list[str]:
    """List this machine's addresses. Home networks are mostly 192.168, and 172 is mostly a bridge for containers."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    useful = [each for each in found if not each.is_loopback and not each.is_link_local]
    return [str(each) for each in sorted(useful, key=lambda ip: (ip.packed[0] != 192, ip.packed[0] == 172, ip))]


def read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Parse an IP address. Names are never looked up, since that would ask the network."""
    try:
        return ip_address(LOOPBACK if text == "localhost" else text.strip("[]"))
    except ValueError:
        return None


def read_host(text: str | None, shares: bool) -> str:
    if text is None:
        return EVERYWHERE if shares else LOOPBACK
    address = read_address(text)
    if address is None:
        raise BadOption("bad-host", host=text)
    if not shares and str(address) not in (LOOPBACK, "::1"):
        raise BadOption("needs-share", flag=f"--host {text}")
    return str(address)


def read_public_url(text: str | None, shares: bool) -> str | None:
    """Check `--public-url`, and return it as a browser writes it in Origin."""
    if text is None:
        return None
    if not shares:
        raise BadOption("needs-share", flag="--public-url")
    try:
        url = urlsplit(text.strip())
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise BadOption("bad-public-url", url=text) from None
    has_more = url.path.strip("/") or url.query or url.fragment or url.username
    if url.scheme not in USUAL_PORTS or not name or " " in name or has_more:
        raise BadOption("bad-public-url", url=text)
    name = f"[{name}]" if ":" in name else name
    return f"{url.scheme}://{name}" + ("" if port in (None, USUAL_PORTS[url.scheme]) else f":{port}")


def host_key(folder: Path) -> str:
    """Read or create the host's key. It is kept between runs, so that the host's browser stays the host's."""
    file = folder / KEY_FILE
    try:
        key = file.read_bytes().strip() if file.exists() else b""
        if len(key) < SHORTEST_KEY or not key.replace(b"-", b"").replace(b"_", b"").isalnum():
            key = new_token().encode()
            with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as stream:
                stream.write(key)
    except OSError as error:
        raise LonetableError("cannot-write", file=str(file), why=why(error)) from None
    return key.decode()
