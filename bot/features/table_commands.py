"""The actions and buttons that every table game has."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial

from bot.features.record import stats
from bot.features.scores import Scores
from bot.host.feature import Feature
from bot.host.tables.actions import TableActions
from bot.host.tables.chatter import check_bare, meant
from bot.host.tables.crowds import Crowds
from bot.host.tables.privacy import can_keep_a_secret
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyGame, AnyTable, Table, TableGame, View
from bot.model.command import Call, Command, Handler, MoveReader, Option
from bot.model.message import Role
from bot.model.players import Player
from bot.model.reply import Choice, Look, Reply
from config.words import Words, default_lines
from games.turns import Move, Refusal, State
from render.picture import Picture

LAST_ROW = 4  # Under a board's moves, which stay in their places until after its end.
_THE_GAME = ("game", "the game")
_NOTHING = re.compile("")
_STOP = re.compile("(?:stop|end|off|quit|cancel)(?: it| game| the game| [0-9]+)?")
_START = ("", "start", "on", "play")


def button(words: Words, name: str, command: str, look: Look = Look.PLAIN, row: int = 0) -> Choice:
    return Choice(words(f"table.button.{name}"), command, look, row)


def page(call: Call, text: str) -> list[Reply]:
    """Something to read. Asked for by a click, it doesn't fill the channel."""
    return [Reply(text, private=call.is_click)]


def reading(game: str, name: str, about: str) -> Command:
    """An action that shows the catalogue's line of that name, such as the game's rules."""

    async def run(call: Call) -> list[Reply]:
        return page(call, call.words(f"{game}.{name}"))

    return Command(name, about, run)


def bare(command: str, run: Handler, *, numbers: bool = False) -> Handler:
    """For what takes no arguments and can't be undone: words after it are a refusal."""

    async def checked(call: Call) -> Sequence[Reply]:
        check_bare(call.args, command, _THE_GAME, numbers=numbers)
        return await run(call)

    return checked


def menu(words: Words, game: str, picture: Picture, *pages: str) -> Reply:
    """A solo game's welcome: Play, and a button for each of its `pages`."""
    choices = (
        button(words, "play", f"{game} play", Look.MAIN),
        *(button(words, name, f"{game} {name}") for name in pages),
    )
    hint = "" if words.is_off(game) else words(f"{game}.welcome_hint")
    return Reply(words(f"{game}.welcome"), hint, picture, choices=choices)


def end_buttons(words: Words, game: str) -> tuple[Choice, ...]:
    """What a solo game with a `menu` offers once it is over."""
    return (
        button(words, "again", f"{game} play", Look.MAIN, LAST_ROW),
        button(words, "menu", game, row=LAST_ROW),
        quit_button(words, game),
    )


def quit_button(words: Words, game: str) -> Choice:
    """During a game it has the last row to itself: one click too many on Play then only asks."""
    return button(words, "quit", f"{game} quit", row=LAST_ROW)


def hint_if(table: AnyTable, key: str, *commands: str) -> str:
    """A line that teaches these commands, or nothing if one of them doesn't work at this table."""
    return table.community.words(key) if table.teaches(*commands) else ""


def short_line(words: Words, key: str, /, **values: object) -> str:
    """A line's short form, unless the streamer has reworded or silenced only the long one."""
    short = f"{key}_short"
    is_own = {each: words.lines[each] != default_lines(words.locale)[each] for each in (key, short)}
    return words(key if is_own[key] and not is_own[short] else short, **values)


def typed_moves(table: AnyTable, moves: Iterable[str]) -> list[str]:
    """Those that work at this table, as they are typed."""
    words = table.community.words
    return [words.prefix + words.renamed(move) for move in moves if table.teaches(move)]


class TableCommands:
    """Makes the commands of any table game."""

    def __init__(self, tables: TableRunner, crowds: Crowds, scores: Scores) -> None:
        self._tables = tables
        self._crowds = crowds
        self._scores = scores

    def at(self, call: Call, game: TableGame[State, Move, View]) -> TableActions[State, Move, View]:
        return TableActions(self._tables, call, game)

    def seated(
        self, call: Call, game: TableGame[State, Move, View]
    ) -> Table[State, Move, View] | None:
        return self._tables.repository.seated(call.community, game, call.message.player)

    def game_meant(self, call: Call, game: AnyGame) -> AnyGame:
        """By a move of `game`: their daily, if they have no other table that it could be for."""
        if call.message.ticket or self.seated(call, game):
            return game
        for other in self._tables.games.values():
            if other.daily and other.daily.moves_of == game.name:
                table = self.seated(call, other)
                is_seen = table and (not table.is_secret or can_keep_a_secret(call.message))
                if is_seen and call.community.plays(other.name, call.message.channel):
                    return other
        return game

    def takes_moves(self, call: Call, game: AnyGame) -> bool:
        """Whether the plain typed moves would reach this player's daily."""
        assert game.daily
        plain = self._tables.games[game.daily.moves_of]
        return call.community.plays(plain.name, call.message.channel) and not self.seated(
            call, plain
        )

    def solo(self, game: AnyGame, name: str, about: str, *aliases: str) -> Command:
        """An action that starts a game alone."""
        run = bare(
            f"{game.name} {name}",
            lambda call: self.at(call, game).open(1),
            numbers=game.rules.max_seats == 1,
        )
        return Command(name, about, run, aliases=aliases)

    def move(
        self,
        game: AnyGame,
        name: str,
        about: str,
        read: Callable[[str], object],
        *options: Option,
        aliases: tuple[str, ...] = (),
        gist: re.Pattern[str] = _NOTHING,
    ) -> Command:
        """A command that is one of the game's moves, which `read` makes from its arguments."""
        return Command(
            name,
            about,
            lambda call: self.at(call, self.game_meant(call, game)).play(partial(read, call.args)),
            move=MoveReader(game.name, read, gist),
            options=options,
            aliases=aliases,
            slash=False,
        )

    def word_move(
        self, game: AnyGame, move: str, about: str, *aliases: str, also: Collection[str] = ()
    ) -> Command:
        """A move that is its command's name. `also` may follow that, as "down" does "double"."""

        def read(args: str) -> str:
            check_bare(args, move, (move, *aliases, *also), numbers=True)
            return move

        return self.move(game, str(move), about, read, aliases=aliases)

    def crowd_action(
        self,
        game: AnyGame,
        option: Option,
        opponent: Callable[[str, Words], Player] | None = None,
    ) -> Command:
        async def run(call: Call) -> list[Reply]:
            if _STOP.fullmatch(said := meant(call.args)):
                call.detail = "stop"
                return await self._crowds.stop(call, game)
            call.detail = "start"
            if said in _START:
                return await self._crowds.start(call, game)
            if opponent is None:
                raise Refusal("crowd.start_or_stop", game=game.name)
            return await self._crowds.start(call, game, opponent(said, call.words))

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
