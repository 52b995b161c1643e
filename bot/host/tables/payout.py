"""Logging and paying a seat for which the game has ended."""

from dataclasses import replace

from bot.host.tables import system_players
from bot.host.tables.table import AnyTable
from bot.model.community import Community
from bot.model.players import Player
from bot.store import limits
from bot.store.accounts import save_accounts
from bot.store.database import Transaction
from bot.store.periods import Period
from bot.store.results import Result, log_result
from bot.store.settlement import Settlement, Settlements, Shares
from bot.store.tables import Seat
from bot.store.voters import share, take_votes
from games.turns import Ending, Outcome


async def pay_seat(
    tx: Transaction,
    settlements: Settlements,
    table: AnyTable,
    seat: Seat,
    outcome: Outcome,
    now: float,
) -> int:
    """Gives the points paid."""
    game, community, player = table.game, table.community, seat.player
    points, won = game.pay(outcome, community.settings), outcome.ending is Ending.WON
    settlement = Settlement(
        community, game.name, table.id, outcome.ending, game.name, f"table:{table.id}", now
    )
    if player == system_players.CROWD:
        return await _pay_voters(
            tx, settlements, replace(settlement, reason="crowd"), outcome, points
        )
    if system_players.is_system(player):
        return 0
    if community.people.is_barred(player):  # A shared game can end without a move of theirs.
        points = 0
    points = await _within_daily_limit(tx, community, player, points, now)
    await save_accounts(tx, community.id, [player])
    result = Result(player, game.name, table.id, outcome, seat.helped, game.rank_key(outcome))
    await log_result(tx, community.id, result, now)
    shares = Shares.of(community.id, player, outcome.score, points, won)
    await settlements.settle(tx, settlement, shares)
    figures = {"score": outcome.score, "points": points}
    await settlements.report(tx, settlement, "game.finished", figures, player=player)
    return points


async def _pay_voters(
    tx: Transaction, settlements: Settlements, settlement: Settlement, outcome: Outcome, usual: int
) -> int:
    """They share a pot by how many votes each took part in, which is their score."""
    voters = await take_votes(tx, settlement.id)
    step = settlement.community.settings.crowd.voters_per_reward
    pot = max(usual, usual * len(voters) // step if step else 0) if voters else 0
    amounts = share(pot, [votes for _, votes in voters])
    rows = ((*voter, amount) for voter, amount in zip(voters, amounts, strict=True))
    won = outcome.ending is Ending.WON
    await settlements.settle(tx, settlement, Shares("SELECT *, ? FROM given", (won,), rows))
    figures = {"score": outcome.score, "voters": len(voters), "points": pot}
    await settlements.report(tx, settlement, "crowd.finished", figures)
    return pot


async def _within_daily_limit(
    tx: Transaction, community: Community, player: Player, points: int, now: float
) -> int:
    kind = f"table points {Period.TODAY.key(now)}"
    if limit := community.settings.tables.daily_points:
        so_far = await limits.total(tx, community, community.people.wallet(player), kind, now)
        points = max(0, min(points, limit - so_far))
    if points:
        await limits.add(tx, community, player, kind, points, now + 25 * 3600, now)
    return points
