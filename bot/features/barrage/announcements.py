"""What the barrage says in chat."""

import math
from collections.abc import Sequence

from bot.host.events.announcements import chat_warnings, pay_lines
from bot.host.events.mode import EventReport, Phase
from bot.host.events.roster import Placing
from bot.model.community import Community
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.barrage.event import Barrage
from games.barrage.rules import BarrageEnding, Rules
from games.events import STOPPED, EventScore
from render import barrage as pictures
from render.tunes import Tune

_TUNES = {BarrageEnding.DOWN: Tune.HAPPY, BarrageEnding.UNTOUCHED: Tune.SAD}


def opening(community: Community, rules: Rules) -> Reply:
    words = community.words
    return Reply(
        words("barrage.opening", seconds=rules.countdown, count=rules.volleys),
        hint=" ".join(chat_warnings(community)),  # For the stream's chat, which has no buttons.
        choices=(Choice(words("barrage.fire.button"), "fire", Look.DANGER),),
    )


def closing(report: EventReport, best: Sequence[Placing], words: Words) -> Reply:
    ending = BarrageEnding(str(report.ending))
    top = [(each.name, each.score, each.points) for each in best]
    return Reply(
        " ".join([words(f"barrage.closing.{ending}"), *pay_lines(report, best, words)]),
        picture=pictures.results(ending, report.players, report.paid, top, words),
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


def mine(score: EventScore, report: EventReport, words: Words) -> str:
    if report.phase is not Phase.ENDED:
        return words("barrage.me.so_far", count=score.score, points=score.points)
    if score.score or score.points:
        return words("barrage.me.won", count=score.score, points=score.points)
    return words("event.me.stopped" if report.ending == STOPPED else "barrage.me.sorry")
