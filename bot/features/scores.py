"""Points and leaderboards."""

import re
from collections.abc import Sequence

from bot.host.command import Call, Command, Option
from bot.host.reply import Reply
from bot.model.players import Player
from bot.store.periods import Period
from bot.store.results import high_scores
from bot.store.wallets import balance, richest
from games.turns import Refusal
from render.picture import Name
from render.stats import Ranking, leaderboard

PLACES = 5
POINTS = "points"

Rows = list[tuple[Player, str]]


async def rewards(call: Call) -> list[Reply]:
    player = call.message.player
    points = await balance(call.host.db, call.community.id, player)
    return [Reply(call.words("scores.rewards", count=points, name=player.name))]


async def leaders(call: Call) -> list[Reply]:
    """The picture has all three periods, and the text the one that was asked for."""
    words = call.words
    asked = re.findall(r"\w+", call.args.lower())
    period = next((period for period in Period if period in asked), Period.ALL)
    typed = {game: words.renamed(game) for game in call.host.games}
    game = next((game for game in typed if typed[game] in asked or game in asked), POINTS)
    if asked and game == POINTS and not {POINTS, "barrage", *Period}.intersection(asked):
        raise Refusal("scores.no_such_game", games=", ".join([POINTS, *typed.values()]))
    boards = {span: await ranking(call, game, span) for span in Period}
    rankings = [
        Ranking(words(f"scores.period.{span}"), [(Name(p.name, p.login), s) for p, s in rows])
        for span, rows in boards.items()
    ]
    title = words("scores.points" if game == POINTS else f"{game}.title")
    text = listing(call, game, period, boards[period])
    return [Reply(text, picture=leaderboard(title, rankings, words))]


async def ranking(call: Call, game: str, period: Period) -> Rows:
    db, community, now = call.host.db, call.community.id, call.host.clock.now()
    if game == POINTS:
        rows = await richest(db, community, period, now, PLACES)
        return [(player, f"{points:,}") for player, points in rows]
    return [
        (
            best.player,
            call.words(
                "scores.repeated",
                score=call.words(f"{game}.score", count=best.score),
                count=best.times,
            ),
        )
        for best in await high_scores(db, community, game, period, now, PLACES)
    ]


def listing(call: Call, game: str, period: Period, rows: Rows) -> str:
    words = call.words
    if game == POINTS:
        title = words(f"scores.points_title.{period}")
    else:
        title = words(f"scores.game_title.{period}", title=words(f"{game}.title"))
    entries = [
        words("scores.entry", place=place, name=player.name, score=score)
        for place, (player, score) in enumerate(rows, 1)
    ]
    return "\n".join([title, *(entries or [words("scores.nobody")])])


def _one_of(name: str, about: str, values: Sequence[str]) -> Option:
    return Option(
        name, about, complete=lambda _, typed, __: [(v, v) for v in values if typed.lower() in v]
    )


def commands(games: Sequence[str]) -> tuple[Command, ...]:
    options = (
        _one_of("game", "Whose high scores to show, if not the points", [POINTS, *games]),
        _one_of("period", "today, month or all", [period.value for period in Period]),
    )
    return (
        Command("rewards", "Show your points", rewards),
        Command(
            "leaders", "Show the most points, or a game's high scores", leaders, options=options
        ),
    )
