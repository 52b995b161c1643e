"""The one way in which a game's players are paid: a seat's, a crowd's voters, or an event's."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

from bot.model.community import Community
from bot.model.players import Channel, Player
from bot.store.accounts import ACCOUNT_ID, account_key
from bot.store.database import Args, Transaction
from bot.store.ledger import enter
from bot.store.webhook_queue import WebhookQueue
from games.events import Details


@dataclass(frozen=True, slots=True)
class Shares:
    """A query for each player's `account`, `score` and `points`, and 1 if they `won`."""

    query: str
    args: Args
    given: Iterable[Args] | None = None  # Rows that it reads as the table `given`.

    @classmethod
    def of(cls, community: int, player: Player, score: float, points: int, won: bool) -> "Shares":
        return cls(
            f"SELECT {ACCOUNT_ID}, ?, ?, ?", (*account_key(community, player), score, points, won)
        )


# The shares of the settlement that was last made in this transaction.
SETTLED = Shares("SELECT account, score, points, won FROM shares", ())


@dataclass(frozen=True, slots=True)
class Settlement:
    community: Community
    game: str  # Or the event's mode.
    id: str  # The table's or the event's.
    ending: str
    reason: str  # What the ledger and the totals call it: the game, the mode, or "crowd".
    key: str  # In the ledger, which pays an account once for each.
    at: float
    details: Details | None = None  # An event's, with the number of its `players`.
    channel: Channel | None = None  # A table's.


# It runs in the settlement's own transaction, and reads the players from the table `shares`. A
# large event is settled in several parts, and no player is in two of them.
OnSettled = Callable[[Transaction, Settlement], Awaitable[None]]


class Settlements:
    def __init__(self, webhooks: WebhookQueue) -> None:
        self._webhooks = webhooks
        self._listeners: list[OnSettled] = []

    def on_settled(self, listener: OnSettled) -> None:
        self._listeners.append(listener)

    async def settle(self, tx: Transaction, settlement: Settlement, shares: Shares) -> None:
        """Pay the players, add to their totals, and tell the features."""
        await tx.execute("DELETE FROM shares")
        if shares.given is None:
            await tx.execute(f"INSERT INTO shares {shares.query}", shares.args)
        else:
            await tx.execute_over(f"INSERT INTO shares {shares.query}", shares.args, shares.given)
        community = settlement.community
        for platform, traits in community.platforms.items():
            if not traits.earns(community.settings):  # No XP or achievement either.
                await tx.execute(
                    """DELETE FROM shares WHERE points = 0
                    AND (SELECT platform FROM accounts WHERE id = account) = ?""",
                    (platform,),
                )
        await enter(
            tx,
            settlement.community.id,
            settlement.at,
            "SELECT account, points, ?, ? FROM shares WHERE points > 0",
            (settlement.key, settlement.reason),
        )
        await tx.execute(
            """INSERT INTO totals SELECT account, ?, 1, won, score, points FROM shares WHERE true
            ON CONFLICT DO UPDATE SET played = played + 1, won = won + excluded.won,
                score = score + excluded.score, points = points + excluded.points""",
            (settlement.reason,),
        )
        for listener in self._listeners:
            await listener(tx, settlement)

    async def report(
        self,
        tx: Transaction,
        settlement: Settlement,
        kind: str,
        figures: Mapping[str, object],
        shares: Shares = SETTLED,
        player: Player | None = None,
    ) -> None:
        """Once all are paid, tell the webhook how the game ended and who earned what."""
        community, now = settlement.community, settlement.at
        source = {"game": settlement.game, "id": settlement.id}
        result = {**source, "ending": settlement.ending, **figures}
        await self._webhooks.add(tx, community, kind, result, now, player)
        paid = f"SELECT account, points FROM ({shares.query}) WHERE points > 0"
        await self._webhooks.add_payout(tx, community, source, now, paid, shares.args)
