"""This machine's address on the local network. It is read from the system, and nothing is sent."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from pathlib import Path

LOOPBACK = "127.0.0.1"
_ASK_ADDRESS = 0x8915
"""Linux's SIOCGIFADDR."""
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "wg")


def local_address() -> str:
    """Empty if there is none. An address on the open internet is never chosen."""
    found = (IPv4Address(address) for address in _addresses())
    return next((str(a) for a in found if a.is_private and not (a.is_loopback or a.is_link_local)), "")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


if sys.platform == "linux":

    def _addresses() -> list[str]:
        """That of the default route comes first, and those of containers and tunnels are left out."""
        import fcntl

        routed, found = _default_interfaces(), []
        names = [name for _number, name in socket.if_nameindex() if not name.startswith(_VIRTUAL)]
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
            for name in sorted(names, key=lambda name: name not in routed):
                with suppress(OSError):
                    answer = fcntl.ioctl(asker, _ASK_ADDRESS, name.encode().ljust(40, b"\0"))
                    found.append(socket.inet_ntoa(answer[20:24]))
        return found

    def _default_interfaces() -> set[str]:
        try:
            routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()]
        except OSError:
            return set()
        return {route[0] for route in routes if route[1:2] == ["00000000"]}

else:

    def _addresses() -> list[str]:
        with suppress(OSError):
            return socket.gethostbyname_ex(socket.gethostname())[2]
        return []
