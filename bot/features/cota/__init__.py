"""The commands of Ride the Cota."""

from functools import partial

from bot.features.cota.board import board, odds, vote_hint, vote_options
from bot.features.cota.scene import scene
from bot.features.table_commands import TableCommands, bare, menu, reading, table_feature
from bot.host.feature import Feature
from bot.host.tables.table import CrowdPlay, TableGame
from bot.model.command import Call, Command, Option
from bot.model.reply import Reply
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
    crowd=CrowdPlay(vote_options, vote_hint, scene, by_board=True),
)


async def welcome(call: Call) -> list[Reply]:
    return [menu(call.words, "cota", pictures.welcome(call.words), "rules", "stats", "credits")]


def feature(tables: TableCommands) -> Feature:
    async def tell_odds(call: Call) -> list[Reply]:
        return await tables.at(call, GAME).help(partial(odds, call.words))

    def move(answer: Answer) -> Command:
        about, aliases = f"Answer {answer} in Ride the Cota", _ALIASES.get(answer, ())
        return tables.word_move(GAME, answer, about, *aliases)

    actions = (
        tables.solo(GAME, "play", "Start a game", "start", "again"),
        reading("cota", "rules", "How to play"),
        reading("cota", "credits", "Who made it"),
        Command(
            "odds",
            "Each answer's chance; marks the game as helped",
            bare("cota odds", tell_odds, numbers=True),
            private=True,
        ),
        *tables.usual_actions(GAME),
        tables.crowd_action(GAME, Option("crowd", "With crowd: stop ends the game")),
    )
    cota = Command("cota", "Ride the Cota: guess four cards in a row", welcome, actions=actions)
    return table_feature(GAME, cota, *map(move, Answer))
