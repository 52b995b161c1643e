"""Links that are under way. A restart drops them, which costs only asking again."""

import secrets
from dataclasses import dataclass, field

from bot.host.clock import Clock
from bot.model.players import Player
from games.turns import Refusal

CODE_SECONDS = 600
MAX_OFFERS = 10_000
CODE_LENGTH = 8
LETTERS = "ACDEFHJKMNPRTUVWXY3479"  # None that can be taken for another.


@dataclass(frozen=True, slots=True)
class Address:
    """How a viewer names an account. A login is one person's, and a display name anybody's."""

    chat: str
    login: str


@dataclass(eq=False)
class Offer:
    first: Player
    wanted: Address | None  # Without it, the first account to type the code.
    until: float
    second: Player | None = None
    code: str = field(
        default_factory=lambda: "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
    )
    # Who has been warned, with the number that only their own warning shows. A stream is late, so
    # a plain yes could come before the overlay's warning.
    pins: dict[Player, str] = field(default_factory=dict)
    confirmed: set[Player] = field(default_factory=set)

    def warn(self, player: Player) -> str:
        return self.pins.setdefault(player, str(100 + secrets.randbelow(900)))

    def other(self, player: Player) -> Player:
        assert self.second
        return self.second if player == self.first else self.first


class Offers:
    """An account is in one at most."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: dict[tuple[int, Player], Offer] = {}

    def current(self, community: int) -> list[Offer]:
        now = self._clock.monotonic()
        return [o for (own, _), o in self._open.items() if own == community and o.until > now]

    def of(self, community: int, player: Player) -> Offer | None:
        offer = self._open.get((community, player))
        return offer if offer and offer.until > self._clock.monotonic() else None

    def make(self, community: int, first: Player, wanted: Address | None = None) -> Offer:
        self.drop(community, first)
        now = self._clock.monotonic()
        self._open = {key: offer for key, offer in self._open.items() if offer.until > now}
        if len(self._open) >= MAX_OFFERS:
            raise Refusal("link.busy")
        offer = self._open[community, first] = Offer(first, wanted, now + CODE_SECONDS)
        return offer

    def join(self, community: int, offer: Offer, second: Player) -> None:
        self.drop(community, second)
        offer.second, self._open[community, second] = second, offer

    def drop(self, community: int, player: Player) -> None:
        if offer := self._open.get((community, player)):
            for account in filter(None, (offer.first, offer.second)):
                if self._open.get((community, account)) is offer:
                    del self._open[community, account]
