"""The actions and buttons that every table game has."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.features.record import stats
from bot.features.scores import Scores
from bot.host.feature import Feature
from bot.host.parse import first_word
from bot.host.tables.actions import TableActions
from bot.host.tables.crowds import Crowds
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyGame, TableGame, View
from bot.model.command import Call, Command, MoveReader, Option
from bot.model.message import Role, Via
from bot.model.players import Player
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.turns import Move, State
from render.picture import Picture


def button(words: Words, name: str, command: str, look: Look = Look.PLAIN, row: int = 0) -> Choice:
    return Choice(words(f"table.button.{name}"), command, look, row)


def page(call: Call, text: str) -> list[Reply]:
    """Something to read. Asked for by a click, it doesn't fill the channel."""
    return [Reply(text, private=call.message.via is Via.BUTTON)]


def reading(game: str, name: str, about: str) -> Command:
    """An action that shows the catalogue's line of that name, such as the game's rules."""

    async def run(call: Call) -> list[Reply]:
        return page(call, call.words(f"{game}.{name}"))

    return Command(name, about, run)


def menu(words: Words, game: str, picture: Picture, *pages: str) -> Reply:
    """A solo game's welcome: Play, and a button for each of its `pages`."""
    choices = (
        button(words, "play", f"{game} play", Look.MAIN),
        *(button(words, name, f"{game} {name}") for name in pages),
    )
    return Reply(words(f"{game}.welcome"), words(f"{game}.welcome_hint"), picture, choices=choices)


def end_buttons(words: Words, game: str) -> tuple[Choice, ...]:
    """What a solo game with a `menu` offers once it is over."""
    return (
        button(words, "again", f"{game} play", Look.MAIN),
        button(words, "menu", game),
        button(words, "quit", f"{game} quit"),
    )


class TableCommands:
    """Makes the commands of any table game."""

    def __init__(self, tables: TableRunner, crowds: Crowds, scores: Scores) -> None:
        self._tables = tables
        self._crowds = crowds
        self._scores = scores

    def at(self, call: Call, game: TableGame[State, Move, View]) -> TableActions[State, Move, View]:
        return TableActions(self._tables, call, game)

    def solo(self, game: AnyGame, name: str, about: str, *aliases: str) -> Command:
        """An action that starts a game alone."""
        return Command(name, about, lambda call: self.at(call, game).open(1), aliases=aliases)

    def move(
        self,
        game: AnyGame,
        name: str,
        about: str,
        read: Callable[[str], object],
        *options: Option,
        aliases: tuple[str, ...] = (),
    ) -> Command:
        """A command that is one of the game's moves, which `read` makes from its arguments."""
        return Command(
            name,
            about,
            lambda call: self.at(call, game).play(partial(read, call.args)),
            move=MoveReader(game.name, read),
            options=options,
            aliases=aliases,
            slash=False,
        )

    def crowd_action(
        self,
        game: AnyGame,
        option: Option,
        opponent: Callable[[Call], Player | None] = lambda _call: None,
    ) -> Command:
        async def run(call: Call) -> list[Reply]:
            if first_word(call.args)[0] in ("stop", "end"):
                call.detail = "stop"
                return await self._crowds.stop(call)
            call.detail = "start"
            return await self._crowds.start(call, game, opponent(call))

        about = "Let all of chat play one game on the overlay, by vote"
        return Command(
            "crowd",
            about,
            run,
            options=(option,),
            role=Role.MOD,
            private=True,
            needs_reply=False,
            logged=True,
        )

    def usual_actions(self, game: AnyGame) -> tuple[Command, ...]:
        return (
            Command("show", "Show your game again", lambda call: self.at(call, game).show()),
            Command(
                "stats",
                "Your earlier games, and the high scores",
                partial(stats, self._scores, game),
            ),
            Command(
                "quit",
                "Leave your game",
                lambda call: self.at(call, game).quit(),
                aliases=("leave",),
            ),
        )


def table_feature(game: AnyGame, *commands: Command) -> Feature:
    """The game's `channels` setting says where its commands work."""
    return Feature([replace(command, game=game.name) for command in commands], table_game=game)
