"""The results card of a boss fight."""

from collections.abc import Sequence
from functools import partial

from config.words import Words
from render.art.bosses import portrait
from render.art.canvas import Mood
from render.picture import Picture
from render.podium import Finisher, Podium, Shooter, podium_picture

_MOODS = {"down": Mood.FESTIVE, "escaped": Mood.GRIM}


def results(
    boss: str, ending: str, shooters: int, paid: int, top: Sequence[Shooter], words: Words
) -> Picture:
    """`ending` is down, escaped or stopped, and `top` has the best shooters first."""
    card = Podium(
        words(f"overlay.boss.{ending}.title"),
        words(f"overlay.boss.{ending}.line", boss=words(f"overlay.boss.{boss}.name")),
        words("picture.barrage.shooters", count=shooters),
        paid,
        [Finisher(name, words("picture.barrage.hits", count=n), won) for name, n, won in top if n],
        _MOODS.get(ending, Mood.CALM),
        partial(portrait, boss, ending == "down"),
        words("picture.barrage.nobody"),
        signed=True,
    )
    return podium_picture("boss-results", card, words)
