"""The results card of a barrage."""

from collections.abc import Callable, Sequence

from PIL import Image

from config.words import Words
from games.events import Details
from render.art import emblems
from render.art.canvas import Mood
from render.art.pen import Pen
from render.art.sprites import SPRITES
from render.art.theme import Colour
from render.picture import Picture
from render.podium import Finisher, Podium, Shooter, podium_picture

_MOODS = {"down": Mood.FESTIVE, "untouched": Mood.GRIM}


def results(
    ending: str,
    shooters: int,
    paid: int,
    top: Sequence[Shooter],
    words: Words,
    details: Details | None = None,
) -> Picture:
    """`ending` is down, escaped, untouched or stopped, and `top` has the best shooters first."""
    if not any(hits for _, hits, _ in top):
        top = ()  # A podium of people who all missed would be a joke at their cost.
    details = details or {}
    crowd = [words("picture.barrage.shooters", count=shooters)]
    if "heat" in details:
        crowd.append(words("overlay.barrage.heat.level", heat=details["heat"]))
    card = Podium(
        words(f"picture.barrage.headline.{ending}"),
        words(f"picture.barrage.detail.{ending}"),
        " · ".join(crowd),
        paid,
        [Finisher(name, words("picture.barrage.hits", count=n), won) for name, n, won in top],
        _MOODS.get(ending, Mood.CALM),
        gift_emblem(details),
        words("picture.barrage.nobody"),
    )
    return podium_picture("barrage-results", card, words)


def gift_emblem(details: Details) -> Callable[[int], Image.Image]:
    return emblems.gift_car if details.get("target", "car") == "car" else _gift_box


@SPRITES.keep
def _gift_box(width: int) -> Image.Image:
    """On its way, whatever carried it."""
    pen = Pen.blank(240, 140, width / 240).at(132, 84, turn=7)
    for y, start in ((-8, -104), (10, -118), (28, -98)):
        pen.line(f"M{start},{y} L-68,{y}", 4, Colour.MUTED)
    pen.slab((-50, -20, 50, 48), 6, Colour.PINK)
    pen.slab((-50, -20, 50, -8), 0, Colour.RED)
    for x, y in ((-36, 6), (-22, 22), (-36, 36), (36, 6), (22, 22), (36, 36)):
        pen.disc(x, y, 4, Colour.PAPER)
    pen.slab((-57, -38, 57, -15), 6, Colour.PINK)
    pen.slab((-9, -38, 9, 48), 0, Colour.GOLD)
    emblems.bow(pen.at(0, -39))
    return pen.finish()
