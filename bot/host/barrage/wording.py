"""What the barrage says in chat."""

import math
from collections.abc import Iterator

from bot.host.barrage.fight import Fight
from bot.host.barrage.report import Report
from bot.host.barrage.schedule import Schedule
from bot.host.community import Community
from bot.host.overlay.feed import MAX_SILENCE, Overlay
from bot.host.reply import Choice, Look, Reply
from config.words import Words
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
        hint=" ".join(warnings(community)),  # Twitch chat shows it, and Discord has no need to.
        choices=(Choice(words("barrage.fire.button"), "fire", Look.DANGER),),
    )


def warnings(community: Community) -> list[str]:
    modes = [mode for mode in ("emote_only", "slow", "unique") if mode in community.chat_modes]
    return [community.words(f"barrage.warning.{mode}") for mode in modes]


def closing(fight: Fight, words: Words) -> Reply:
    fleet, totals, ending = fight.game.fleet, fight.game.totals, fight.game.ending
    assert ending is not None
    top, nameless = [], words("barrage.nameless")
    for rocket in fleet.best(_PICTURED):
        names = (nameless, nameless) if fight.show.blank else fight.roster.names(rocket)
        hits, points = int(fleet.hits[rocket]), int(fleet.points[rocket])
        top.append((Name(*names), hits, points))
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


def progress(fight: Fight, words: Words) -> str:
    game, totals = fight.game, fight.game.totals
    if game.ending is not None:
        return words("barrage.status.paying")
    if game.tick < 0:
        return words(
            "barrage.status.countdown", seconds=math.ceil(-game.time), count=totals.shooters
        )
    seconds = math.ceil(game.rules.duration - game.time)
    return words("barrage.status.running", seconds=seconds, hp=totals.hp, count=totals.shooters)


def between_events(last: Report, schedule: Schedule, now: float, words: Words) -> Iterator[str]:
    yield words("barrage.status.idle")
    if last.ending is not None:
        yield words(f"barrage.status.last.{last.ending}", count=last.paid)
    if schedule.skipped is not None:
        yield words(f"barrage.status.skipped.{schedule.skipped}")
    if schedule.due is None:
        yield words("barrage.status.unscheduled")
    else:
        yield words("barrage.status.next", count=max(1, round((schedule.due - now) / 60)))


def overlay(screen: Overlay, words: Words) -> str:
    if screen.silence is None:
        return words("barrage.status.overlay.none")
    if screen.silence >= MAX_SILENCE:
        return words("barrage.status.overlay.silent", seconds=round(screen.silence))
    return words(f"barrage.status.overlay.{'showing' if screen.showing else 'hidden'}")
