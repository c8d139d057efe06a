"""Where a table listens, and the link that leads there."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

# If the first is taken, the game tries the next.
PORTS = range(6432, 6442)
_PRIVATE = [IPv4Network(each) for each in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]
# Qt reports these as Ethernet.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|vmnet|vbox|tun|tap|utun|wg|zt|bridge|podman|cni)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx|mullvad|warp",
    re.IGNORECASE,
)
_VIRTUALBOX = "192.168.56.1"


class Obstacle(Enum):
    NO_NETWORK = auto()
    PORT_IN_USE = auto()
    CANNOT_LISTEN = auto()


class Adapter(NamedTuple):
    name: str
    address: str
    wireless: bool = False

    @property
    def loopback(self) -> bool:
        return ip_address(self.address).is_loopback


class Endpoint(NamedTuple):
    address: str
    port: int

    @property
    def loopback(self) -> bool:
        return self.address.startswith("127.")

    def __str__(self) -> str:
        return f"[{self.address}]:{self.port}" if ":" in self.address else "{}:{}".format(*self)


def read_endpoint(text: str) -> Endpoint:
    """Reads ADDRESS:PORT. Raises ValueError with the cause."""
    address, _, port = text.strip().rpartition(":")
    if not (address and port.isdecimal() and int(port) < 2**16):
        raise ValueError(f"{text!r} is not ADDRESS:PORT, with a port from 0 to 65535")
    address = "127.0.0.1" if address.lower() == "localhost" else address.strip("[]")
    return Endpoint(str(ip_address(address)), int(port))


def ranked(adapters: Iterable[Adapter]) -> list[Adapter]:
    """The private and loopback IPv4 addresses, the likeliest to reach a tablet first."""

    def usable(adapter: Adapter) -> bool:
        address = ip_address(adapter.address)
        private = any(address in network for network in _PRIVATE)
        return isinstance(address, IPv4Address) and (private or address.is_loopback)

    def rank(adapter: Adapter) -> tuple[bool, ...]:
        virtual = bool(_VIRTUAL.search(adapter.name)) or adapter.address == _VIRTUALBOX
        # Home routers give out these, and virtual networks mostly take the other ranges.
        homely = adapter.address.startswith("192.168.")
        return adapter.loopback, virtual, not adapter.wireless, not homely

    return sorted(filter(usable, adapters), key=rank)


def link(endpoint: Endpoint, key: str) -> str:
    return f"http://{endpoint}/{key}"
