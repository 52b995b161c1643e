"""The board during a turn: the dice, the scorecard and everybody's total."""

from collections.abc import Sequence
from functools import partial

from config.words import Words
from games.yahtzee.game import REROLLS, YahtzeeView
from games.yahtzee.scorecard import BOXES
from render.alt import spoken
from render.art.canvas import Align, Canvas, Rect, picture
from render.art.dice import die_sprite
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Name, Picture
from render.yahtzee import sheet
from render.yahtzee.seats import chips, name_tag, totals_alt

_TRAY = Rect.across(122, 204)
_SHEET_TOP = _TRAY.bottom + 12


def turn(
    view: YahtzeeView, seat: int, players: Sequence[Name], words: Words, title: str = ""
) -> Picture:
    held = [str(face) for face, kept in zip(view.dice, view.held, strict=True) if kept]
    offers = [
        words("picture.yahtzee.alt.offer", box=words(f"yahtzee.box.{box.value}"), points=points)
        for box, points in view.offers.items()
    ]
    return picture(
        "yahtzee-board",
        partial(paint, view, seat, players, words, title),
        words(
            "picture.yahtzee.alt.board",
            title=title or words("yahtzee.title"),
            round=_round(view, words),
            turn=words("picture.yahtzee.turn", name=spoken(players[seat])),
            dice=", ".join(map(str, view.dice)),
            rolls=_rolls(view, words),
        ),
        words("picture.yahtzee.alt.held", dice=", ".join(held)) if held else "",
        words("picture.yahtzee.alt.offers", offers=", ".join(offers)),
        totals_alt(view, players, words),
    )


def paint(
    view: YahtzeeView, seat: int, players: Sequence[Name], words: Words, title: str = ""
) -> Canvas:
    places = chips(len(players), top=_SHEET_TOP + sheet.HEIGHT + 12)
    canvas = Canvas(places[-1].bottom + 24)
    _header(canvas, view, players[seat], words, title or words("yahtzee.title"))
    _tray(canvas, view, words)
    sheet.draw_sheet(canvas, _SHEET_TOP, view, players, words)
    for number, (chip, name, card) in enumerate(zip(places, players, view.cards, strict=True)):
        gone = number in view.gone
        if number == seat:
            canvas.panel(chip, Colour.RAISED, 28, rim=Colour.GOLD)
        else:
            canvas.panel(chip, Colour.PANEL, 28)
        colour = Colour.MUTED if gone else Colour.GOLD
        total = canvas.text(
            str(card.total), chip.part(-98, 80), 34, colour, Align.RIGHT, weight=Weight.BLACK
        )
        name_tag(canvas, chip.part(0, total.x - chip.x - 8), number, name, words, gone=gone)
    return canvas


def _round(view: YahtzeeView, words: Words) -> str:
    return words("picture.yahtzee.round", round=view.round, rounds=len(BOXES))


def _rolls(view: YahtzeeView, words: Words) -> str:
    if not view.rolls_left:
        return words("picture.yahtzee.must_score")
    return words("picture.yahtzee.rolls_left", count=view.rolls_left)


def _header(canvas: Canvas, view: YahtzeeView, player: Name, words: Words, game: str) -> None:
    line = Rect(32, 14, 560, 42)
    title = canvas.text(game, line.part(0, 260), 34, Colour.GOLD, Align.LEFT, weight=Weight.BLACK)
    rest = line.part(title.width + 20, line.width - title.width - 20)
    canvas.text(_round(view, words), rest, 32, Colour.MUTED, Align.LEFT)
    # The name is cut first, so that a long one doesn't push the rest of the sentence out.
    whose = words("picture.yahtzee.turn", name=legible(player, ems=15))
    canvas.text(whose, Rect(32, 54, 560, 58), 48, align=Align.LEFT, weight=Weight.BLACK)

    pill = Rect.across(34, 60).part(-268, 268)
    if not view.rolls_left:
        canvas.pill(_rolls(view, words), pill, 34, Colour.TEAL, Colour.NAVY)
        return
    canvas.panel(pill, Colour.RAISED, 30)
    for roll in range(REROLLS):
        lamp = Rect(pill.x + 20 + 28 * roll, pill.y + 19, 22, 22)
        canvas.panel(lamp, Colour.TEAL if roll < view.rolls_left else Colour.NAVY)
    canvas.text(_rolls(view, words), pill.part(80, 170), 32, weight=Weight.BLACK)


def _tray(canvas: Canvas, view: YahtzeeView, words: Words) -> None:
    canvas.panel(_TRAY, Colour.PANEL, 22)
    slots = _TRAY.inset(14, 10).columns(len(view.dice), gap=10)
    for position, (slot, face, held) in enumerate(zip(slots, view.dice, view.held, strict=True), 1):
        canvas.pixels.reuse((_die, face, held), slot, partial(_die, canvas, slot, face, held=held))
        label = words(
            "picture.yahtzee.held" if held else "picture.yahtzee.position", position=position
        )
        room = Rect(slot.x + 10, slot.y + 144, slot.width - 20, 36)
        canvas.text(label, room, 28, Colour.GOLD if held else Colour.MUTED, weight=Weight.BLACK)


def _die(canvas: Canvas, slot: Rect, face: int, *, held: bool) -> None:
    if held:
        canvas.panel(slot, Colour.NAVY, 24, rim=Colour.GOLD)
    canvas.place(die_sprite(face, 120, held=held), (slot.centre[0], slot.y + 76), shadow=5)
