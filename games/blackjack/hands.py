"""What cards count, and what a hand wins against the dealer's."""

from dataclasses import dataclass
from enum import StrEnum

from games.cards import ACE, Card

BEST = 21


def value(card: Card) -> int:
    """With an ace as 1."""
    return 1 if card.rank == ACE else min(card.rank, 10)


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...]
    doubled: bool = False

    @property
    def is_soft(self) -> bool:
        """Whether an ace counts 11."""
        values = [value(card) for card in self.cards]
        return 1 in values and sum(values) + 10 <= BEST

    @property
    def total(self) -> int:
        return sum(map(value, self.cards)) + 10 * self.is_soft

    @property
    def is_bust(self) -> bool:
        return self.total > BEST

    @property
    def is_two_card_21(self) -> bool:
        return len(self.cards) == 2 and self.total == BEST


class Verdict(StrEnum):
    NATURAL = "natural"
    WIN = "win"
    DEALER_BUST = "dealer_bust"
    PUSH = "push"
    BOTH_NATURAL = "both_natural"
    LOSS = "loss"
    BUST = "bust"
    DEALER_NATURAL = "dealer_natural"


_PAY = {
    Verdict.NATURAL: 1.5,
    Verdict.WIN: 1,
    Verdict.DEALER_BUST: 1,
    Verdict.PUSH: 0,
    Verdict.BOTH_NATURAL: 0,
    Verdict.LOSS: -1,
    Verdict.BUST: -1,
    Verdict.DEALER_NATURAL: -1,
}


@dataclass(frozen=True, slots=True)
class Showdown:
    """One of the ten hands, with every card face up. After a split the player has two `hands`."""

    number: int
    hands: tuple[Hand, ...]
    dealer: Hand

    @property
    def has_natural(self) -> bool:
        return self._is_natural or self.dealer.is_two_card_21

    @property
    def net(self) -> float:
        return sum(map(self.pay, self.hands))

    def pay(self, hand: Hand) -> float:
        return _PAY[self.verdict(hand)] * (2 if hand.doubled else 1)

    def verdict(self, hand: Hand) -> Verdict:
        if self.dealer.is_two_card_21:
            return Verdict.BOTH_NATURAL if self._is_natural else Verdict.DEALER_NATURAL
        if self._is_natural:
            return Verdict.NATURAL
        if hand.is_bust:
            return Verdict.BUST
        if self.dealer.is_bust:
            return Verdict.DEALER_BUST
        if hand.total == self.dealer.total:
            return Verdict.PUSH
        return Verdict.WIN if hand.total > self.dealer.total else Verdict.LOSS

    @property
    def _is_natural(self) -> bool:
        return len(self.hands) == 1 and self.hands[0].is_two_card_21
