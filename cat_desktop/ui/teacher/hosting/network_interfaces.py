"""Discovery of this computer's addresses from the operating system, without network traffic."""

import socket
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK_ADDRESS = "127.0.0.1"
_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
# Virtual machine, container and VPN adapters often report their type as Ethernet.
_VIRTUAL_ADAPTER_KEYWORDS = (
    "virtual",
    "vethernet",
    "vmware",
    "vmnet",
    "vbox",
    "virbr",
    "docker",
    "br-",
    "vpn",
)


class InterfaceAddress(NamedTuple):
    """An IPv4 address and the display name of its network adapter."""

    address: str
    adapter_name: str


def get_local_addresses() -> list[InterfaceAddress]:
    """Return the addresses of the active adapters, the most likely classroom network first."""
    ranked_addresses = []
    for adapter in QNetworkInterface.allInterfaces():
        flags, name = adapter.flags(), adapter.humanReadableName()
        if _Flag.IsUp not in flags or _Flag.IsRunning not in flags or _Flag.IsLoopBack in flags:
            continue
        is_ethernet_or_wifi = adapter.type() in (_Type.Ethernet, _Type.Wifi)
        for address_entry in adapter.addressEntries():
            if address_entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                address = InterfaceAddress(address_entry.ip().toString(), name)
                ranked_addresses.append(
                    (compute_address_rank(address, is_ethernet_or_wifi), address)
                )
    return [address for _, address in sorted(ranked_addresses, key=lambda pair: pair[0])]


def compute_address_rank(address: InterfaceAddress, is_ethernet_or_wifi: bool) -> tuple[bool, ...]:
    """Return a sort key that prefers physical adapters, then routable and private addresses."""
    is_virtual = any(
        keyword in address.adapter_name.casefold() for keyword in _VIRTUAL_ADAPTER_KEYWORDS
    )
    ip_address = IPv4Address(address.address)
    return (
        is_virtual or not is_ethernet_or_wifi,
        ip_address.is_link_local,
        not ip_address.is_private,
    )


def get_host_names() -> tuple[str, ...]:
    """Return this computer's host names, which often still resolve after its address changes."""
    name = socket.gethostname()
    return (name,) if "." in name else (name, f"{name}.local")
