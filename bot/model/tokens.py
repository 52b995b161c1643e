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
    MOD = "mod"  # A mod's link: their part of the control page, and nothing else.


SHARED = (Access.CONTROL, Access.BRIDGE, Access.OVERLAY)  # A community has one of each.


def is_token(given: str, token: str) -> bool:
    """Takes the same time however much of it is right."""
    return bool(given) and secrets.compare_digest(given.encode(errors="replace"), token.encode())


@dataclass(frozen=True, repr=False)
class Tokens:
    """A community's three keys to the HTTP API."""

    control: str = field(default_factory=new_token)
    bridge: str = field(default_factory=new_token)
    overlay: str = field(default_factory=new_token)

    def access(self, token: str) -> Access | None:
        return next((each for each in SHARED if is_token(token, getattr(self, each))), None)


@dataclass(frozen=True)
class ModLink:
    """One mod's key to the control page."""

    id: str  # Never used again, so the audit log keeps two mods of one name apart.
    name: str
    made: float
    token: str = field(repr=False)
