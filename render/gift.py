"""The streamer's own picture of the gift."""

import io
from contextlib import suppress
from pathlib import Path
from typing import IO

from PIL import ExifTags, Image, ImageOps

from config.errors import Problem
from config.text import fold

MAX_PIXELS = 25_000_000
SIZE = (480, 200)  # As large as the page ever draws it.


def find_gift(path: Path) -> Path:
    """The file of that name, or else the only one whose name looks the same.

    Nobody types the narrow space in a Mac's screenshot, and its accents are stored apart.
    """
    with suppress(OSError):
        if not path.exists():
            alike = [each for each in path.parent.iterdir() if fold(each.name) == fold(path.name)]
            return alike[0] if len(alike) == 1 else path
    return path


def gift_version(path: Path) -> str:
    """Changes when the file is edited, replaced or removed."""
    try:
        file = find_gift(path).stat()
    except OSError:
        return ""
    # A copy may keep the date of its original.
    return f"{hash((file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns)):x}"


def gift_png(path: Path) -> bytes:
    """Only pixels leave the data folder: a file that is no picture gives nothing of itself."""
    return fitted_png(find_gift(path), path.name)


def fitted_png(file: Path | IO[bytes], name: str) -> bytes:
    """Raises `Problem`, which calls it `name`."""
    too_large = Problem(f"{name} has more than {MAX_PIXELS:,} pixels. Scale it down.")
    try:
        with Image.open(file, formats=("PNG", "JPEG", "GIF", "WEBP")) as source:
            if source.width * source.height > MAX_PIXELS:
                raise too_large
            _set_upright(source)
            # Pillow cuts 16-bit greys off at 255, which is nearly black.
            deep = source.mode.startswith("I")
            picture = (source.point(lambda grey: grey / 257) if deep else source).convert("RGBA")
    except FileNotFoundError:
        raise Problem(f"{name} is not in the data folder. Put it there first.") from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Problem(f"{name} can't be read as a PNG, JPEG, GIF or WebP picture.") from None
    if not (drawn := picture.getbbox()):
        raise Problem(f"{name} is fully transparent, so viewers would see nothing.")
    picture = picture.crop(drawn)  # A clear margin would make it float over its cart.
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
