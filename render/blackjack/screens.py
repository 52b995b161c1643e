"""The welcome, the table and the end."""

from functools import partial

from config.words import Words
from games.blackjack.game import HANDS, BlackjackView
from games.cards import ACE, JACK, Card, Suit
from games.turns import Ending
from render.alt import spoken
from render.art import emblems
from render.art.canvas import WIDTH, Align, Canvas, Mood, Rect, picture
from render.art.cards import place_card
from render.art.theme import Colour
from render.blackjack import phrases
from render.blackjack.felt import chip, cloth, draw_felt
from render.blackjack.tally import RECAP_HEIGHT, draw_recap, draw_strip, figure, tone
from render.fonts import Weight, legible
from render.picture import Name, Picture

_HEIGHT = 820  # The same all through a game, so that a message edited in place doesn't jump.
_STRIP = Rect.across(750, 52)
_MOODS = {Ending.WON: Mood.FESTIVE, Ending.FINISHED: Mood.CALM}


def welcome(words: Words) -> Picture:
    alt = words("blackjack.picture.alt.welcome", title=words("blackjack.title"))
    return picture("blackjack-welcome", partial(_welcome, words), alt)


def board(view: BlackjackView, player: Name, words: Words) -> Picture:
    name, paint = ("blackjack-end", _end) if view.ending else ("blackjack-table", _table)
    return picture(
        name,
        partial(paint, view, player, words),
        words("blackjack.picture.alt.table", name=spoken(player), title=words("blackjack.title")),
        *(phrases.result(showdown, words) for showdown in view.settled),
        *phrases.standing(view, words),
    )


def _welcome(words: Words) -> Canvas:
    canvas = Canvas(620, Mood.FESTIVE)
    canvas.headline(words("blackjack.title"), Rect.across(14, 136), 120)
    cloth(canvas, Rect.across(206, 290))
    for colour, size, centre in (
        (Colour.BLUE, 116, (122, 310)),
        (Colour.RED, 132, (184, 396)),
        (Colour.NAVY, 116, (780, 396)),
        (Colour.PINK, 132, (722, 312)),
    ):
        canvas.place(chip(size, colour), centre, shadow=7)
    place_card(canvas, Card(JACK, Suit.HEARTS), 220, (378, 344), tilt=-10, shadow=9)
    place_card(canvas, Card(ACE, Suit.SPADES), 220, (524, 344), tilt=10, shadow=9)
    tagline = words("blackjack.picture.tagline")
    canvas.text(tagline, Rect.across(540, 56), 42, Colour.TEAL, shadow=3)
    return canvas


def _table(view: BlackjackView, player: Name, words: Words) -> Canvas:
    canvas = Canvas(_HEIGHT)
    title = Rect(32, 12, 400, 52)
    canvas.text(words("blackjack.title"), title, 46, Colour.GOLD, Align.LEFT, weight=Weight.BLACK)
    canvas.text(legible(player), Rect(32, 62, 400, 44), 34, align=Align.LEFT)
    pills = Rect.across(30, 58)
    hand = words("blackjack.picture.hand", number=view.number, hands=HANDS)
    canvas.pill(hand, pills.part(-430, 240), 32)
    net = words("blackjack.picture.net", net=figure(view.net, words))
    canvas.pill(net, pills.part(-178, 178), 34, tone(view.net), Colour.NAVY)
    draw_recap(canvas, Rect.across(116, RECAP_HEIGHT), view.settled, words)
    draw_felt(canvas, Rect.across(268, 462), view, words)
    draw_strip(canvas, _STRIP, view, words)
    return canvas


def _end(view: BlackjackView, player: Name, words: Words) -> Canvas:
    assert view.ending
    mood = _MOODS.get(view.ending, Mood.GRIM)
    canvas = Canvas(_HEIGHT, mood)
    if view.ending is Ending.WON:
        emblems.confetti(canvas, Rect(0, 0, WIDTH, 490), clear=Rect(44, 30, 812, 110))
    headline = words(f"blackjack.picture.end.{view.ending}")
    colour = Colour.PINK if mood is Mood.GRIM else Colour.GOLD
    canvas.headline(headline, Rect.across(24, 120).inset(24), 92, colour)
    recap = Rect.across(594, RECAP_HEIGHT)
    if view.ending is Ending.LEFT:
        for side in (-1, 1):
            place_card(canvas, None, 200, (WIDTH // 2 + 66 * side, 318), tilt=10 * side, shadow=9)
        canvas.panel(recap, Colour.SHADOW, 22)
        canvas.text(words("blackjack.picture.unranked"), recap.inset(24), 44)
    else:
        _score(canvas, view.net, (WIDTH // 2, 318), words)
        draw_recap(canvas, recap, view.settled, words)
    banner = Rect.across(504, 72).inset(170)
    canvas.panel(banner, Colour.PANEL, 36, rim=colour)
    canvas.text(legible(player), banner.inset(28), 42)
    draw_strip(canvas, _STRIP, view, words)
    return canvas


def _score(canvas: Canvas, net: float, centre: tuple[int, int], words: Words) -> None:
    x, y = centre
    colour = Colour.JADE if net > 0 else Colour.RED if net < 0 else Colour.BLUE
    canvas.place(chip(330, colour), centre, shadow=10)
    face = Rect(x - 100, y - 70, 200, 140)
    canvas.text(figure(net, words), face, 116, weight=Weight.BLACK, shadow=6)
