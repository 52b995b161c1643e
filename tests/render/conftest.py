from dataclasses import dataclass

import pytest
from PIL import ImageChops

from render import fonts
from render.art.canvas import Canvas, Rect
from render.art.pixels import Pixels
from render.art.sprites import SPRITES


@dataclass(frozen=True)
class Written:
    text: str
    ink: Rect
    room: Rect


@pytest.fixture
def read(monkeypatch):
    """Draws a picture, and gives each line of text that changed its pixels, with where it did."""
    lines = []
    write = Canvas.text

    def watched(self, text, rect, *args, **kwargs):
        around = rect.inset(-24, -24)
        box = (around.x, around.y, around.right, around.bottom)
        before = self.pixels.image().crop(box)
        taken = write(self, text, rect, *args, **kwargs)
        if found := ImageChops.difference(before, self.pixels.image().crop(box)).getbbox():
            left, top, right, bottom = found
            ink = Rect(around.x + left, around.y + top, right - left, bottom - top)
            lines.append(Written(text, ink, rect))
        return taken

    def reading(picture):
        lines.clear()
        picture.draw()
        return list(lines)

    monkeypatch.setattr(Canvas, "text", watched)
    monkeypatch.setattr(Pixels, "reuse", lambda _, key, box, draw: draw())
    return reading


@pytest.fixture
def without_fribidi(monkeypatch):
    def forget():
        for kept in (fonts.legible, fonts.initial, fonts.measure, fonts.fit):
            kept.cache_clear()
        fonts._small_font.cache_clear()
        fonts._big_font.cache_clear()
        SPRITES.clear()

    monkeypatch.setattr(fonts, "CAN_SHAPE", False)
    forget()
    yield
    forget()
