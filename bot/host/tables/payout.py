"""Logging and paying a seat for which the game has ended."""

from bot.host.community import Community
from bot.host.tables import system_players
from bot.host.tables.table import AnyTable
from bot.model.players import Player
from bot.store.database import Transaction
from bot.store.ledger import Payment, pay
from bot.store.periods import Period
from bot.store.results import Result, log_result
from bot.store.tables import Seat
from bot.store.voters import count_voters, pay_voters
from games.turns import Outcome


async def settle(tx: Transaction, table: AnyTable, seat: Seat, outcome: Outcome, now: float) -> int:
    """Gives the points paid."""
    game, community = table.game, table.community
    reward = game.pay(outcome, community.settings)
    outbox, source = community.outbox, {"game": game.name, "id": table.id}
    ended = source | {"ending": outcome.ending, "score": outcome.score}
    if seat.player == system_players.CROWD:
        step = community.settings.crowd.voters_per_reward
        voters = await count_voters(tx, table.id)
        pot = max(reward, reward * voters // step if step else 0) if voters else 0
        await outbox.add(tx, "crowd.finished", ended | {"voters": voters, "points": pot}, now)
        async with outbox.payout(tx, source, now):
            await pay_voters(tx, community.id, table.id, pot, now)
        return pot
    if system_players.is_system(seat.player):
        return 0
    reward = await _within_daily_limit(tx, community, seat.player, reward, now)
    payment = Payment(seat.player, reward, game.name, f"table:{table.id}")
    await outbox.add(tx, "game.finished", ended | {"points": reward}, now, seat.player)
    async with outbox.payout(tx, source, now):
        await pay(tx, community.id, [payment], now)
    result = Result(seat.player, game.name, table.id, outcome, seat.helped, game.rank_key(outcome))
    await log_result(tx, community.id, result, now)
    return reward


async def _within_daily_limit(
    tx: Transaction, community: Community, player: Player, reward: int, now: float
) -> int:
    people, kind = community.people, f"table points {Period.TODAY.key(now)}"
    if limit := community.settings.tables.daily_points:
        so_far = await people.marks.total(tx, people.wallet(player), kind, now)
        reward = max(0, min(reward, limit - so_far))
    if reward:
        await people.marks.add(tx, player, kind, reward, now + 25 * 3600, now)
    return reward
