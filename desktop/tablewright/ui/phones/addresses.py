"""This machine's addresses on local networks, from the system's list. Nothing is sent."""

from ipaddress import ip_address

from PySide6.QtNetwork import QNetworkInterface

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType


def local_addresses() -> list[tuple[str, str]]:
    """Each IPv4 address and its network's name, with the likeliest to reach a phone first."""
    found = []
    for interface in QNetworkInterface.allInterfaces():
        flags, name = interface.flags(), interface.humanReadableName()
        if flags & _Flag.IsRunning and not flags & (_Flag.IsLoopBack | _Flag.IsPointToPoint):
            for entry in interface.addressEntries():
                address = entry.ip().toString()
                if "." in address and ":" not in address:
                    found.append((_rank(address, interface.type() == _Type.Wifi), address, name))
    return [(address, name) for _, address, name in sorted(found)]


def _rank(address: str, wireless: bool) -> tuple[bool, ...]:
    """Home routers hand out 192.168; the bridges of containers and virtual machines use 172."""
    parsed = ip_address(address)
    unlikely = parsed.is_link_local or not parsed.is_private
    return unlikely, not wireless, not address.startswith("192.168."), address.startswith("172.")
