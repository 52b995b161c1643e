"""Every wait of the Kick adapter, passed in so that tests can shorten them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KickTiming:
    """In seconds. The slowest way back from a cut or a stall adds up to less than 30."""

    request: float = 8  # For an answer from Kick's site, and for a new socket's greeting.
    idle: float = 10  # Before a quiet socket is asked for a sign of life.
    late: float = 3  # How late the server's own ping may be. It comes every 25.
    glance: float = 0.5  # Silence is counted in these, so that a freeze here isn't taken for it.
    goodbye: float = 1
    first_retry: float = 0.5
    last_retry: float = 8
    refused: float = 60  # Before a try that was turned down is repeated unchanged.
