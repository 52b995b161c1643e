"""Every wait of the YouTube adapter. Most of them decide how long a day's quota lasts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class YouTubeTiming:
    """In seconds."""

    request: float = 10
    silence: float = 20  # YouTube ends a healthy stream of pages after about 10.
    glance: float = 0.25  # Between looks at whether a game needs chat, which cost nothing.
    reopen: float = 2  # The least from one stream of pages to the next.
    first_retry: float = 1
    last_retry: float = 15
    idle: float = 20  # Between reads while no game needs chat.
    horizon: float = 4 * 3600  # They slow down so that what is left would last this long,
    slowest: float = 120  # but no further than this.
    stale: float = 300  # After a longer gap, what was said meanwhile is history.
    look: float = 25  # Between looks for a stream, while one is likely.
    likely: float = 30 * 60  # It is, for this long after a start or after the last one.
    slow_look: float = 300
    search: float = 15 * 60  # Google allows 100 searches a day.
    used_up: float = 30 * 60  # Between tries once the quota is, in case Google has raised it.
