"""The middle of a live event's picture: a target under fire, a tug's rope, or a race's track."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image

from config.words import Words
from games.shooting.health import MAX_HP
from render.art import emblems
from render.art.canvas import Align, Canvas, Rect
from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour, bright
from render.art.tug import TEAM_COLOURS, shield
from render.fonts import Weight, legible
from render.live_event import bar
from render.picture import Name

LANES_SHOWN = 5
_ROCKETS_SHOWN = 12
_STRETCH = 6  # Of the gaps in a race, which are too small to see on the whole track.

Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class UnderFire:
    emblem: Callable[[int], Image.Image]  # Of a width.
    way: float  # From 0 at the left to 1 at the right.
    hp: int
    shooters: int
    tick: int
    width: int = 250
    weak_side: int | None = None  # -1, 0 or 1, where a weak point is open.

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        _stars(canvas, area)
        health = Rect(area.x + 22, area.y + 18, area.width - 44, 30)
        bar(canvas, health.part(0, health.width - 150), self.hp / MAX_HP, Colour.PINK)
        hp = words("live.hp", hp=self.hp)
        canvas.text(hp, health.part(-140, 140), 32, align=Align.RIGHT, weight=Weight.BLACK)
        road = area.inset(self.width // 2 + 14)
        x, y = road.x + round(road.width * min(1, max(0, self.way))), area.y + 138
        colours = [bright(number) for number in range(min(self.shooters, _ROCKETS_SHOWN))]
        _fleet(canvas, area.inset(20), colours, (x, y + 20), self.tick)
        canvas.place(self.emblem(self.width), (x, y))
        if self.weak_side is not None:
            canvas.place(_sights(), (x + self.weak_side * self.width * 2 // 5, y + 10))


@dataclass(frozen=True, slots=True)
class Rope:
    names: Sequence[Name]
    sizes: Sequence[int]
    place: float  # From -1 at the first team's end to 1 at the second's.
    tick: int

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        _stars(canvas, area)
        rope = Rect(area.x + 100, area.y + 140, area.width - 200, 18)
        gift = rope.centre[0] + round(self.place * (rope.width // 2 - 36)), rope.centre[1]
        canvas.panel(rope, TEAM_COLOURS[1])
        canvas.panel(rope.part(0, gift[0] - rope.x), TEAM_COLOURS[0])
        canvas.panel(Rect(rope.centre[0] - 2, rope.y - 40, 4, 98), Colour.MUTED)
        for team, half in enumerate(area.inset(22).columns(2, gap=30)):
            label = f"{legible(self.names[team], 12)} · {words.number(self.sizes[team])}"
            ink, align = ((Colour.PINK, Align.LEFT), (Colour.SKY, Align.RIGHT))[team]
            line = Rect(half.x, area.y + 14, half.width, 48)
            canvas.text(label, line, 38, ink, align, weight=Weight.BLACK)
            # A computer plays for a team that has nobody.
            shown = min(self.sizes[team] or int(any(self.sizes)), _ROCKETS_SHOWN // 2)
            _fleet(canvas, half, [TEAM_COLOURS[team]] * shown, gift, self.tick)
            canvas.place(shield(104, team), ((rope.x - 36, rope.right + 36)[team], gift[1]))
        canvas.place(_gift(), (gift[0], gift[1] - 8))


@dataclass(frozen=True, slots=True)
class Track:
    rockets: Sequence[tuple[Name, int, float]]  # With its number, and its way from 0 to 1.

    def paint(self, canvas: Canvas, area: Rect, _words: Words) -> None:
        front = max((way for _, _, way in self.rockets), default=0)
        height = (area.height - 20) // LANES_SHOWN
        lanes = [
            Rect(area.x + 12, area.y + 13 + row * height, area.width - 24, height - 6)
            for row in range(LANES_SHOWN)
        ]
        for lane in lanes:
            canvas.panel(lane, Colour.DUSK, 12)
            for square in range(8):
                x, y = lane.right - 44 + square % 2 * 14, lane.y + square // 2 * 14
                is_white = (square + square // 2) % 2
                canvas.panel(Rect(x, y, 14, 14), Colour.PAPER if is_white else Colour.SHADOW, 0)
        for lane, (name, number, way) in zip(lanes, self.rockets, strict=False):
            canvas.text(legible(name), lane.part(14, 196), 28, align=Align.LEFT)
            run = lane.part(220, lane.width - 350).inset(0, 23)
            shown = min(1, max(0, front - (front - way) * _STRETCH))
            if (length := round(run.width * shown)) > run.height:
                canvas.panel(run.part(0, length), bright(number))
            canvas.place(_racer(bright(number)), (run.x + length + 40, lane.centre[1]))


def _stars(canvas: Canvas, area: Rect) -> None:
    sky, luck = area.inset(16, 16), Random(7)
    for _ in range(46):
        x, y = luck.randrange(sky.x, sky.right), luck.randrange(sky.y + 50, sky.bottom)
        canvas.panel(Rect(x, y, size := luck.choice((4, 4, 6)), size), Colour.RAISED)


def _fleet(canvas: Canvas, area: Rect, colours: Sequence[Colour], aim: Point, tick: int) -> None:
    """Rockets along the bottom, and their shots, which are elsewhere in each picture."""
    luck = Random(tick)
    for number, colour in enumerate(colours):
        x, y = area.x + area.width * (2 * number + 1) // (2 * len(colours)), area.bottom - 46
        if tick >= 0:
            first = luck.uniform(0.1, 0.6)
            for share in (first, first + 0.12, first + 0.24):
                shot = round(x + (aim[0] - x) * share), round(y - 40 + (aim[1] - y + 40) * share)
                canvas.panel(Rect(shot[0] - 5, shot[1] - 5, 10, 10), colour)
        canvas.place(emblems.rocket(76, colour), (x, y))


@SPRITES.keep
def _racer(colour: Colour) -> Image.Image:
    return emblems.rocket(88, colour).transpose(Image.Transpose.ROTATE_270)


@SPRITES.keep
def _gift() -> Image.Image:
    pen = Pen.blank(120, 130, 0.9).at(60, 76)
    pen.slab((-46, -20, 46, 48), 6, Colour.VIOLET)
    pen.slab((-53, -38, 53, -15), 6, Colour.PAPER)
    pen.slab((-9, -38, 9, 48), 0, Colour.GOLD)
    emblems.bow(pen.at(0, -39))
    return pen.finish()


@SPRITES.keep
def _sights() -> Image.Image:
    pen = Pen.blank(64, 64, 1).at(32, 32)
    for radius, colour in (
        (30, Colour.NAVY),
        (26, Colour.GOLD),
        (18, Colour.NAVY),
        (10, Colour.GOLD),
    ):
        pen.disc(0, 0, radius, colour)
    return pen.finish()
