"""What the barrage says in chat."""

import math

from bot.host.events.announcements import chat_warnings
from bot.host.events.mode import EventReport
from bot.host.events.roster import Roster
from bot.model.community import Community
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.barrage.event import Barrage
from games.barrage.rules import BarrageEnding, Rules
from render import barrage as pictures
from render.picture import Name
from render.tunes import Tune

_TUNES = {BarrageEnding.DOWN: Tune.HAPPY, BarrageEnding.UNTOUCHED: Tune.SAD}
_NAMED, _PICTURED = 3, 10


def opening(community: Community, rules: Rules) -> Reply:
    words = community.words
    return Reply(
        words("barrage.opening", seconds=rules.countdown, count=rules.volleys),
        hint=" ".join(chat_warnings(community)),  # For the stream's chat, which has no buttons.
        choices=(Choice(words("barrage.fire.button"), "fire", Look.DANGER),),
    )


def closing(game: Barrage, roster: Roster, words: Words) -> Reply:
    fleet, totals, ending = game.fleet, game.totals, game.ending
    assert ending is not None
    top = []
    for rocket in fleet.best(_PICTURED):
        hits, points = int(fleet.hits[rocket]), int(fleet.points[rocket])
        top.append((Name(roster.name(rocket), roster.login(rocket)), hits, points))
    lines = [words(f"barrage.closing.{ending}")]
    if totals.points:
        best = (
            words("barrage.closing.place", name=name.display, points=points)
            for name, _, points in top[:_NAMED]
            if points
        )
        lines.append(words("barrage.closing.paid", count=totals.shooters, points=totals.points))
        lines.append(words("barrage.closing.best", places=", ".join(best)))
    return Reply(
        " ".join(lines),
        picture=pictures.results(ending, totals.shooters, totals.points, top, words),
        sound=_TUNES.get(ending),
    )


def progress(game: Barrage, words: Words) -> str:
    totals = game.totals
    if game.tick < 0:
        return words(
            "barrage.status.countdown", seconds=math.ceil(-game.time), count=totals.shooters
        )
    seconds = math.ceil(game.rules.duration - game.time)
    return words("barrage.status.running", seconds=seconds, hp=totals.hp, count=totals.shooters)


def summary(last: EventReport, words: Words) -> str:
    return words(f"barrage.status.last.{last.ending}", count=last.paid)
