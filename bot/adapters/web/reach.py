"""The address at which somebody else can open our pages, and from where."""

from dataclasses import dataclass
from enum import StrEnum
from ipaddress import IPv4Address, ip_address

import ifaddr
from aiohttp import web
from yarl import URL

from bot.adapters.web.origin_check import is_loopback

_HOME_NAMES = (".local", ".lan", ".internal", ".home.arpa")


class ReachKind(StrEnum):
    COMPUTER = "computer"
    NETWORK = "network"
    PUBLIC = "public"  # As far as its name says. Nothing here can try it from outside.
    FORWARDED = "forwarded"  # As in Docker: the address that others would use isn't known.


@dataclass(frozen=True)
class Reach:
    kind: ReachKind
    url: str  # Without a slash at the end.


def reach_of(request: web.Request, bound: str, public_url: str | None) -> Reach:
    """`request` is an admin's, and `bound` is what the server listens on."""
    url = URL(public_url) if public_url else request.url.origin()
    if not public_url and is_loopback(url.host or "") and not is_loopback(bound.strip("[]")):
        if not is_loopback(request.remote or ""):
            return Reach(ReachKind.FORWARDED, str(url))
        if bound == "0.0.0.0" and (ours := network_address()):  # noqa: S104
            url = url.with_host(ours)
    return Reach(_kind(url.host or ""), str(url).rstrip("/"))


def _kind(host: str) -> ReachKind:
    if is_loopback(host):
        return ReachKind.COMPUTER
    try:
        is_public = ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith(_HOME_NAMES)
    return ReachKind.PUBLIC if is_public else ReachKind.NETWORK


def network_address() -> str | None:
    """Home routers give out 192.168 or 10, and 172 is mostly a virtual machine's."""
    found = (
        IPv4Address(each.ip) for card in ifaddr.get_adapters() for each in card.ips if each.is_IPv4
    )
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return min(
        usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None
    )
