"""A player's record in one game: their card, their log, and the high scores beside it."""

import time

from bot.features.scores import Scores, listing
from bot.host.tables.table import AnyGame
from bot.model.command import Call
from bot.model.reply import Reply
from bot.store.periods import Period
from bot.store.results import History, Logged
from config.words import Words
from games.turns import Ending, Outcome
from render.picture import Name, Picture
from render.stats import LogLine, player_card

LOG_LENGTH = 5
PLOT_LENGTH = 30


async def stats(scores: Scores, game: AnyGame, call: Call) -> list[Reply]:
    words, player = call.words, call.message.player
    log = await scores.history(call, game.name, PLOT_LENGTH)
    who = {"title": words(f"{game.name}.title"), "name": player.name}
    lines = [words("scores.no_record", **who)]
    if log.played:
        won = log.endings.get(Ending.WON, 0)
        lines = [words("scores.record", played=log.played, won=won, **who)]
        if log.best is not None:
            lines.append(words("scores.best", score=_score(game, log.best, words)))
        recent = (
            words("scores.helped", game=text) if entry.helped else text
            for entry in log.recent[:LOG_LENGTH]
            if (text := _logged(game, entry, words))
        )
        lines.append(words("scores.recent", games=", ".join(recent)))
    lines.append(
        listing(call, game.name, Period.ALL, await scores.ranking(call, game.name, Period.ALL))
    )
    card = _card(game, Name(player.name, player.login), log, words)
    return [Reply("\n".join(lines), picture=card, private=call.is_click)]


def _card(game: AnyGame, name: Name, log: History, words: Words) -> Picture:
    ranked = [ending for ending in log.endings if game.rank_key(Outcome(ending, 1)) is not None]
    games = sum(log.endings[ending] for ending in ranked)
    total = sum(log.means[ending] * log.endings[ending] for ending in ranked)
    figures = {
        "played": words.number(log.played),
        "won": words.number(log.endings.get(Ending.WON, 0)),
        "best": "–" if log.best is None else _score(game, log.best, words),
        "average": _score(game, round(total / games, 1), words) if games else "–",
    }
    lines = [
        LogLine(
            time.strftime("%Y-%m-%d", time.localtime(entry.at)),
            _logged(game, entry, words),
            entry.outcome.ending in (Ending.WON, Ending.FINISHED),
            entry.helped,
        )
        for entry in log.recent[:LOG_LENGTH]
    ]
    return player_card(
        name,
        words(f"{game.name}.title"),
        [(words(f"scores.figure.{key}"), value) for key, value in figures.items()],
        [entry.outcome.score for entry in reversed(log.recent) if entry.outcome.ending in ranked],
        (game.rank_key(Outcome(Ending.WON, 1)) or 0) < 0,
        lines,
        words,
    )


def _logged(game: AnyGame, entry: Logged, words: Words) -> str:
    score = _score(game, entry.outcome.score, words)
    return words(f"{game.name}.log.{entry.outcome.ending}", score=score)


def _score(game: AnyGame, score: float, words: Words) -> str:
    return words(f"{game.name}.score", count=score)
