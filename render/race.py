"""The results card of a race."""

from collections.abc import Sequence

from PIL import Image

from config.words import Words
from render.art.canvas import Mood
from render.art.flags import chequered_flags
from render.picture import Name, Picture
from render.podium import Finisher, Podium, podium_picture

Racer = tuple[Name, float | None, int]  # With seconds behind the first rocket, and points.

_MOODS = {"won": Mood.FESTIVE, "outrun": Mood.GRIM}


def results(
    ending: str, racers: int, paid: int, top: Sequence[Racer], prize: str | None, words: Words
) -> Picture:
    """`ending` is won, outrun, empty or stopped. A stopped race has no times."""
    detail = words(f"race.picture.detail.{ending}")
    card = Podium(
        words(f"race.picture.headline.{ending}"),
        words("race.picture.prize", prize=prize) if prize and top else detail,
        words("race.picture.racers", count=racers),
        paid,
        [
            Finisher(name, _time(behind, words), points, _winners_flags if behind == 0 else None)
            for name, behind, points in top
        ],
        _MOODS.get(ending, Mood.CALM),
        chequered_flags,
        words("race.picture.nobody"),
    )
    return podium_picture("race-results", card, words)


def _winners_flags(height: int) -> Image.Image:
    return chequered_flags(round(height * 1.9))


def _time(behind: float | None, words: Words) -> str:
    if behind is None:
        return "–"
    if behind == 0:
        return words("race.picture.winner")
    return words("race.picture.behind", seconds=round(behind, 2))
