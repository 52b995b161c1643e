"""The same screens as plain Pillow makes them, with no palette: what ours are compared with."""

import io
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from PIL import Image

from render.art import canvas
from render.art.theme import Colour


class TrueColour:
    def __init__(self, height, mood):
        dark, light = mood.value
        shades = [
            a + (b - a) * level // 255
            for level in range(256)
            for a, b in zip(dark.value, light.value, strict=True)
        ]
        rays = canvas.rays(max(height, canvas._TALLEST)).crop((0, 0, canvas.WIDTH, height))
        rays.putpalette(shades)
        self._image = rays.convert("RGB")

    def fill(self, colour, x, y, width, height):
        self._image.paste(colour.value, (x, y, x + width, y + height))

    def paint(self, colour, x, y, stencil):
        self._image.paste(colour.value, (x, y), Image.fromarray((stencil >> 8).astype(np.uint8)))

    def paste(self, sprite, x, y, shadow):
        if shadow:
            self._image.paste(Colour.SHADOW.value, (x, y + shadow), sprite)
        self._image.paste(sprite, (x, y), sprite)

    def paste_kept(self, draw, args, centre, shadow):
        sprite = draw(*args)
        self.paste(sprite, centre[0] - sprite.width // 2, centre[1] - sprite.height // 2, shadow)

    def reuse(self, key, box, draw):
        draw()

    def png(self):
        file = io.BytesIO()
        self._image.save(file, "PNG")
        return file.getvalue()


@contextmanager
def true_colour():
    def begin(self, height, mood=canvas.Mood.CALM):
        self.mood, self.pixels = mood, TrueColour(height, mood)

    with patch.object(canvas.Canvas, "__init__", begin):
        yield
