"""The results card of a barrage."""

from collections.abc import Sequence

from config.words import Words
from render.art import emblems
from render.art.canvas import Mood
from render.picture import Name, Picture
from render.podium import Finisher, Podium, podium_picture

Shooter = tuple[Name, int, int]  # With hits and points.

_MOODS = {"down": Mood.FESTIVE, "untouched": Mood.GRIM}


def results(ending: str, shooters: int, paid: int, top: Sequence[Shooter], words: Words) -> Picture:
    """`ending` is down, escaped, untouched or stopped, and `top` has the best shooters first."""
    if not any(hits for _, hits, _ in top):
        top = ()  # A podium of people who all missed would be a joke at their cost.
    card = Podium(
        words(f"picture.barrage.headline.{ending}"),
        words(f"picture.barrage.detail.{ending}"),
        words("picture.barrage.shooters", count=shooters),
        paid,
        [Finisher(name, words("picture.barrage.hits", count=n), won) for name, n, won in top],
        _MOODS.get(ending, Mood.CALM),
        emblems.gift_car,
        words("picture.barrage.nobody"),
    )
    return podium_picture("barrage-results", card, words)
