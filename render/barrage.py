"""The results card of a barrage."""

from collections.abc import Sequence

from config.words import Words
from render.alt import spoken
from render.art.plain import plain
from render.picture import Name, Picture


def results(
    ending: str, shooters: int, paid: int, top: Sequence[tuple[Name, int, int]], words: Words
) -> Picture:
    return plain(
        "barrage-results",
        words(f"picture.barrage.headline.{ending}"),
        words("picture.barrage.shooters", count=shooters),
        words("picture.barrage.paid", count=paid),
        *(spoken(name) for name, _, _ in top),
    )
