"""A season's leaders, on the podium."""

from collections.abc import Sequence

from config.words import Words
from render.art import badges
from render.art.canvas import Mood
from render.picture import Name, Picture
from render.podium import Finisher, Podium, podium_picture


def season_podium(
    title: str, top: Sequence[tuple[Name, int]], words: Words, *, is_over: bool
) -> Picture:
    card = Podium(
        words("season.card.over" if is_over else "season.card.open"),
        "",
        title,
        None,
        [Finisher(name, "", points) for name, points in top],
        Mood.FESTIVE if is_over else Mood.CALM,
        badges.trophy,
        words("season.card.nobody"),
    )
    return podium_picture("season", card, words)
