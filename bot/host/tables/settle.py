"""Logging and paying a seat for which the game has ended."""

from bot.host.tables import house
from bot.host.tables.table import AnyTable
from bot.store.database import Transaction
from bot.store.ledger import Payment, pay
from bot.store.results import Result, log_result
from bot.store.tables import Seat
from bot.store.voters import count_voters, pay_voters
from games.turns import Outcome


async def settle(tx: Transaction, table: AnyTable, seat: Seat, outcome: Outcome, now: float) -> int:
    """Gives the points paid."""
    game, community = table.game, table.community
    reward = game.reward(outcome, community.settings)
    if seat.player == house.CROWD:
        step = community.settings.crowd.voters_per_reward
        voters = await count_voters(tx, table.id)
        pot = max(reward, reward * voters // step if step else 0) if voters else 0
        await pay_voters(tx, table.id, pot, now)
        return pot
    if house.is_house(seat.player):
        return 0
    await pay(tx, community.id, [Payment(seat.player, reward, game.name, f"table:{table.id}")], now)
    result = Result(seat.player, game.name, table.id, outcome, seat.helped, game.merit(outcome))
    await log_result(tx, community.id, result, now)
    return reward
