"""What viewers do for a stream besides chatting. Some of it can set off an event."""

from dataclasses import dataclass

from bot.model.players import Player


@dataclass(frozen=True, slots=True)
class Raid:
    viewers: int
    supporter: Player | None = None  # Here and below, None if the platform names nobody.


@dataclass(frozen=True, slots=True)
class Sub:
    supporter: Player | None = None


@dataclass(frozen=True, slots=True)
class GiftedSubs:
    count: int  # Given at once by one viewer.
    supporter: Player | None = None


@dataclass(frozen=True, slots=True)
class Tip:
    amount: int  # In the platform's own unit, or 0 if no number should be shown.
    supporter: Player | None = None


@dataclass(frozen=True, slots=True)
class Redemption:
    """Of the platform's own points. Read-only chat knows only its id."""

    title: str
    id: str = ""
    supporter: Player | None = None


Support = Raid | Sub | GiftedSubs | Tip | Redemption
