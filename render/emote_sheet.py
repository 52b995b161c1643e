"""An emote's frames, one below another in a PNG. A canvas draws only a moving picture's first."""

import io
from dataclasses import dataclass
from itertools import accumulate, cycle, islice

from PIL import Image, ImageSequence, ImageStat

SIZE = (168, 56)  # The most, of a frame.
GAP = 2  # Clear pixels below each frame, or the next would bleed into it when it is scaled.
MAX_PIXELS = 100_000  # Of a frame as it comes.
MAX_READ, MAX_FRAMES = 400, 100  # A longer emote is cut short, and starts again from there.
SHORTEST, LONGEST = 40, 10_000  # Milliseconds of a frame. Quicker ones are skipped.
MAX_FLASHES = 3  # In a second, which is WCAG's limit.
_FLASH = 255 / 5  # The least change of a frame's mean brightness that counts.


class UnfitEmote(Exception):
    """Its text says why, as a clause."""


@dataclass(frozen=True, slots=True)
class EmoteSheet:
    png: bytes
    durations: tuple[int, ...]  # Milliseconds of each frame.


def emote_sheet(content: bytes) -> EmoteSheet:
    """Raises `UnfitEmote`."""
    try:
        with Image.open(io.BytesIO(content), formats=("WEBP", "GIF", "PNG")) as source:
            frames, durations = _read(source)
    except UnfitEmote:
        raise
    except Exception:  # noqa: BLE001 Pillow's readers raise nearly anything for a damaged file.
        raise UnfitEmote("it is no WebP, GIF or PNG picture") from None
    if _flashes(list(map(_brightness, frames)), durations):
        raise UnfitEmote("it flashes")
    width, step = frames[0].width, frames[0].height + GAP
    sheet = Image.new("RGBA", (width, step * len(frames)))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (0, number * step))
    sheet.save(png := io.BytesIO(), "PNG", compress_level=1)
    return EmoteSheet(png.getvalue(), tuple(durations))


def _read(source: Image.Image) -> tuple[list[Image.Image], list[int]]:
    frames: list[Image.Image] = []
    durations: list[int] = []
    size = source.size
    if size[0] * size[1] > MAX_PIXELS:
        raise UnfitEmote(f"it has more than {MAX_PIXELS:,} pixels")
    for frame in islice(ImageSequence.Iterator(source), MAX_READ):
        if frame.size != size:
            raise UnfitEmote("its frames differ in size")
        if not durations or durations[-1] >= SHORTEST:
            if len(frames) == MAX_FRAMES:
                break
            frames.append(picture := frame.convert("RGBA"))
            picture.thumbnail(SIZE)
            durations.append(0)
        frame.load()  # Only then does a WebP tell its duration.
        duration = int(frame.info.get("duration") or 0)
        durations[-1] += min(duration, LONGEST) if duration > 10 else 100  # As browsers do.
    return frames, durations


def _brightness(frame: Image.Image) -> float:
    """On black, as barriers nearly are."""
    grey = Image.new("L", frame.size)
    grey.paste(frame.convert("L"), mask=frame)
    return ImageStat.Stat(grey).mean[0]


def _flashes(levels: list[float], durations: list[int]) -> bool:
    """A flash is a rise and a fall. The emote is played until every second of it has been seen."""
    turns: list[int] = []  # When the brightness had gone far enough the other way.
    lowest = highest = levels[0]
    is_rising = None
    for time, level in zip(accumulate(cycle(durations), initial=0), cycle(levels)):
        if time > 2 * sum(durations) + 1000:
            break
        lowest, highest = min(lowest, level), max(highest, level)
        rose, fell = level - lowest >= _FLASH, highest - level >= _FLASH
        if (rose and is_rising is not True) or (fell and is_rising is not False):
            turns.append(time)
            is_rising = not is_rising if is_rising is not None else rose
            lowest = highest = level
    return any(
        last - first < 1000 for first, last in zip(turns, turns[2 * MAX_FLASHES :], strict=False)
    )
