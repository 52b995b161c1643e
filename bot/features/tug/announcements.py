"""What the tug says in chat."""

import math
from collections.abc import Sequence

from bot.features.tug.sides import Sides
from bot.host.events.announcements import chat_warnings, pay_lines
from bot.host.events.mode import EventReport, Phase
from bot.host.events.roster import Placing
from bot.model.community import Community
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.events import EventScore
from games.tug.event import TeamScore, Tug
from games.tug.rules import Team, TugEnding, TugRules
from render import tug as pictures
from render.picture import Name
from render.tunes import Tune

_TUNES = {TugEnding.RED: Tune.HAPPY, TugEnding.BLUE: Tune.HAPPY, TugEnding.NOBODY: Tune.SAD}


def opening(community: Community, rules: TugRules, sides: Sides) -> Reply:
    words, names = community.words, _names(sides)
    choices = [Choice(words("barrage.fire.button"), "fire", Look.DANGER)]
    if sides.can_pick:
        choices = [
            Choice(words("tug.button", name=names[team.key]), f"fire {team.key}", look)
            for team, look in zip(Team, (Look.DANGER, Look.MAIN), strict=True)
        ]
    lines = words("tug.opening", seconds=rules.countdown, **names), _how(community, sides)
    return Reply(" ".join(lines), hint=" ".join(chat_warnings(community)), choices=tuple(choices))


def closing(
    game: Tug,
    sides: Sides,
    shot: Name | None,
    report: EventReport,
    best: Sequence[Placing],
    words: Words,
) -> Reply:
    ending, winner = TugEnding(str(report.ending)), None
    if game.winner is None:
        lines = [words(f"tug.closing.{ending}")]
    else:
        winner = sides.name(game.winner)
        lines = [words("tug.closing.won", name=winner.display)]
        lines += [words("tug.closing.shot", name=shot.in_full)] if shot else []
    top = [pictures.Member(p.name, game.team_of(p.number), p.score, p.points) for p in best]
    result = pictures.TugResult(ending, winner, shot, game.teams.viewers, report.paid, top)
    return Reply(
        " ".join([*lines, *pay_lines(report, best, words)]),
        picture=pictures.results(result, words),
        sound=_TUNES.get(ending),
    )


def progress(game: Tug, sides: Sides, words: Words) -> str:
    red, blue = game.teams.viewers
    sizes = words("tug.status.sizes", **_names(sides), red_size=red, blue_size=blue)
    if game.tick < 0:
        return f"{words('tug.status.countdown', seconds=math.ceil(-game.time))} {sizes}"
    seconds, ahead = math.ceil(game.rules.duration - game.time), game.gift.ahead
    if ahead is None:
        return f"{words('tug.status.level', seconds=seconds)} {sizes}"
    return f"{words('tug.status.ahead', seconds=seconds, name=sides.name(ahead).display)} {sizes}"


def summary(last: EventReport, words: Words) -> str:
    if last.ending not in (TugEnding.RED, TugEnding.BLUE):
        return words(f"tug.last.{last.ending}", points=last.paid)
    plain = words(f"tug.sides.{last.details['sides']}.{last.ending}")
    name = last.details.get(str(last.ending), plain)
    return words("tug.last.won", name=name, points=last.paid)


def mine(score: EventScore, report: EventReport, words: Words) -> str:
    """A saved score doesn't say the team."""
    key = "barrage.me.won" if report.phase is Phase.ENDED else "barrage.me.so_far"
    line = words(key, count=score.score, points=score.points)
    return f"{words(f'tug.me.{score.team.key}')} {line}" if isinstance(score, TeamScore) else line


def _names(sides: Sides) -> dict[str, str]:
    return {team.key: sides.name(team).display for team in Team}


def _how(community: Community, sides: Sides) -> str:
    if community.words.is_off("fire"):
        return community.words("tug.play")
    return community.words(f"tug.sides.{sides.kind}.how")
