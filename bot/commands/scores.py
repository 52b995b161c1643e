"""Points, high scores and a player's game log."""

from collections.abc import Sequence

from bot.host.command import Call, Command, Option
from bot.host.message import Via
from bot.host.parse import first_word
from bot.host.reply import Reply
from bot.store.ledger import balance, richest
from bot.store.results import high_scores, history
from games.turns import Ending, Refusal

PLACES = 5
LOG_LENGTH = 5
POINTS = "points"


async def rewards(call: Call) -> list[Reply]:
    player = call.message.player
    points = await balance(call.host.db, call.community.id, player)
    return [Reply(call.words("scores.rewards", count=points, name=player.name))]


async def leaders(call: Call) -> list[Reply]:
    word, _ = first_word(call.args)
    if word in call.host.games:
        return [Reply(await _high_scores(call, word))]
    if word not in ("", POINTS, "barrage"):
        raise Refusal("scores.no_such_game", games=", ".join([POINTS, *call.host.games]))
    entries = [
        call.words("scores.entry", place=place, name=player.name, score=points)
        for place, (player, points) in enumerate(
            await richest(call.host.db, call.community.id, PLACES), 1
        )
    ]
    return [Reply(_listing(call, call.words("scores.points_title"), entries))]


async def stats(game: str, call: Call) -> list[Reply]:
    """The player's earlier games, then the high scores."""
    words, player = call.words, call.message.player
    log = await history(call.host.db, call.community.id, player, game, LOG_LENGTH)
    who = {"title": words(f"{game}.title"), "name": player.name}
    lines = [words("scores.no_record", **who)]
    if log.played:
        lines = [
            words("scores.record", played=log.played, won=log.endings.get(Ending.WON, 0), **who)
        ]
        if log.best is not None:
            lines.append(words("scores.best", score=words(f"{game}.score", count=log.best)))
        recent = (
            words(f"{game}.log.{outcome.ending}", score=words(f"{game}.score", count=outcome.score))
            for outcome in log.recent
        )
        lines.append(words("scores.recent", games=", ".join(recent)))
    lines.append(await _high_scores(call, game))
    return [Reply("\n".join(lines), private=call.message.via is Via.BUTTON)]


async def _high_scores(call: Call, game: str) -> str:
    words = call.words
    entries = [
        words(
            "scores.entry_times" if best.times > 1 else "scores.entry",
            place=place,
            name=best.player.name,
            score=words(f"{game}.score", count=best.score),
            times=best.times,
        )
        for place, best in enumerate(
            await high_scores(call.host.db, call.community.id, game, PLACES), 1
        )
    ]
    return _listing(call, words("scores.game_title", title=words(f"{game}.title")), entries)


def _listing(call: Call, title: str, entries: list[str]) -> str:
    return "\n".join([title, *(entries or [call.words("scores.nobody")])])


def commands(games: Sequence[str]) -> tuple[Command, ...]:
    boards = [POINTS, *games]
    game = Option(
        "game",
        "Whose high scores to show, if not the points",
        complete=lambda _community, typed, _filled: [(b, b) for b in boards if typed.lower() in b],
    )
    return (
        Command("rewards", "Show your points", rewards),
        Command(
            "leaders", "Show the most points, or a game's high scores", leaders, options=(game,)
        ),
    )
