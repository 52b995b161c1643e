"""Yahtzee's commands."""

from collections.abc import Callable
from functools import partial

from bot.commands.tables import page, table_actions
from bot.commands.yahtzee.board import board, lobby
from bot.commands.yahtzee.typed import read_box, read_hold, read_keep, read_seats
from bot.host.command import Call, Command, Option
from bot.host.reply import Reply
from bot.host.tables.table import TableGame
from bot.host.tables.visit import Visit
from config.settings.tree import Settings
from games.turns import Ending, Outcome
from games.yahtzee.game import Roll, Score, Yahtzee, YahtzeeMove
from games.yahtzee.scorecard import Box


def _merit(outcome: Outcome) -> float | None:
    return None if outcome.ending in (Ending.LEFT, Ending.STOPPED) else outcome.score


def _reward(outcome: Outcome, settings: Settings) -> int:
    return int(_merit(outcome) or 0) * settings.yahtzee.reward_percent // 100


GAME = TableGame(
    Yahtzee(), board, _reward, _merit, lobby, lambda settings: settings.yahtzee.turn_seconds
)


async def open_table(call: Call) -> list[Reply]:
    return await Visit(call, GAME).open(read_seats(call.args))


async def rules(call: Call) -> list[Reply]:
    words = call.words
    boxes = (
        words("yahtzee.rule", box=words(f"yahtzee.box.{box}"), about=words(f"yahtzee.about.{box}"))
        for box in Box
    )
    return page(call, "\n".join([words("yahtzee.rules"), *boxes]))


def _move(name: str, about: str, read: Callable[[str], YahtzeeMove], *options: Option) -> Command:
    async def run(call: Call) -> list[Reply]:
        return await Visit(call, GAME).play(partial(read, call.args))

    return Command(name, about, run, options=options, slash=False)


_POSITION = Option("position", "Which die, from 1 to 5", required=True)

COMMANDS = (
    Command(
        "yahtzee",
        "Yahtzee, alone or at a table of up to ten",
        open_table,
        options=(Option("seats", "Start when this many are seated, from 1 to 10"),),
        actions=(
            Command("solo", "Start a game alone", lambda call: Visit(call, GAME).open(1)),
            Command(
                "join",
                "Take a seat",
                lambda call: Visit(call, GAME).join(),
                options=(Option("host", "Whose table, if several are waiting"),),
            ),
            Command("start", "Start your table now", lambda call: Visit(call, GAME).start()),
            Command("again", "Play your last table again", lambda call: Visit(call, GAME).again()),
            Command("rules", "How to play, and what each box pays", rules),
            *table_actions(GAME),
        ),
    ),
    _move(
        "keep",
        "Keep these Yahtzee dice and roll the others",
        read_keep,
        Option("faces", "Such as 6 6 3, or none, or all", required=True),
    ),
    _move("hold", "Hold a Yahtzee die", partial(read_hold, held=True), _POSITION),
    _move("release", "Release a held Yahtzee die", partial(read_hold, held=False), _POSITION),
    _move("roll", "Roll the Yahtzee dice that aren't held", lambda _args: Roll()),
    _move(
        "score",
        "Fill a Yahtzee box",
        lambda args: Score(read_box(args)),
        Option("box", "Such as sixes or full house", required=True),
    ),
)
