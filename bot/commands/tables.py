"""The actions and buttons that every table game has."""

from functools import partial

from bot.commands.scores import stats
from bot.host.command import Call, Command
from bot.host.message import Via
from bot.host.reply import Choice, Look, Reply
from bot.host.tables.table import AnyGame
from bot.host.tables.visit import Visit
from config.words import Words


def button(words: Words, name: str, command: str, look: Look = Look.PLAIN, row: int = 0) -> Choice:
    return Choice(words(f"table.button.{name}"), command, look, row)


def page(call: Call, text: str) -> list[Reply]:
    """Something to read. Asked for by a click, it doesn't fill the channel."""
    return [Reply(text, private=call.message.via is Via.BUTTON)]


def table_actions(game: AnyGame) -> tuple[Command, ...]:
    return (
        Command("show", "Show your game again", lambda call: Visit(call, game).show()),
        Command("stats", "Your earlier games, and the high scores", partial(stats, game.name)),
        Command(
            "quit", "Leave your game", lambda call: Visit(call, game).quit(), aliases=("leave",)
        ),
    )
