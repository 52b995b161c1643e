"""A picture that shows its own alt text."""

import io
import textwrap

from PIL import Image

from render.alt import alt_text
from render.fonts import Weight, line_mask
from render.picture import Picture


def plain(name: str, *sentences: str) -> Picture:
    alt = alt_text(*sentences)

    def draw() -> bytes:
        image = Image.new("RGB", (900, 500), "#141733")
        for row, line in enumerate(textwrap.wrap(alt, 48)):
            image.paste("white", (30, 30 + 46 * row), line_mask(line, 34, Weight.BOLD))
        file = io.BytesIO()
        image.save(file, "PNG")
        return file.getvalue()

    return Picture(name, alt, draw)
