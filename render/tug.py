"""The results card of a tug."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from config.words import Words
from games.tug.rules import Team, TugEnding
from render.art import tug as art
from render.art.canvas import Mood
from render.fonts import legible
from render.picture import Name, Picture
from render.podium import Finisher, Podium, podium_picture


@dataclass(frozen=True, slots=True)
class Member:
    name: Name
    team: Team
    hits: int
    points: int


@dataclass(frozen=True, slots=True)
class TugResult:
    ending: TugEnding
    winner: Name | None  # The team's.
    shot: Name | None  # Whose was the winning one.
    sizes: Sequence[int]
    paid: int
    top: Sequence[Member]  # Best first.


def results(result: TugResult, words: Words) -> Picture:
    winner, (red, blue) = result.winner, result.sizes
    detail = words("tug.picture.paid" if result.paid else "tug.picture.unmoved")
    sizes = words("tug.picture.sizes", red_size=red, blue_size=blue)
    card = Podium(
        words("tug.picture.won", name=legible(winner, 8))
        if winner
        else words(f"tug.picture.{result.ending}"),
        words("tug.picture.shot", name=legible(result.shot, 12)) if result.shot else detail,
        sizes if red and blue else words("picture.barrage.shooters", count=red + blue),
        result.paid,
        [_finisher(each, words) for each in result.top if each.hits or each.points],
        Mood.FESTIVE if winner else Mood.CALM,
        art.gift_between_towers,
        words("picture.barrage.nobody"),
    )
    return podium_picture("tug-results", card, words)


def _finisher(member: Member, words: Words) -> Finisher:
    tally = words("picture.barrage.hits", count=member.hits)
    return Finisher(member.name, tally, member.points, partial(art.shield, team=member.team))
