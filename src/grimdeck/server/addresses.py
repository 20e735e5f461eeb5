"""Where this server is found."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from grimdeck.server.errors import ServeError

# Bridges and tunnels, which a phone on the same network is least likely to reach.
VIRTUAL_INTERFACES = ("br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet")


@dataclass(frozen=True)
class Whereabouts:
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    port: int = 0
    public_url: str | None = None

    def addresses(self) -> list[str]:
        """Where other machines may find it. They are read from the interfaces: no connection is opened."""
        listening = ipaddress.ip_address(self.host)
        hosts = _interface_addresses(listening.version) if listening.is_unspecified else [self.host]
        return [url_of(host, self.port) for host in hosts if not is_loopback(host)]

    def is_own_page(self, origin: str | None, host_header: str | None) -> bool:
        """Whether a socket was opened by one of our pages, or by a program, which sends no origin."""
        if origin is None:
            return True
        own = (self.public_url, f"http://{host_header}".lower(), f"https://{host_header}".lower())
        return origin.lower() in own


def read_public_url(text: str) -> str:
    """The origin that `--public-url` names, spelt as a browser spells it."""
    try:
        url = urlsplit(text.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        sound = url.scheme in ("http", "https") and host and "@" not in url.netloc and " " not in host
    except ValueError:
        sound = False
    if not sound:
        raise ServeError("--public-url is an address such as https://cards.example.org, with no user name.")
    if url.path.strip("/") or url.query or url.fragment:
        raise ServeError("--public-url cannot have a path: grimdeck must be at the root of its address.")
    usual = port in (None, 80 if url.scheme == "http" else 443)
    return f"{url.scheme}://{_bracketed(host)}{'' if usual else f':{port}'}"


def url_of(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _interface_addresses(version: int) -> list[str]:
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            if address.version == version and not address.is_link_local:
                virtual = adapter.nice_name.lower().startswith(VIRTUAL_INTERFACES)
                found.append((virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]
