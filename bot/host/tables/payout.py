"""Logging and paying a seat for which the game has ended."""

from dataclasses import replace

from bot.host.tables import system_players
from bot.host.tables.table import AnyTable
from bot.model.players import SYSTEM, Channel
from bot.store.accounts import save_accounts
from bot.store.breaks import within_cap
from bot.store.database import Transaction
from bot.store.limits import DailyCap
from bot.store.results import Result, log_result
from bot.store.settlement import Settlement, Settlements, Shares
from bot.store.tables import Seat
from bot.store.voters import share, take_votes
from games.turns import Ending, Outcome

IN_BREAK = Channel(SYSTEM, "break")  # Of a crowd game that a break opened, whose pay is capped.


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
        community,
        game.name,
        table.id,
        outcome.ending,
        game.name,
        f"table:{table.id}",
        now,
        channel=table.channel,
    )
    if player == system_players.CROWD:
        settlement, in_break = replace(settlement, reason="crowd"), table.channel == IN_BREAK
        return await _pay_voters(tx, settlements, settlement, outcome, points, in_break)
    if system_players.is_system(player):
        return 0
    if community.people.is_barred(player):  # A shared game can end without a move of theirs.
        points = 0
    cap = DailyCap(community, "table points", community.settings.tables.daily_points)
    (points,) = await cap.grant(tx, [(player, points)], now)
    await save_accounts(tx, community.id, [player])
    result = Result(player, game.name, table.id, outcome, seat.helped, game.rank_key(outcome))
    await log_result(
        tx, community.id, result, now, game.daily.began(table.state) if game.daily else now
    )
    shares = Shares.of(community.id, player, outcome.score, points, won)
    await settlements.settle(tx, settlement, shares)
    figures = {"score": outcome.score, "points": points}
    await settlements.report(tx, settlement, "game.finished", figures, player=player)
    return points


async def _pay_voters(
    tx: Transaction,
    settlements: Settlements,
    settlement: Settlement,
    outcome: Outcome,
    usual: int,
    in_break: bool,
) -> int:
    """They share a pot by how many votes each took part in, which is their score."""
    voters = await take_votes(tx, settlement.id)
    step = settlement.community.settings.crowd.voters_per_reward
    pot = max(usual, usual * len(voters) // step if step else 0) if voters else 0
    amounts = share(pot, [votes for _, votes in voters])
    if in_break:
        earned = [(account, amount) for (account, _), amount in zip(voters, amounts, strict=True)]
        amounts = await within_cap(tx, settlement.community, earned, settlement.at)
        pot = sum(amounts)
    rows = ((*voter, amount) for voter, amount in zip(voters, amounts, strict=True))
    won = outcome.ending is Ending.WON
    await settlements.settle(tx, settlement, Shares("SELECT *, ? FROM given", (won,), rows))
    figures = {"score": outcome.score, "voters": len(voters), "points": pot}
    await settlements.report(tx, settlement, "crowd.finished", figures)
    return pot
