"""What has been settled: the last hand with its cards, and what each of the ten counted."""

from collections.abc import Sequence

from PIL import Image

from config.words import Words
from games.blackjack.game import HANDS, BlackjackView
from games.blackjack.hands import Hand, Showdown
from games.cards import Card, Suit
from render.art.canvas import Align, Canvas, Rect
from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.suits import pip, suit_colour
from render.art.theme import Colour
from render.blackjack.phrases import signed
from render.fonts import Weight

RECAP_HEIGHT = 140
_NAME, _TILE, _GAP = 92, 46, 14


def figure(net: float, words: Words) -> str:
    return signed(net, words).replace("-", "−")


def tone(net: float) -> Colour:
    return Colour.TEAL if net > 0 else Colour.PINK if net < 0 else Colour.SILVER


def draw_strip(canvas: Canvas, rect: Rect, view: BlackjackView, words: Words) -> None:
    for number, cell in enumerate(rect.inset(1).columns(HANDS, gap=10)):
        if number < len(view.nets):
            net = view.nets[number]
            text, fill, ink = figure(net, words), tone(net), Colour.NAVY
            canvas.panel(cell, fill, 14)
        else:
            is_now = number == len(view.nets) and not view.ending
            text, ink = str(number + 1), Colour.GOLD if is_now else Colour.MUTED
            canvas.panel(cell, Colour.PANEL, 14, Colour.GOLD if is_now else None)
        canvas.text(text, cell.inset(4), 32, ink, weight=Weight.BLACK)


def draw_recap(canvas: Canvas, rect: Rect, settled: Sequence[Showdown], words: Words) -> None:
    """Before the first hand is settled, the house rules take its place."""
    head = Rect(rect.x + 20, rect.y + 4, rect.width - 40, 54)
    if not settled:
        canvas.panel(rect, Colour.PANEL, 22)
        canvas.text(words("blackjack.picture.pays"), head.down(14), 42, Colour.CREAM)
        canvas.text(words("blackjack.picture.stands"), head.down(64), 34, Colour.MUTED)
        return
    first, *naturals = settled
    canvas.panel(rect, Colour.PANEL, 22, rim=tone(first.net))
    line = words(
        "blackjack.picture.last",
        number=first.number,
        verdict=_verdict(first, words),
        net=figure(first.net, words),
    )
    room = head.part(0, 410) if naturals else head
    canvas.text(line, room, 40, tone(first.net), Align.LEFT, weight=Weight.BLACK)
    if naturals:
        net = sum(showdown.net for showdown in naturals)
        key = "blackjack.picture.then_several" if naturals[1:] else "blackjack.picture.then"
        line = words(
            key, verdict=_verdict(naturals[0], words), count=len(naturals), net=figure(net, words)
        )
        canvas.pill(line, head.part(-392, 400).inset(0, 6).down(3), 30, tone(net), Colour.NAVY)
    _hands(canvas, Rect(head.x, head.bottom + 4, head.width, 68), first, words)


def _verdict(showdown: Showdown, words: Words) -> str:
    key = "split" if showdown.hands[1:] else showdown.verdict(showdown.hands[0])
    return words(f"blackjack.picture.verdict.{key}")


def _hands(canvas: Canvas, rect: Rect, showdown: Showdown, words: Words) -> None:
    you, dealer = words("blackjack.picture.you"), words("blackjack.picture.dealer")
    seats = [(you, hand, tone(showdown.pay(hand))) for hand in showdown.hands]
    seats.append((dealer, showdown.dealer, Colour.PAPER))
    room = rect.width - len(seats) * (_NAME + _GAP) + _GAP
    tiles = [len(hand.cards) for _, hand, _ in seats]
    while sum(tiles) * _TILE > room:
        tiles[tiles.index(max(tiles))] -= 1
    gap = _GAP + min(60, (room - sum(tiles) * _TILE) // (len(seats) - 1))
    x = 0
    for (name, hand, colour), count in zip(seats, tiles, strict=True):
        label = Rect(rect.x + x, rect.y - 2, _NAME - 6, 28)
        canvas.text(name, label, 26, Colour.MUTED)
        total = str(hand.total)
        if hand.doubled:
            total = words("blackjack.picture.doubled", total=total)
        under = Rect(label.x, label.bottom, label.width, 42)
        canvas.text(total, under, 40, colour, weight=Weight.BLACK)
        for number, card in enumerate(_last_cards(hand, count)):
            _tile(canvas, rect.part(x + _NAME + number * _TILE, _TILE - 4), card)
        x += _NAME + count * _TILE + gap


def _last_cards(hand: Hand, count: int) -> Sequence[Card | None]:
    """None stands for the earlier cards that there is no room for."""
    return hand.cards if len(hand.cards) <= count else (None, *hand.cards[1 - count :])


def _tile(canvas: Canvas, rect: Rect, card: Card | None) -> None:
    """A card that is all corner: a real one this small couldn't be read on a phone."""
    canvas.panel(rect, Colour.PAPER if card else Colour.RAISED, 7)
    if card is None:
        canvas.text("···", rect, 32)
        return
    rank = Rect(rect.x + 1, rect.y + 2, rect.width - 2, 36)
    canvas.text(card.index, rank, 34, suit_colour(card.suit), weight=Weight.BLACK)
    canvas.place(_pip(card.suit), (rect.centre[0], rect.bottom - 17))


@SPRITES.keep
def _pip(suit: Suit) -> Image.Image:
    pen = Pen.blank(28, 28, 1).at(14, 14)
    pip(pen, suit, 23)
    return pen.finish()
