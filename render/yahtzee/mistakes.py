"""A costly choice: the move that was made beside the better one, each with its dice."""

from collections import Counter

from config.words import Words
from games.yahtzee.coach import Mistake
from games.yahtzee.game import Keep, Score
from games.yahtzee.scorecard import Dice, spaced
from render.alt import spoken
from render.art import emblems
from render.art.canvas import Align, Canvas, Rect
from render.art.dice import die_sprite
from render.art.theme import Colour
from render.picture import Name

HEIGHT = 196
_HEAD, _DIE = 60, 62


def heading(rect: Rect) -> Rect:
    """The left of a mistake's top line, for the name of whoever made it."""
    return Rect(rect.x + 8, rect.y + 2, 330, _HEAD - 2)


def draw_mistake(
    canvas: Canvas, rect: Rect, mistake: Mistake, words: Words, *, named: bool
) -> None:
    canvas.panel(rect, Colour.PANEL)
    room = heading(rect)
    if named:
        room = room.part(room.width + 8, 340)
    side = Align.RIGHT if named else Align.LEFT
    canvas.text(_moment(mistake, words), room.inset(12), 30, Colour.SILVER, side)
    cost = _cost(mistake, words, sign="−")
    canvas.pill(cost, Rect(rect.right - 158, rect.y + 10, 148, 42), 32, Colour.PINK, Colour.NAVY)

    made, better = Rect(rect.x + 10, rect.y + _HEAD, rect.width - 20, 126).columns(2, gap=10)
    for half, move, right in ((made, mistake.move, False), (better, mistake.better, True)):
        canvas.panel(half, Colour.DUSK, 14, rim=Colour.TEAL if right else None)
        line = Rect(half.x + 14, half.y + 6, half.width - 28, 42)
        canvas.place(emblems.verdict(36, right=right), line.part(0, 36).centre)
        label = _move(mistake, move, "better" if right else "made", words)
        colour = Colour.TEAL if right else Colour.PAPER
        canvas.text(label, line.part(44, line.width - 44), 30, colour, Align.LEFT)
        _dice(canvas, Rect(line.x, line.bottom + 2, line.width, 68), mistake.dice, move)


def mistake_alt(name: Name, mistake: Mistake, words: Words) -> str:
    return _told("review.alt.mistake", mistake, words, name=spoken(name))


def mistake_line(mistake: Mistake, words: Words) -> str:
    """For a chat with no pictures."""
    return _told("review.mistake", mistake, words)


def _told(key: str, mistake: Mistake, words: Words, **more: str) -> str:
    return words(
        key,
        **more,
        moment=_moment(mistake, words),
        dice=spaced(sorted(mistake.dice)),
        made=_move(mistake, mistake.move, "made", words),
        better=_move(mistake, mistake.better, "better", words),
        cost=_cost(mistake, words),
    )


def _dice(canvas: Canvas, row: Rect, dice: Dice, move: Keep | Score) -> None:
    """Sorted, with the kept ones in gold."""
    kept = Counter(move.faces if isinstance(move, Keep) else ())
    for cell, face in zip(row.columns(len(dice)), sorted(dice), strict=True):
        canvas.place(die_sprite(face, _DIE, held=kept[face] > 0), cell.centre)
        kept[face] -= 1


def _moment(mistake: Mistake, words: Words) -> str:
    key = "review.moment" if mistake.rolls_left else "review.moment_last"
    return words(key, round=mistake.round, count=mistake.rolls_left)


def _cost(mistake: Mistake, words: Words, sign: str = "") -> str:
    return sign + words.tenths(mistake.cost) if round(mistake.cost, 1) else words("review.tiny")


def _move(mistake: Mistake, move: Keep | Score, mood: str, words: Words) -> str:
    if isinstance(move, Score):
        box, points = words(f"yahtzee.box.{move.box}"), mistake.card.offers(mistake.dice)[move.box]
        return words(f"review.{mood}.score", box=box, points=points)
    if move.faces:
        return words(f"review.{mood}.keep", faces=spaced(move.faces))
    return words(f"review.{mood}.reroll")
