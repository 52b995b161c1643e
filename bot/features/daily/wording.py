"""What may be said of a daily in public: none of it tells anything of the dice."""

from collections.abc import Sequence
from datetime import date, timedelta

from babel.dates import format_date

from bot.features.table_commands import button
from bot.model.community import Community
from bot.model.names import name_of, told_apart
from bot.model.reply import Choice, Look, Reply
from bot.store.daily import DailyResult
from config.languages import locale_of
from config.words import Words
from games.turns import Ending
from games.yahtzee.daily import RIVAL
from render import daily as pictures
from render.picture import Name
from render.stats import Ranking


def day_name(day: str, words: Words) -> str:
    return format_date(date.fromisoformat(day), locale=locale_of(words.locale))


def day_before(day: str) -> str:
    return str(date.fromisoformat(day) - timedelta(days=1))


def rival_name(words: Words) -> str:
    return words(f"table.rival.{RIVAL}")


def card_of(result: DailyResult, words: Words) -> pictures.DailyCard:
    return pictures.DailyCard(
        Name(result.player.name, result.player.login),
        day_name(result.day, words),
        result.score,
        result.marks,
        result.ending is Ending.WON,
        result.streak,
        rival_name(words),
    )


def share_line(card: pictures.DailyCard, words: Words) -> str:
    squares = "".join(words(f"daily.square.{mark}") for mark in card.marks)
    return words("daily.share", day=card.day, score=card.score, squares=squares, count=card.streak)


def result_buttons(words: Words) -> tuple[Choice, ...]:
    return Choice(words("daily.button.share"), "daily share", Look.MAIN), top_button(words)


def top_button(words: Words) -> Choice:
    return Choice(words("daily.button.top"), "daily top")


def play_button(words: Words) -> Choice:
    return button(words, "play", "daily play", Look.MAIN)


def ranking(heading: str, results: Sequence[DailyResult], community: Community) -> Ranking:
    number = community.words.number
    return Ranking(heading, [(name_of(community, r.player), number(r.score)) for r in results])


def listing(board: Ranking, words: Words) -> list[str]:
    names = told_apart([name for name, _ in board.rows])
    entries = (
        words("scores.entry", place=place, name=names[place - 1], score=score)
        for place, (_, score) in enumerate(board.rows, 1)
    )
    return [words("daily.heading", heading=board.heading), *entries]


def invitation(day: str, best: Ranking | None, words: Words) -> Reply:
    """For a channel that everybody reads. Its Play button deals in private."""
    named = day_name(day, words)
    lines = [words("daily.invitation", day=named, rival=rival_name(words))]
    return Reply(
        "\n".join([*lines, *(listing(best, words) if best else ())]),
        picture=pictures.invitation(named, best, words),
        choices=(play_button(words), top_button(words), button(words, "rules", "daily rules")),
    )
