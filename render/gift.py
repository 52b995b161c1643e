"""The streamer's own picture of the gift."""

import io
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from config.errors import Problem

MAX_PIXELS = 25_000_000
SIZE = (480, 200)  # As large as the page ever draws it.


def gift_png(path: Path) -> bytes:
    """Only pixels leave the data folder: a file that is no picture gives nothing of itself."""
    too_large = Problem(f"{path.name} has more than {MAX_PIXELS:,} pixels. Scale it down.")
    try:
        with Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP")) as source:
            if source.width * source.height > MAX_PIXELS:
                raise too_large
            _set_upright(source)
            # Pillow cuts 16-bit greys off at 255, which is nearly black.
            deep = source.mode.startswith("I")
            picture = (source.point(lambda grey: grey / 257) if deep else source).convert("RGBA")
    except FileNotFoundError:
        raise Problem(f"{path.name} is not in the data folder. Put it there first.") from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Problem(f"{path.name} can't be read as a PNG, JPEG, GIF or WebP picture.") from None
    picture = picture.crop(picture.getbbox())  # A clear margin would make it float over its cart.
    picture.thumbnail(SIZE)
    picture.info.clear()
    picture.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _set_upright(photo: Image.Image) -> None:
    # Pillow writes the other tags out again, and fails on a damaged one.
    tags = photo.getexif()
    for tag in set(tags) - {ExifTags.Base.Orientation}:
        del tags[tag]
    ImageOps.exif_transpose(photo, in_place=True)
