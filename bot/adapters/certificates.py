"""Names a certificate that isn't trusted, which would otherwise pass for a bad connection."""

import logging
import ssl
from functools import lru_cache

import aiohttp

log = logging.getLogger(__name__)

UNTRUSTED = "this computer doesn't trust the server's certificate"


def is_untrusted(fault: BaseException) -> bool:
    return isinstance(fault.__cause__, ssl.SSLCertVerificationError)


def certificate_watch() -> aiohttp.TraceConfig:
    """For the session of a platform's client."""
    trace = aiohttp.TraceConfig()
    trace.on_request_exception.append(_failed)
    return trace


async def _failed(_: object, __: object, request: aiohttp.TraceRequestExceptionParams) -> None:
    if is_untrusted(request.exception):
        cause = request.exception.__cause__
        _warn(request.url.host, getattr(cause, "verify_message", "").rstrip("."))


@lru_cache(maxsize=32)  # Once, though the clients try again and again.
def _warn(host: str | None, reason: str) -> None:
    log.warning(
        "The connection works, but this computer doesn't trust the certificate of %s (%s). Check "
        "the computer's date, install the system's updates (on Linux, ca-certificates), and see "
        "whether an antivirus or a Wi-Fi sign-in page is in the way.",
        host,
        reason,
    )
