"""A community's keys to the web server."""

import secrets
from dataclasses import dataclass, field
from enum import StrEnum


def new_token() -> str:
    return secrets.token_hex(20)


class Access(StrEnum):
    CONTROL = "control"  # Everything.
    BRIDGE = "bridge"  # Chat as a viewer, and reading.
    OVERLAY = "overlay"  # The overlay's own feed.


@dataclass(frozen=True, repr=False)
class Tokens:
    """A community's three keys to the HTTP API."""

    control: str = field(default_factory=new_token)
    bridge: str = field(default_factory=new_token)
    overlay: str = field(default_factory=new_token)

    def access(self, token: str) -> Access | None:
        given = token.encode(errors="replace")
        for access in Access:
            if given and secrets.compare_digest(given, getattr(self, access).encode()):
                return access
        return None
