"""The commands of Ride the Cota."""

from functools import partial

from bot.features.cota.board import board, odds, vote_hint, vote_options
from bot.features.cota.scene import scene
from bot.features.table_commands import crowd_action, menu, move, reading, table_actions
from bot.host.command import Call, Command, Option
from bot.host.reply import Reply
from bot.host.tables.actions import TableActions
from bot.host.tables.table import CrowdPlay, TableGame
from games.cota import Answer, Cota
from games.turns import Ending
from render import cota as pictures

_ALIASES = {
    Answer.OVER: ("higher",),
    Answer.UNDER: ("lower",),
    Answer.INSIDE: ("in",),
    Answer.OUTSIDE: ("out",),
    Answer.CLUBS: ("club", "♣"),
    Answer.DIAMONDS: ("diamond", "♦"),
    Answer.HEARTS: ("heart", "♥"),
    Answer.SPADES: ("spade", "♠"),
}

GAME = TableGame(
    Cota(),
    board,
    pay=lambda outcome, settings: settings.cota.reward if outcome.ending is Ending.WON else 0,
    rank_key=lambda outcome: -outcome.score if outcome.ending is Ending.WON else None,
    crowd=CrowdPlay(vote_options, vote_hint, scene),
)


async def welcome(call: Call) -> list[Reply]:
    return [menu(call.words, "cota", pictures.welcome(call.words), "rules", "stats", "credits")]


async def tell_odds(call: Call) -> list[Reply]:
    return await TableActions(call, GAME).help(partial(odds, call.words))


def _answer(answer: Answer) -> Command:
    about = f"Answer {answer} in Ride the Cota"
    return move(GAME, answer.value, about, lambda _args: answer, aliases=_ALIASES.get(answer, ()))


COMMANDS = (
    Command(
        "cota",
        "Ride the Cota: guess four cards in a row",
        welcome,
        actions=(
            Command(
                "play",
                "Start a game",
                lambda call: TableActions(call, GAME).open(1),
                aliases=("start", "again"),
            ),
            reading("cota", "rules", "How to play"),
            reading("cota", "credits", "Who made it"),
            Command(
                "odds", "Each answer's chance; marks the game as helped", tell_odds, private=True
            ),
            *table_actions(GAME),
            crowd_action(GAME, Option("crowd", "With crowd: stop ends the game")),
        ),
    ),
    *map(_answer, Answer),
)
