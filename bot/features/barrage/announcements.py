"""What the barrage says in chat."""

import math
from collections.abc import Sequence
from dataclasses import replace

from bot.host.events.announcements import chat_warnings, pay_lines
from bot.host.events.mode import EventReport
from bot.host.events.roster import Placing
from bot.model.community import Community
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.barrage.event import Barrage
from games.barrage.line_up import LineUp
from games.barrage.rules import BarrageEnding, Rules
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


def varied_opening(community: Community, rules: Rules, line_up: LineUp) -> Reply:
    words, plain = community.words, opening(community, rules)
    weapons = (
        Choice(words(f"barrage.fire.{name}"), f"fire {name}", Look.MAIN)
        for name in ("laser", "bomb")
    )
    hints = [words("barrage.line_up.weapons")] * community.works("fire")
    return replace(
        plain,
        text=" ".join([plain.text, *line_up_lines(line_up, words)]),
        hint=" ".join([*hints, *chat_warnings(community)]),
        choices=(*plain.choices, *weapons),
    )


def line_up_lines(line_up: LineUp, words: Words) -> list[str]:
    twist = words(f"overlay.barrage.twist.{line_up.twist}")
    lines = [words("barrage.line_up.golden")] * line_up.is_golden
    lines.append(words("barrage.line_up.twist", twist=twist))
    if heat := line_up.heat:
        lines.append(words("barrage.heat.same", heat=heat.level, record=heat.record))
    return lines


def closing(
    report: EventReport, best: Sequence[Placing], words: Words, news: Sequence[str] = ()
) -> Reply:
    ending = BarrageEnding(str(report.ending))
    top = [(each.name, each.score, each.points) for each in best]
    return Reply(
        " ".join([words(f"barrage.closing.{ending}"), *news, *pay_lines(report, best, words)]),
        picture=pictures.results(ending, report.players, report.paid, top, words, report.details),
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
