"""The boxes of `overlay.keep_clear`, as people type them."""

import re

from config.text import fold

MAX_BOXES = 8
EXPECTS = (
    f"none, or up to {MAX_BOXES} boxes with commas between, each as left, top, width and height "
    "in percent of the picture, such as 0 70 25 30"
)

_NUMBER = r"(\d{1,3}(?:\.\d{1,6})?)"
_BOX = re.compile(rf"(?:(wide|tall) )?{' '.join([_NUMBER] * 4)}(?: |$)")


def read_boxes(items: object) -> tuple[str, ...]:
    """Each as "left top width height", after "wide" or "tall" if it is for such sources only."""
    if not isinstance(items, list | tuple):
        raise ValueError
    pieces = [" ".join(re.sub(r"[%()\[\],:]", " ", fold(str(item))).split()) for item in items]
    # Commas may stand between the numbers too, but a box that is short of one is no guess.
    counts = {len(re.findall(_NUMBER, piece)) for piece in pieces}
    if counts != {1} and any(count % 4 for count in counts):
        raise ValueError
    text = " ".join(pieces)
    boxes: list[str] = []
    while text:
        if not (found := _BOX.match(text)) or len(boxes) == MAX_BOXES:
            raise ValueError
        left, top, width, height = numbers = [float(number) for number in found.groups()[1:]]
        if not (0 < width <= 100.5 - left and 0 < height <= 100.5 - top):
            raise ValueError
        boxes.append(" ".join([*filter(None, [found[1]]), *(f"{n:g}" for n in numbers)]))
        text = text[found.end() :]
    return tuple(boxes)
