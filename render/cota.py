"""The screens of Ride the Cota."""

from collections.abc import Sequence
from functools import partial

from config.words import Words
from games.cards import ACE, JACK, KING, QUEEN, Card, Suit
from games.cota import QUESTIONS, CotaView, Guess
from games.turns import Ending
from render.alt import spoken
from render.art import emblems
from render.art.canvas import WIDTH, Align, Canvas, Mood, Rect, picture
from render.art.cards import place_card
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Name, Picture

_HEIGHT = 620  # The same for every screen, so that a message edited in place doesn't jump.
_BANNER = Rect.across(488, 104)
_SHOWPIECE = (
    Card(JACK, Suit.CLUBS),
    Card(QUEEN, Suit.DIAMONDS),
    Card(KING, Suit.HEARTS),
    Card(ACE, Suit.SPADES),
)


def welcome(words: Words) -> Picture:
    alt = words("picture.cota.alt.welcome", title=words("cota.title"))
    return picture("cota-welcome", partial(_welcome, words), alt)


def board(view: CotaView, player: Name, words: Words) -> Picture:
    """The screen that goes with the view: a question, a wrong answer, the win or the loss."""
    state = words(
        "picture.cota.alt.board",
        name=spoken(player),
        title=words("cota.title"),
        tries=view.tries,
        left=words("picture.cota.cards_left", count=view.cards_left),
    )
    if view.ending is Ending.WON:
        paint = partial(_win, view, player, words)
        return picture("cota-win", paint, words("cota.win"), _row_alt(view.row, words), state)
    if view.question is None:
        paint = partial(_loss, view, player, words)
        return picture("cota-lose", paint, words("cota.lose"), _turned_alt(view, words), state)
    asked = words(f"cota.question.{view.question.key}")
    if view.last and not view.last.is_right:
        paint = partial(_wrong, view, view.last, asked, player, words)
        alt = (words("cota.wrong"), _turned_alt(view, words), state, asked)
        return picture("cota-wrong", paint, *alt)
    paint = partial(_question, view, asked, player, words)
    return picture("cota-board", paint, state, _row_alt(view.row, words), asked)


def card_name(card: Card, words: Words) -> str:
    rank, suit = words(f"cota.rank.{card.index}"), words(f"cota.answer.{card.suit.value}")
    return words("cota.card", rank=rank, suit=suit)


def _row_alt(row: Sequence[Card], words: Words) -> str:
    if not row:
        return words("picture.cota.alt.face_down")
    return words("picture.cota.alt.face_up", cards=", ".join(card_name(c, words) for c in row))


def _turned_alt(view: CotaView, words: Words) -> str:
    if view.last is None or view.ending is Ending.LEFT:
        return ""
    return words("picture.cota.alt.turned", card=card_name(view.last.card, words))


def _welcome(words: Words) -> Canvas:
    canvas = Canvas(_HEIGHT, Mood.FESTIVE)
    canvas.headline(words("cota.title"), Rect.across(22, 130), 116)
    _fan(canvas, (None, *_SHOWPIECE, None), y=308, width=200, step=113)
    canvas.text(words("picture.cota.tagline"), Rect.across(536, 56), 42, Colour.TEAL, shadow=3)
    return canvas


def _question(view: CotaView, asked: str, player: Name, words: Words) -> Canvas:
    canvas = Canvas(_HEIGHT)
    _header(canvas, view, player, words)
    slots = Rect.across(128, 288).columns(len(QUESTIONS), gap=4)
    for number, (slot, question) in enumerate(zip(slots, QUESTIONS, strict=True)):
        card = view.row[number] if number < len(view.row) else None
        is_asked = question is view.question
        if is_asked:
            canvas.panel(slot, Colour.GOLD, 24)
        place_card(canvas, card, 194, slot.centre, shadow=0 if is_asked else 7)
        if is_asked:
            x, y = slot.centre
            canvas.pill("?", Rect(x - 52, y - 52, 104, 104), 84, Colour.GOLD, Colour.NAVY)
        colour = Colour.TEAL if card else Colour.GOLD if is_asked else Colour.MUTED
        step = words(f"picture.cota.step.{question.key}")
        canvas.text(step, Rect(slot.x, 426, slot.width, 44), 30, colour)
    _banner(canvas, _BANNER, asked)
    return canvas


def _wrong(view: CotaView, guess: Guess, asked: str, player: Name, words: Words) -> Canvas:
    canvas = Canvas(_HEIGHT, Mood.GRIM)
    _header(canvas, view, player, words)
    _turned(canvas, guess)
    _verdict(canvas, words("cota.wrong"), _explanation(guess, words))
    canvas.panel(_BANNER.down(7), Colour.SHADOW, 26)
    canvas.panel(_BANNER, Colour.RAISED, 26)
    canvas.text(words("picture.cota.next"), _BANNER.part(16, 188), 38)
    _banner(canvas, _BANNER.part(220, _BANNER.width - 220), asked)
    return canvas


