"""The daily challenge: one game of Yahtzee a day, with the same dice for a whole community."""

from dataclasses import replace

from bot.features.daily.board import DailyTable, board
from bot.features.daily.commands import DailyCommands
from bot.features.daily.post import DailyPost
from bot.features.table_commands import TableCommands, table_feature
from bot.features.yahtzee import rank_key
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.feature import Feature
from bot.host.tables.table import DailyPlay, TableGame
from bot.host.tasks import Tasks
from bot.store import daily as store
from bot.store.database import Database, Transaction
from games.yahtzee.daily import DailyYahtzee


async def _record(tx: Transaction, table: DailyTable) -> None:
    assert table.state
    community, player = table.community, table.seats[0].player
    view = table.game.rules.view(table.state)
    if table.revision == 1:
        await store.begin(tx, community, player, view.attempt)
    if outcome := table.outcome(0):
        await store.end(tx, community.id, player, view.attempt, outcome, view.marks)


GAME = TableGame(
    DailyYahtzee(),
    board,
    lambda outcome, settings: int(rank_key(outcome) or 0) * settings.daily.reward_percent // 100,
    rank_key,
    daily=DailyPlay(
        moves_of="yahtzee",
        is_secret=lambda state: state.attempt.is_shared,
        began=lambda state: state.attempt.began,
        record=_record,
    ),
)


def feature(
    tables: TableCommands,
    db: Database,
    clock: Clock,
    tasks: Tasks,
    communities: Communities,
    connections: Connections,
) -> Feature:
    post = DailyPost(db, clock, tasks, communities, connections)
    command = DailyCommands(tables, GAME, db, clock).declare()
    return replace(table_feature(GAME, command), on_community=post.follow)
