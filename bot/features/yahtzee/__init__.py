"""Yahtzee: its pay and ranking, with its coach and its commands."""

from pathlib import Path

from bot.features.table_commands import TableCommands, table_feature
from bot.features.table_commands import page as page
from bot.features.yahtzee.board import board, lobby, vote_hint, vote_options
from bot.features.yahtzee.coach import Coach
from bot.features.yahtzee.commands import YahtzeeCommands
from bot.features.yahtzee.scene import scene
from bot.features.yahtzee.typed import read_box as read_box
from bot.features.yahtzee.typed import read_hold as read_hold
from bot.features.yahtzee.typed import read_keep as read_keep
from bot.features.yahtzee.typed import read_roll as read_roll
from bot.features.yahtzee.typed import read_seats as read_seats
from bot.host.connections import Connections
from bot.host.feature import Feature
from bot.host.parse import first_word as first_word
from bot.host.tables import system_players as system_players
from bot.host.tables.actions import TableActions as TableActions
from bot.host.tables.table import CrowdPlay, TableGame
from bot.host.tasks import Tasks
from bot.model.command import Call as Call
from bot.model.command import Command as Command
from bot.model.command import Option as Option
from bot.model.players import Player as Player
from bot.model.reply import Reply as Reply
from config.settings.tree import Settings
from games.turns import Ending, Outcome
from games.turns import Refusal as Refusal
from games.yahtzee.game import Score as Score
from games.yahtzee.game import Yahtzee
from games.yahtzee.rivals import Level as Level
from games.yahtzee.scorecard import Box as Box


def _rank_key(outcome: Outcome) -> float | None:
    return None if outcome.ending in (Ending.LEFT, Ending.STOPPED) else outcome.score


def _pay(outcome: Outcome, settings: Settings) -> int:
    return int(_rank_key(outcome) or 0) * settings.yahtzee.reward_percent // 100


def feature(
    tables: TableCommands, data_dir: Path, tasks: Tasks, connections: Connections
) -> Feature:
    coach = Coach(data_dir, tasks, connections)
    game = TableGame(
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
    return table_feature(game, *YahtzeeCommands(tables, game, coach).declare())
