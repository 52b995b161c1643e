"""A rocket skin: by itself for the shop, and as a sprite for other pictures."""

from functools import partial
from pathlib import Path

from PIL import Image

from render.art.canvas import Align, Canvas, Mood, Rect, picture
from render.art.sprites import SPRITES
from render.art.theme import Colour
from render.fonts import Weight
from render.picture import Picture

_FOLDER = Path(__file__).parent / "art" / "skins"  # Made by scripts/skin_pictures.py.


@SPRITES.keep
def skin_sprite(skin: str, size: int) -> Image.Image:
    with Image.open(_FOLDER / f"{skin}.png") as drawn:
        return drawn.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)


def skin_card(skin: str, title: str) -> Picture:
    return picture("skin", partial(_paint, skin, title), title)


def _paint(skin: str, title: str) -> Canvas:
    canvas = Canvas(300, Mood.FESTIVE)
    canvas.place(skin_sprite(skin, 270), (180, 154))
    line = Rect(340, 100, 530, 100)
    canvas.text(title, line, 72, Colour.GOLD, Align.LEFT, weight=Weight.BLACK, shadow=4)
    return canvas
