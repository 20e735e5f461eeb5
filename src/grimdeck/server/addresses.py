"""The addresses at which this server can be reached."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from grimdeck.server.errors import ServeError

# Bridges, containers and tunnels, which a phone on the same network is least likely to reach.
VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cali|cni|docker|flannel|lx[cd]|podman|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|tunnel|virtual|vpn|wintun|wireguard|wsl",
    re.IGNORECASE,
)
REAL_ADAPTER = re.compile(r"^(en|eth|wl)|ethernet|wi-?fi|wireless", re.IGNORECASE)
# Home routers hand out the first, and larger networks the second. Containers favour 172.16.0.0/12.
USUAL_NETWORKS = (ipaddress.ip_network("192.168.0.0/16"), ipaddress.ip_network("10.0.0.0/8"))


@dataclass(frozen=True)
class ServerAddress:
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


LOOPBACK = ServerAddress()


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
    """The one that a phone is likeliest to reach comes first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            if address.version == version and not address.is_link_local:
                names = (adapter.nice_name, entry.nice_name)  # On Windows, the driver's and the connection's.
                virtual = any(map(VIRTUAL_ADAPTER.search, names))
                unknown = virtual or not any(map(REAL_ADAPTER.search, names))
                unusual = [address not in network for network in USUAL_NETWORKS]
                found.append((virtual, unknown, unusual, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]
