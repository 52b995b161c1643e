"""Who has a community's overlay. One thing is on it at a time, and the others wait."""

from collections import defaultdict
from collections.abc import Callable
from enum import IntEnum


class Claim(IntEnum):
    """The highest has the screen."""

    BREAK = 1  # Its card is shown whenever nothing else is.
    TABLE = 2  # A viewer's own, which a mod has put on.
    CROWD_GAME = 3
    EVENT = 4


class Screen:
    def __init__(self) -> None:
        self.lingers = 0.0  # Seconds for which what last let go of it can still be seen.
        self._claims: set[Claim] = set()
        self._listeners: defaultdict[Claim, list[Callable[[bool], None]]] = defaultdict(list)

    @property
    def holder(self) -> Claim | None:
        return max(self._claims, default=None)

    @property
    def has_event(self) -> bool:
        return self.holder is Claim.EVENT

    @property
    def in_break(self) -> bool:
        return Claim.BREAK in self._claims

    def is_claimed(self, claim: Claim) -> bool:
        """Even if that one has to wait."""
        return claim in self._claims

    def claim(self, claim: Claim) -> None:
        if claim not in self._claims:
            self._claims.add(claim)
            self._tell(claim)

    def release(self, claim: Claim, lingers: float = 0) -> None:
        if claim in self._claims:
            self._claims.remove(claim)
            self.lingers = lingers
            self._tell(claim)

    def on_change(self, claim: Claim, listener: Callable[[bool], None]) -> None:
        """Call `listener` with True when this claim is made, and with False when it is let go."""
        self._listeners[claim].append(listener)

    def _tell(self, claim: Claim) -> None:
        for listener in self._listeners[claim]:
            listener(claim in self._claims)
