"""What the boss fight says in chat."""

import math
from collections.abc import Sequence

from bot.features.shooting.announcements import heat_line
from bot.host.events.announcements import chat_warnings, pay_lines
from bot.host.events.mode import EventReport
from bot.host.events.roster import Placing
from bot.model.community import Community
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.boss.event import BossFight
from games.boss.rules import BossEnding
from games.boss.weak_points import Side
from games.heat import Heat
from render import boss as pictures
from render.tunes import Tune

_TUNES = {BossEnding.DOWN: Tune.HAPPY, BossEnding.ESCAPED: Tune.SAD}


def opening(community: Community, game: BossFight) -> Reply:
    words, rules = community.words, game.rules
    lines = [words("boss.opening", boss=_name(game.boss.name, words), seconds=rules.countdown)]
    choices = [Choice(words("barrage.fire.button"), "fire", Look.DANGER)]
    if fears := game.boss.fears and game.boss.fears.name.lower():
        lines += [words(f"boss.teach.{fears}")] * community.works("fire")
        choices.append(Choice(words(f"barrage.fire.{fears}"), f"fire {fears}", Look.DANGER))
    if rules.strikes and community.works("shield"):
        lines.append(words("boss.teach.shield"))
        choices.append(Choice(words("boss.button.shield"), "shield", Look.MAIN))
    if rules.weak_points and community.works("aim"):
        sides = [side.name.lower() for side in Side]
        choices += (Choice(words(f"boss.button.{side}"), f"aim {side}", row=1) for side in sides)
    return Reply(" ".join(lines), " ".join(chat_warnings(community)), choices=tuple(choices))


def closing(
    game: BossFight, report: EventReport, best: Sequence[Placing], blow: str | None, words: Words
) -> Reply:
    """`blow` is the name of whoever dealt the final one."""
    ending, boss = BossEnding(str(report.ending)), game.boss.name
    lines = [words(f"boss.closing.{ending}", boss=_name(boss, words), hp=game.hp)]
    lines += [words("barrage.closing.final_blow", name=blow)] if blow else []
    lines.append(heat_line(game.heat, Heat.after(report.details), words))
    top = [(each.name, each.score, each.points) for each in best]
    return Reply(
        " ".join(lines + pay_lines(report, best, words)),
        picture=pictures.results(boss, ending, report.players, report.paid, top, words),
        sound=_TUNES.get(ending),
    )


def progress(game: BossFight, words: Words) -> str:
    values = {"boss": _name(game.boss.name, words), "count": game.fleet.shooters}
    if game.tick < 0:
        return words("boss.status.countdown", seconds=math.ceil(-game.time), **values)
    seconds = math.ceil(game.rules.duration - game.time)
    return words("boss.status.running", seconds=seconds, hp=game.hp, **values)


def summary(last: EventReport, words: Words) -> str:
    boss = _name(str(last.details["target"]), words)
    return words(f"boss.status.last.{last.ending}", boss=boss, count=last.paid)


def _name(boss: str, words: Words) -> str:
    return words(f"overlay.boss.{boss}.name")
