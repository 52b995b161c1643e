"""What the barrage and the boss both say in chat."""

from bot.host.events.mode import EventReport, Phase
from config.words import Words
from games.events import STOPPED, EventScore
from games.heat import Heat


def heat_line(before: Heat, after: Heat, words: Words) -> str:
    change = "up" if after.level > before.level else "down"
    if after.record > before.record:
        change = "record"
    elif after.level == before.level:
        change = "same"
    return words(f"barrage.heat.{change}", heat=after.level, record=after.record)


def mine(score: EventScore, report: EventReport, words: Words) -> str:
    if report.phase is not Phase.ENDED:
        return words("barrage.me.so_far", count=score.score, points=score.points)
    if score.score or score.points:
        return words("barrage.me.won", count=score.score, points=score.points)
    return words("event.me.stopped" if report.ending == STOPPED else "barrage.me.sorry")
