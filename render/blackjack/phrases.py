"""A table in words, for chat and for alt text. Suits count for nothing, and are left out."""

from config.words import Words
from games.blackjack.game import HANDS, BlackjackView
from games.blackjack.hands import BEST, Hand, Showdown, Verdict


def signed(net: float, words: Words) -> str:
    return ("+" if net > 0 else "") + words.number(net)


def total(hand: Hand, words: Words) -> str:
    """Of a hand in play, where it matters that an ace can still drop to 1."""
    is_open = hand.is_soft and hand.total < BEST and not hand.doubled
    return words("blackjack.hand.soft", total=hand.total) if is_open else str(hand.total)


def result(showdown: Showdown, words: Words) -> str:
    number, first = showdown.number, showdown.hands[0]
    if showdown.has_natural:
        key = f"blackjack.result.{showdown.verdict(first)}"
        return words(key, number=number, cards=_cards(first), net=signed(showdown.net, words))
    results = ", ".join(_hand_result(showdown, hand, words) for hand in showdown.hands)
    key = "blackjack.result.dealer_bust" if showdown.dealer.is_bust else "blackjack.result.played"
    return words(key, number=number, results=results, dealer=_hand(showdown.dealer, words))


def progress(view: BlackjackView, words: Words) -> dict[str, object]:
    return {"number": view.number, "hands": HANDS, "net": signed(view.net, words)}


def standing(view: BlackjackView, words: Words) -> list[str]:
    """The cards on the table, or how the game ended."""
    if view.upcard is None:
        return [words(f"blackjack.end.{view.ending}", **progress(view, words))]
    status = words("blackjack.status", card=view.upcard.index, **progress(view, words))
    hand = _hand(view.hands[view.active], words, in_play=True)
    if len(view.hands) == 1:
        return [status, words("blackjack.holding", hand=hand)]
    other = _hand(view.hands[1 - view.active], words, in_play=not view.active)
    key = "blackjack.split.second" if view.active else "blackjack.split.first"
    return [status, words(key, hand=hand, other=other)]


def _hand_result(showdown: Showdown, hand: Hand, words: Words) -> str:
    verdict = showdown.verdict(hand)
    key = f"blackjack.result.{Verdict.WIN if verdict is Verdict.DEALER_BUST else verdict}"
    return words(key, hand=_hand(hand, words), net=signed(showdown.pay(hand), words))


def _hand(hand: Hand, words: Words, *, in_play: bool = False) -> str:
    count = total(hand, words) if in_play else hand.total
    text = words("blackjack.hand.cards", cards=_cards(hand), total=count)
    return words("blackjack.hand.doubled", hand=text) if hand.doubled else text


def _cards(hand: Hand) -> str:
    return "+".join(card.index for card in hand.cards)
