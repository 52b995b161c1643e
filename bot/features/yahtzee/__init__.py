"""Yahtzee: its pay and ranking, with its coach and its commands."""

from pathlib import Path

from bot.features.table_commands import TableCommands, table_feature
from bot.features.yahtzee.board import board, lobby, vote_hint, vote_options
from bot.features.yahtzee.coach import Coach
from bot.features.yahtzee.commands import YahtzeeCommands
from bot.features.yahtzee.scene import scene
from bot.host.connections import Connections
from bot.host.feature import Feature
from bot.host.tables.table import CrowdPlay, TableGame
from bot.host.tasks import Tasks
from config.settings.tree import Settings
from games.turns import Ending, Outcome
from games.yahtzee.game import Yahtzee


def rank_key(outcome: Outcome) -> float | None:
    return None if outcome.ending in (Ending.LEFT, Ending.STOPPED) else outcome.score


def _pay(outcome: Outcome, settings: Settings) -> int:
    return int(rank_key(outcome) or 0) * settings.yahtzee.reward_percent // 100


def feature(
    tables: TableCommands, data_dir: Path, tasks: Tasks, connections: Connections
) -> Feature:
    coach = Coach(data_dir, tasks, connections)
    game = TableGame(
        Yahtzee(),
        board,
        _pay,
        rank_key,
        lobby,
        lambda settings: settings.yahtzee.turn_seconds,
        coach.rival,
        CrowdPlay(vote_options, vote_hint, scene),
        coach.watch,
    )
    return table_feature(game, *YahtzeeCommands(tables, game, coach).declare())
