"""Yahtzee's commands."""

from collections.abc import Callable
from functools import partial

from bot.features.table_commands import TableCommands, bare, page
from bot.features.yahtzee.board import YahtzeeGame
from bot.features.yahtzee.coach import Coach, hint, review_reply, reviewable
from bot.features.yahtzee.typed import (
    BOX_GIST,
    KEEP_GIST,
    ROLL_GIST,
    read_box,
    read_hold,
    read_keep,
    read_roll,
    read_seats,
)
from bot.host.tables import system_players
from bot.host.tables.actions import TableActions
from bot.host.tables.chatter import check_bare, meant
from bot.model.command import Call, Command, Option, one_of
from bot.model.players import Player
from bot.model.reply import Reply
from config.words import Words
from games.turns import Refusal
from games.yahtzee.game import Score, YahtzeeMove, YahtzeeState, YahtzeeView
from games.yahtzee.rivals import Level
from games.yahtzee.scorecard import Box

READERS: dict[str, Callable[[str], YahtzeeMove]] = {
    "keep": read_keep,
    "hold": partial(read_hold, held=True),
    "release": partial(read_hold, held=False),
    "roll": read_roll,
    "score": lambda args: Score(read_box(args)),
}
_LEVELS = tuple(Level)
_SEATS = Option("seats", "Start when this many are seated, from 1 to 10")
_LEVEL = Option("level", "With bot: easy, normal or perfect", complete=one_of(Level))
_POSITION = Option("position", "Which die, from 1 to 5", required=True)


class YahtzeeCommands:
    def __init__(self, tables: TableCommands, game: YahtzeeGame, coach: Coach) -> None:
        self._tables = tables
        self._game = game
        self._coach = coach

    def declare(self) -> tuple[Command, ...]:
        tables, game, at = self._tables, self._game, self._at
        owner = Option("host", "Whose table, if several are waiting")
        crowd = Option(
            "crowd", "With crowd: streamer, easy, normal or perfect to play against; or stop"
        )
        actions = (
            Command(
                "play", "Start your table now, or else a game alone", self._play, options=(_SEATS,)
            ),
            tables.solo(game, "solo", "Start a game alone"),
            Command("join", "Take a seat", lambda call: at(call).join(), options=(owner,)),
            Command(
                "start",
                "Start your table now",
                bare("yahtzee start", lambda call: at(call).start()),
            ),
            Command(
                "again",
                "Play your last table again",
                bare("yahtzee again", lambda call: at(call).again()),
            ),
            Command(
                "bot", "Fill a seat with a computer player", self._add_rival, options=(_LEVEL,)
            ),
            Command("review", "Luck, skill and costliest moves of your last game", self._review),
            Command("rules", "How to play, and what each box pays", rules),
            *tables.usual_actions(game),
            tables.crowd_action(game, crowd, _opponent),
        )
        about = "Yahtzee, alone or at a table of up to ten"
        return (
            Command("yahtzee", about, self._open, options=(_SEATS,), actions=actions),
            tables.move(
                game,
                "keep",
                "Keep these Yahtzee dice and roll the others",
                READERS["keep"],
                Option("faces", "Such as 6 6 3, or none, or all", required=True),
                gist=KEEP_GIST,
            ),
            tables.move(game, "hold", "Hold a Yahtzee die", READERS["hold"], _POSITION),
            tables.move(
                game, "release", "Release a held Yahtzee die", READERS["release"], _POSITION
            ),
            tables.move(
                game,
                "roll",
                "Roll the Yahtzee dice that aren't held",
                READERS["roll"],
                gist=ROLL_GIST,
            ),
            tables.move(
                game,
                "score",
                "Fill a Yahtzee box",
                READERS["score"],
                Option("box", "Such as sixes or full house", required=True),
                gist=BOX_GIST,
            ),
            Command(
                "hint", "The best Yahtzee move; marks the game as helped", self._hint, slash=False
            ),
        )

    def _at(self, call: Call) -> TableActions[YahtzeeState, YahtzeeMove, YahtzeeView]:
        return self._tables.at(call, self._game)

    async def _open(self, call: Call) -> list[Reply]:
        return await self._at(call).open(read_seats(call.args))

    async def _play(self, call: Call) -> list[Reply]:
        """As in other games it deals at once: for those in the player's lobby, or else alone."""
        if call.args[:1].isdigit():
            return await self._open(call)
        check_bare(call.args, "yahtzee play")
        actions = self._at(call)
        return await (actions.start() if actions.is_in_a_lobby else actions.open(1))

    async def _add_rival(self, call: Call) -> list[Reply]:
        level = meant(call.args) or Level.NORMAL
        if level not in _LEVELS:
            raise Refusal("yahtzee.bad_level")
        return await self._at(call).add_rival(level)

    async def _hint(self, call: Call) -> list[Reply]:
        if self._tables.game_meant(call, self._game).daily:
            raise Refusal("daily.no_help")
        actions = self._at(call)
        if actions.is_for_another_bot:
            return []
        check_bare(call.args, "hint", ("me",), numbers=True)
        return await actions.help(partial(hint, await self._coach.solver(), call.words))

    async def _review(self, call: Call) -> list[Reply]:
        table = await self._at(call).finished()
        seat = table.seat_of(call.message.player)
        if seat is None or seat not in reviewable(table):
            raise Refusal("yahtzee.no_review")
        return [await review_reply(await self._coach.solver(), table, [seat])]


async def rules(call: Call) -> list[Reply]:
    words = call.words
    boxes = (
        words("yahtzee.rule", box=words(f"yahtzee.box.{box}"), about=words(f"yahtzee.about.{box}"))
        for box in Box
    )
    return page(call, "\n".join([words("yahtzee.rules"), *boxes]))


def _opponent(said: str, words: Words) -> Player:
    match [word for word in said.split() if word not in ("vs", "against", "the", "a")]:
        case ["streamer" | "me"]:
            return system_players.named(system_players.STREAMER, words)
        case ["bot" | "computer"]:
            return system_players.rival(Level.NORMAL, [], words)
        case [level] | [level, "bot" | "computer"] | ["bot" | "computer", level] if (
            level in _LEVELS
        ):
            return system_players.rival(level, [], words)
    raise Refusal("crowd.bad_opponent")
