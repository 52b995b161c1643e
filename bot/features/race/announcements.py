"""What the race says in chat."""

import math
from collections.abc import Sequence

from bot.host.events.announcements import chat_warnings, pay_lines
from bot.host.events.mode import EventReport, Phase
from bot.host.events.roster import Placing
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.events import STOPPED, EventScore
from games.race.giveaway import Giveaway
from games.race.race import Race
from games.race.rules import RaceEnding, RaceRules
from render import race as pictures
from render.tunes import Tune

_TUNES = {RaceEnding.WON: Tune.HAPPY, RaceEnding.OUTRUN: Tune.SAD}


def entry_command(community: Community) -> str:
    return "fire" if community.words.is_off("play") else "play"


def shown_prize(prize: str, on_air: OnAir, words: Words) -> str:
    return prize if not on_air.panic and on_air.is_fit(prize) else words("giveaway.hidden_prize")


def left_out(community: Community) -> str:
    """A line on the chats that can't enter a giveaway, if there are any."""
    unpaid = [p for p in community.places if not community.traits(p).earns(community.settings)]
    chats = ", ".join(map(community.title_of, unpaid))
    return chats and community.words("giveaway.left_out", chat=chats)


def opening(
    community: Community, on_air: OnAir, rules: RaceRules, giveaway: Giveaway | None
) -> Reply:
    words = community.words
    values = {"seconds": math.ceil(rules.countdown), "command": entry_command(community)}
    if giveaway:
        text = words("giveaway.opening", prize=shown_prize(giveaway.prize, on_air, words), **values)
        hashed = words("giveaway.hash", hash=giveaway.hash)
        text = " ".join(filter(None, (text, left_out(community), hashed)))
    else:
        text = words("race.opening", **values)
    return Reply(
        text,
        hint=" ".join(chat_warnings(community)),
        choices=(Choice(words("race.play.button"), "play", Look.MAIN),),
    )


def closing(
    race: Race, report: EventReport, best: Sequence[Placing], prize: str | None, words: Words
) -> Reply:
    ending = RaceEnding(str(report.ending))
    name = best[0].name.in_full if best else ""
    if prize is not None:
        lines = [
            words(f"giveaway.closing.{ending}", prize=prize, name=name),
            words("giveaway.seed", seed=report.details["seed"]),
        ]
    else:
        lines = [words(f"race.closing.{ending}", name=name)]
    if any(each.points for each in best):
        lines += pay_lines(report, best, words)
    top = [
        (each.name, None if ending is RaceEnding.STOPPED else race.behind(each.number), each.points)
        for each in best
    ]
    picture = pictures.results(ending, report.players, report.paid, top, prize, words)
    return Reply(" ".join(lines), picture=picture, sound=_TUNES.get(ending))


def progress(race: Race, words: Words) -> str:
    if race.tick < 0:
        return words("race.status.countdown", seconds=math.ceil(-race.time), count=race.racers)
    seconds = math.ceil(race.rules.duration - race.time)
    return words("race.status.running", seconds=seconds, count=race.racers)


def summary(last: EventReport, words: Words) -> str:
    key = "barrage.status.last.stopped" if last.ending == STOPPED else "race.status.last"
    return words(key, count=last.paid)


def mine(score: EventScore, report: EventReport, words: Words) -> str:
    if report.phase is not Phase.ENDED:
        key = "so_far" if score.score else "entered"
    elif score.score:
        key = "stopped" if report.ending == STOPPED else "finished"
    else:
        key = "no_place"
    place = report.players + 1 - score.score
    return words(f"race.me.{key}", place=place, racers=report.players, count=score.points)
