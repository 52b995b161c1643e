"""The program's icon, and the pictures on the installer's pages."""

from pathlib import Path

from PIL import Image

from render.art.logo import logo
from render.art.theme import Colour
from render.fonts import Weight, line_mask

_ICON_SIZES = (256, 64, 48, 40, 32, 24, 20, 16)


def draw_pictures(folder: Path) -> None:
    largest, *smaller = map(logo, _ICON_SIZES)
    sizes = [(size, size) for size in _ICON_SIZES]
    largest.save(folder / "chatcade.ico", sizes=sizes, append_images=smaller)
    _side().save(folder / "side.bmp")


def _side() -> Image.Image:
    picture = Image.new("RGB", (164, 314), Colour.NAVY.value)
    mark, name = logo(96), line_mask("Chatcade", 28, Weight.BLACK)
    picture.paste(mark, ((picture.width - mark.width) // 2, 70), mark)
    picture.paste(Colour.PAPER.value, ((picture.width - name.width) // 2, 168), name)
    return picture