def _loss(view: CotaView, player: Name, words: Words) -> Canvas:
    canvas = Canvas(_HEIGHT, Mood.GRIM)
    _header(canvas, view, player, words)
    guess = None if view.ending is Ending.LEFT else view.last
    if guess:
        _turned(canvas, guess)
    else:
        _fan(canvas, (None,) * 3, y=290, width=190, step=80, x=250)
    _verdict(canvas, words("cota.lose"), _explanation(guess, words) if guess else [])
    reason = words("picture.cota.ran_out" if guess else "picture.cota.left", tries=view.tries)
    canvas.panel(_BANNER, Colour.SHADOW, 26)
    canvas.text(reason, _BANNER.inset(24), 46)
    return canvas


def _win(view: CotaView, player: Name, words: Words) -> Canvas:
    canvas = Canvas(_HEIGHT, Mood.FESTIVE)
    emblems.confetti(canvas, Rect(0, 0, WIDTH, 448), clear=Rect(94, 20, 712, 160))
    canvas.headline(words("cota.win"), Rect.across(20, 160).inset(70), 70)
    _fan(canvas, view.row, y=334, width=184, step=204, tilt=4)
    banner = Rect.across(514, 82)
    canvas.panel(banner, Colour.PANEL, 41, rim=Colour.GOLD)
    canvas.place(emblems.crown(58), (banner.x + 56, banner.centre[1]))
    canvas.text(legible(player), banner.part(98, 356), 42, align=Align.LEFT)
    tries = words("picture.cota.won_in", count=view.tries)
    canvas.pill(tries, banner.part(-386, 386), 40, Colour.GOLD, Colour.NAVY)
    return canvas


def _header(canvas: Canvas, view: CotaView, player: Name, words: Words) -> None:
    title = Rect(32, 16, 440, 52)
    canvas.text(words("cota.title"), title, 46, Colour.GOLD, Align.LEFT, weight=Weight.BLACK)
    canvas.text(legible(player), Rect(32, 66, 440, 44), 34, align=Align.LEFT)
    pills = Rect.across(34, 58)
    tries = words("picture.cota.try", tries=view.tries)
    canvas.pill(tries, pills.part(-386, 140), 32, Colour.TEAL, Colour.NAVY)
    canvas.pill(words("picture.cota.cards_left", count=view.cards_left), pills.part(-234, 234), 32)


def _banner(canvas: Canvas, rect: Rect, asked: str) -> None:
    canvas.panel(rect.down(7), Colour.AMBER, 26)
    canvas.panel(rect, Colour.GOLD, 26)
    canvas.text(asked, rect.inset(26), 60, Colour.NAVY, weight=Weight.BLACK)


def _turned(canvas: Canvas, guess: Guess) -> None:
    """The card that was turned, large, on top of those that came before it."""
    x = 250 + 36 * len(guess.row)
    for behind, card in zip(range(len(guess.row), 0, -1), guess.row, strict=True):
        place_card(canvas, card, 168, (x - 44 - 68 * behind, 300), shadow=7)
    place_card(canvas, guess.card, 216, (x, 296), tilt=5, shadow=9)
    canvas.place(emblems.verdict(88, right=guess.is_right), (x + 106, 168))


def _explanation(guess: Guess, words: Words) -> list[tuple[str, Colour]]:
    said = words("picture.cota.said", answer=words(f"cota.answer.{guess.answer.value}"))
    lines = [(card_name(guess.card, words), Colour.PAPER), (said, Colour.MUTED)]
    return [*lines, (words("picture.cota.tie"), Colour.GOLD)] if guess.is_tie else lines


def _verdict(canvas: Canvas, headline: str, lines: Sequence[tuple[str, Colour]]) -> None:
    top = 226 - 25 * len(lines)
    canvas.headline(headline, Rect(520, top, 348, 130), 112, Colour.PINK)
    for row, (line, colour) in enumerate(lines):
        canvas.text(line, Rect(512, top + 134 + 50 * row, 364, 50), 38, colour)


def _fan(
    canvas: Canvas,
    cards: Sequence[Card | None],
    *,
    y: int,
    width: int,
    step: int,
    tilt: int = 8,
    x: int = WIDTH // 2,
) -> None:
    """Cards on an arc, each turned `tilt` degrees more than the one before."""
    offsets = [number - (len(cards) - 1) / 2 for number in range(len(cards))]
    # Backs go underneath.
    for offset, card in sorted(zip(offsets, cards, strict=True), key=lambda at: at[1] is not None):
        centre = (round(x + offset * step), round(y + offset**2 * step * tilt / 115))
        place_card(canvas, card, width, centre, tilt=round(offset * tilt), shadow=8)
