"""Playing cards."""

from dataclasses import dataclass
from enum import StrEnum

JACK, QUEEN, KING, ACE = 11, 12, 13, 14


class Suit(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


@dataclass(frozen=True, slots=True)
class Card:
    rank: int  # 2 to 14: the ace is high.
    suit: Suit

    @property
    def index(self) -> str:
        """What is printed in the card's corner."""
        return "JQKA"[self.rank - JACK] if self.rank >= JACK else str(self.rank)


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(2, ACE + 1))
