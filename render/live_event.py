"""An event while it is on, for a chat with no stream: the time, the mode's stage, the leaders."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from config.words import Words
from render.alt import spoken
from render.art.badges import MEDALS
from render.art.canvas import Align, Canvas, Rect, picture
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Picture
from render.podium import Finisher

_HEIGHT = 640  # Always the same, or the buttons under it would move from beneath a finger.
_LAST_SECONDS = 10


class Stage(Protocol):
    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None: ...


@dataclass(frozen=True, slots=True)
class LiveCard:
    title: str
    time: float  # In seconds, and negative during the countdown.
    duration: float
    crowd: str  # Such as "30 shooters".
    stage: Stage
    leaders: Sequence[Finisher]  # Best first.
    cue: str = ""  # What players should do at this moment. It stands out.
    usual: str = ""  # In its place while there is none, if that isn't to fire.


def live_picture(card: LiveCard, words: Words) -> Picture:
    if card.time < 0:
        time, usual = words("live.starts", seconds=math.ceil(-card.time)), words("live.join")
    else:
        time = words("live.left", seconds=max(0, math.ceil(card.duration - card.time)))
        usual = card.usual or words("live.fire")
    cue = card.cue or usual
    summary = words("live.alt", title=card.title, time=time, crowd=card.crowd, cue=cue)
    places = (
        words("season.entry", place=place, name=spoken(each.name), points=each.points)
        for place, each in enumerate(card.leaders, 1)
    )
    return picture("event", partial(_paint, card, time, cue, words), summary, *places)


def bar(canvas: Canvas, rect: Rect, share: float, colour: Colour) -> None:
    canvas.panel(rect, Colour.RAISED, rect.height // 2)
    if share > 0:
        width = max(rect.height, round(rect.width * min(1, share)))
        canvas.panel(rect.part(0, width), colour, rect.height // 2)


def _paint(card: LiveCard, time: str, cue: str, words: Words) -> Canvas:
    canvas, head = Canvas(_HEIGHT), Rect.across(14, 72)
    left = card.duration - max(0, card.time)
    colour = Colour.SKY if card.time < 0 else Colour.PINK if left < _LAST_SECONDS else Colour.TEAL
    title = head.part(4, 350)
    canvas.text(card.title, title, 60, Colour.GOLD, Align.LEFT, weight=Weight.BLACK, shadow=4)
    canvas.text(card.crowd, head.part(-486, 210), 30, Colour.MUTED, Align.RIGHT)
    canvas.pill(time, head.part(-260, 260).inset(0, 6), 36, colour, Colour.NAVY)
    bar(canvas, Rect.across(94, 12), left / card.duration, colour)

    area = Rect.across(120, 330)
    canvas.panel(area, Colour.SHADOW, 22, rim=Colour.RAISED)
    card.stage.paint(canvas, area, words)
    if card.cue:
        canvas.pill(cue, Rect.across(462, 54), 34, Colour.GOLD, Colour.NAVY)
    else:
        canvas.text(cue, Rect.across(462, 54), 32, Colour.SILVER)
    for place, rect in enumerate(Rect.across(528, 94).columns(len(MEDALS), gap=12)):
        _leader(
            canvas, rect, place, card.leaders[place] if place < len(card.leaders) else None, words
        )
    return canvas


def _leader(canvas: Canvas, rect: Rect, place: int, who: Finisher | None, words: Words) -> None:
    canvas.panel(rect, Colour.PANEL, rim=MEDALS[place] if who else Colour.RAISED)
    medal = Rect(rect.x + 12, rect.y + 23, 48, 48)
    canvas.pill(str(place + 1), medal, 32, MEDALS[place] if who else Colour.RAISED, Colour.NAVY)
    if who:
        line = Rect(medal.right + 10, rect.y + 8, rect.width - 82, 40)
        canvas.text(legible(who.name), line, 30, align=Align.LEFT)
        won = words("picture.barrage.points", points=who.points)
        used = canvas.text(won, line.down(38), 30, Colour.TEAL, Align.LEFT, weight=Weight.BLACK)
        if (room := line.right - used.right - 8) > 70:
            canvas.text(who.tally, line.down(38).part(-room, room), 24, Colour.MUTED, Align.RIGHT)
