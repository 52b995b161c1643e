"""Keeps other web sites out: checks `Host` and `Origin`, and sets the security headers."""

import socket
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.adapters.web.errors import Rejection, shown

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_DEFAULT_PORTS = {"http": 80, "https": 443}
_LOADER = ("/overlay/ready", "http://absolute")  # OBS's local file, asking whether we are up.


class OriginCheck:
    """A site can reach this server by pointing its own name here, so only known names get in.

    Ports are not compared with ours, because Docker and proxies map them.
    """

    def __init__(self, bound: str, public_url: Callable[[], str | None]) -> None:
        self._public_url = public_url
        self._on_network = not is_loopback(bound)
        self._names = {bound.lower()}
        if self._on_network:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine}.local", "host.docker.internal"}

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get(hdrs.HOST, "")
        if not (self._knows(host) or _is_where_it_came(request, host)):
            raise Rejection(
                403,
                f"Chatcade doesn't answer to the host name {shown(host)}. "
                "To use that name, set public_url in config.toml.",
            )
        origin = request.headers.get(hdrs.ORIGIN)
        acts = request.method not in (hdrs.METH_GET, hdrs.METH_HEAD)
        is_api = request.path.startswith(("/api/", "/control/"))
        guarded = acts or is_api or hdrs.UPGRADE in request.headers
        if (request.path, origin) == _LOADER:
            guarded = False
        if guarded and origin is not None and not self._is_ours(origin, host):
            raise Rejection(403, f"Pages from the origin {shown(origin)} may not use Chatcade.")
        return await handler(request)

    @property
    def _public(self) -> tuple[str, int] | None:
        return _site(url) if (url := self._public_url()) else None

    def _knows(self, host: str) -> bool:
        site = _site(f"http://{host}")
        if site is None or any(mark in host for mark in "/@?#"):
            return False
        name = site[0]
        if (public := self._public) and name == public[0]:
            return True
        # No site can own a bare address, so a phone on the network may use any of ours.
        return name in self._names or is_loopback(name) or (self._on_network and _is_ip(name))

    def _is_ours(self, origin: str, host: str) -> bool:
        site = _site(origin)
        scheme = origin.partition(":")[0]  # Behind a proxy, ours is not the one the page sees.
        return site is not None and site in (self._public, _site(f"{scheme}://{host}"))


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    """A route's own value wins."""
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers[hdrs.SERVER] = "Chatcade"


def _is_where_it_came(request: web.Request, host: str) -> bool:
    """The bare address that took the request, as when the page has let the home network in."""
    ours = request.transport.get_extra_info("sockname") if request.transport else None
    return ours is not None and host == f"{ours[0]}:{ours[1]}"


def _site(url: str) -> tuple[str, int] | None:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in _DEFAULT_PORTS:
            return parts.hostname.removesuffix("."), parts.port or _DEFAULT_PORTS[parts.scheme]
    except ValueError:
        return None
    return None


def _is_ip(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def is_loopback(name: str) -> bool:
    return ip_address(name).is_loopback if _is_ip(name) else name.lower() == "localhost"
