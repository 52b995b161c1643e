"""Yahtzee's commands."""

from functools import partial

from bot.features.table_commands import crowd_action, move, page, table_actions
from bot.features.yahtzee import coach
from bot.features.yahtzee.board import board, lobby, vote_hint, vote_options
from bot.features.yahtzee.scene import scene
from bot.features.yahtzee.typed import read_box, read_hold, read_keep, read_roll, read_seats
from bot.host.command import Call, Command, Option
from bot.host.parse import first_word
from bot.host.reply import Reply
from bot.host.tables import system_players
from bot.host.tables.actions import TableActions
from bot.host.tables.table import CrowdPlay, TableGame
from bot.model.players import Player
from config.settings.tree import Settings
from games.turns import Ending, Outcome, Refusal
from games.yahtzee.game import Score, Yahtzee
from games.yahtzee.rivals import Level
from games.yahtzee.scorecard import Box


def _rank_key(outcome: Outcome) -> float | None:
    return None if outcome.ending in (Ending.LEFT, Ending.STOPPED) else outcome.score


def _pay(outcome: Outcome, settings: Settings) -> int:
    return int(_rank_key(outcome) or 0) * settings.yahtzee.reward_percent // 100


GAME = TableGame(
    Yahtzee(),
    board,
    _pay,
    _rank_key,
    lobby,
    lambda settings: settings.yahtzee.turn_seconds,
    coach.rival,
    CrowdPlay(vote_options, vote_hint, scene),
    coach.watch,
)


async def open_table(call: Call) -> list[Reply]:
    return await TableActions(call, GAME).open(read_seats(call.args))


async def play(call: Call) -> list[Reply]:
    """As in the other games it deals at once: for those in the player's lobby, or else alone."""
    if call.args[:1].isdigit():
        return await open_table(call)
    table = call.host.tables.repository.seated(call.community, GAME, call.message.player)
    actions = TableActions(call, GAME)
    return await (actions.start() if table and table.state is None else actions.open(1))


async def rules(call: Call) -> list[Reply]:
    words = call.words
    boxes = (
        words("yahtzee.rule", box=words(f"yahtzee.box.{box}"), about=words(f"yahtzee.about.{box}"))
        for box in Box
    )
    return page(call, "\n".join([words("yahtzee.rules"), *boxes]))


async def add_rival(call: Call) -> list[Reply]:
    level = first_word(call.args)[0] or Level.NORMAL
    if level not in list(Level):
        raise Refusal("yahtzee.bad_level")
    return await TableActions(call, GAME).add_rival(level)


async def hint(call: Call) -> list[Reply]:
    actions = TableActions(call, GAME)
    if actions.is_for_another_bot:
        return []
    solver = await call.host.service(coach.Coach).solver()
    return await actions.help(partial(coach.hint, solver, call.words))


async def review(call: Call) -> list[Reply]:
    table = await TableActions(call, GAME).finished()
    seat = table.seat_of(call.message.player)
    if seat is None or seat not in coach.reviewable(table):
        raise Refusal("yahtzee.no_review")
    return [await coach.review_reply(call.host, table, [seat])]


def _opponent(call: Call) -> Player | None:
    word, rest = first_word(call.args)
    while (
        word in ("vs", "against", "the", "bot", "computer") and (following := first_word(rest))[0]
    ):
        word, rest = following
    if word in ("streamer", "me"):
        return system_players.named(system_players.STREAMER, call.words)
    if word in (*Level, "bot", "computer"):
        return system_players.rival(word if word in list(Level) else Level.NORMAL, [], call.words)
    if word:
        raise Refusal("crowd.bad_opponent")
    return None


_SEATS = Option("seats", "Start when this many are seated, from 1 to 10")
_LEVEL = Option(
    "level",
    "With bot: easy, normal or perfect",
    complete=lambda *_: [(level.value, level.value) for level in Level],
)
_POSITION = Option("position", "Which die, from 1 to 5", required=True)

COMMANDS = (
    Command(
        "yahtzee",
        "Yahtzee, alone or at a table of up to ten",
        open_table,
        options=(_SEATS,),
        actions=(
            Command("play", "Start your table now, or else a game alone", play, options=(_SEATS,)),
            Command("solo", "Start a game alone", lambda call: TableActions(call, GAME).open(1)),
            Command(
                "join",
                "Take a seat",
                lambda call: TableActions(call, GAME).join(),
                options=(Option("host", "Whose table, if several are waiting"),),
            ),
            Command("start", "Start your table now", lambda call: TableActions(call, GAME).start()),
            Command(
                "again", "Play your last table again", lambda call: TableActions(call, GAME).again()
            ),
            Command("bot", "Fill a seat with a computer player", add_rival, options=(_LEVEL,)),
            Command("review", "Luck, skill and costliest moves of your last game", review),
            Command("rules", "How to play, and what each box pays", rules),
            *table_actions(GAME),
            crowd_action(
                GAME,
                Option(
                    "crowd",
                    "With crowd: streamer, easy, normal or perfect to play against; or stop",
                ),
                _opponent,
            ),
        ),
    ),
    move(
        GAME,
        "keep",
        "Keep these Yahtzee dice and roll the others",
        read_keep,
        Option("faces", "Such as 6 6 3, or none, or all", required=True),
    ),
    move(GAME, "hold", "Hold a Yahtzee die", partial(read_hold, held=True), _POSITION),
    move(GAME, "release", "Release a held Yahtzee die", partial(read_hold, held=False), _POSITION),
    move(GAME, "roll", "Roll the Yahtzee dice that aren't held", read_roll),
    move(
        GAME,
        "score",
        "Fill a Yahtzee box",
        lambda args: Score(read_box(args)),
        Option("box", "Such as sixes or full house", required=True),
    ),
    Command("hint", "The best Yahtzee move; marks the game as helped", hint, slash=False),
)
