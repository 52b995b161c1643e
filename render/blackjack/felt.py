"""The table top, with the dealer's cards and the player's."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from config.words import Words
from games.blackjack.game import BlackjackView
from games.cards import DECK, Card
from render.art.canvas import Canvas, Rect
from render.art.cards import ASPECT, place_card
from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour
from render.blackjack import phrases

_CORNER = 0.25  # The part of a card's width that holds its rank and suit.
_SMALL_CARD, _DEALERS_CARD, _PLAYERS_CARD = 104, 120, 148
_SHADOW = 4
_LABEL = 52


@SPRITES.keep
def chip(size: int, colour: Colour) -> Image.Image:
    pen = Pen.blank(200, 200, size / 200).at(100, 100)
    pen.disc(0, 0, 99, colour)
    for notch in range(8):
        pen.at(0, 0, turn=45 * notch).slab((-14, -97, 14, -78), 3, Colour.PAPER)
    pen.disc(0, 0, 72, Colour.GOLD)
    pen.disc(0, 0, 68, colour)
    if size < 200:  # A large one carries a score.
        pen.star(44, 19, 5, Colour.PAPER)
    return pen.finish()


def cloth(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect.down(7), Colour.SHADOW, 64)
    canvas.panel(rect, Colour.AMBER, 64)
    canvas.panel(rect.inset(8, 8), Colour.JADE, 56, rim=Colour.NAVY)


def draw_felt(canvas: Canvas, rect: Rect, view: BlackjackView, words: Words) -> None:
    assert view.upcard
    dealer = Rect(rect.x + 24, rect.y + 22, rect.width - 48, 168)

    def bare_table() -> None:
        cloth(canvas, rect)
        for colour, x, y in ((Colour.BLUE, 160, 66), (Colour.RED, 96, 62), (Colour.NAVY, 124, 112)):
            canvas.place(chip(80, colour), (dealer.right - x, dealer.y + y), shadow=5)

    canvas.pixels.reuse((draw_felt, rect, canvas.mood), rect.inset(0, -7), bare_table)
    _spread(canvas, dealer, (view.upcard, None), _DEALERS_CARD)
    shows = words("blackjack.picture.shows", card=view.upcard.index)
    beside = dealer.part(0, 262).inset(0, (dealer.height - _LABEL) // 2)
    canvas.pill(shows, beside, 34, Colour.NAVY)

    row = Rect(dealer.x, dealer.bottom + 14, dealer.width, 210)
    seats = row.columns(len(view.hands), gap=20)
    for number, (seat, hand) in enumerate(zip(seats, view.hands, strict=True)):
        is_active = number == view.active
        if is_active and len(seats) > 1:
            canvas.panel(seat.inset(-4, -7), Colour.GOLD, 22)
        _spread(canvas, seat.inset(6), hand.cards, _PLAYERS_CARD)
        colours = (Colour.GOLD, Colour.NAVY) if is_active else (Colour.NAVY, Colour.PAPER)
        label = Rect(seat.centre[0] - 160, seat.bottom - 22, 320, _LABEL)
        canvas.panel(label.inset(-3, -3), Colour.NAVY, _LABEL)
        canvas.pill(_label(view, number, words), label, 38, *colours)


def draw_all_cards(canvas: Canvas) -> None:
    """So that they are kept."""
    for card, width in product(DECK, (_DEALERS_CARD, _PLAYERS_CARD)):
        place_card(canvas, card, width, (0, 0), shadow=_SHADOW)


def _label(view: BlackjackView, number: int, words: Words) -> str:
    hand = view.hands[number]
    total = str(hand.total) if number < view.active else phrases.total(hand, words)
    if hand.doubled:
        total = words("blackjack.picture.doubled", total=total)
    if hand.is_bust:
        total = words("blackjack.picture.bust", total=total)
    key = "total" if len(view.hands) == 1 else ("first", "second")[number]
    return words(f"blackjack.picture.{key}", total=total)


def _spread(canvas: Canvas, rect: Rect, cards: Sequence[Card | None], width: int) -> None:
    """Cards overlap as far as their corners allow. Any more go in two rows of smaller ones."""
    rows = [cards]
    if width * (1 + _CORNER * (len(cards) - 1)) > rect.width:
        half = (len(cards) + 1) // 2
        rows, width = [cards[:half], cards[half:]], _SMALL_CARD
    height = round(width * ASPECT)
    for down, row in enumerate(rows):
        step = min(width + 10, (rect.width - width) / (len(rows[0]) - 1))
        y = rect.y + height // 2 + down * (rect.height - height)
        for number, card in enumerate(row):
            x = rect.centre[0] + round((number - (len(rows[0]) - 1) / 2) * step)
            place_card(canvas, card, width, (x, y), shadow=_SHADOW)
