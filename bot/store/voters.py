"""How many of a crowd game's votes each viewer took part in, and their share of its pay."""

from collections.abc import Collection, Sequence

from bot.model.players import Player
from bot.store.accounts import GIVEN_ACCOUNTS, save_accounts
from bot.store.bans import NOT_BARRED
from bot.store.database import Transaction


async def add_vote(tx: Transaction, community: int, table: str, voters: Collection[Player]) -> None:
    await save_accounts(tx, community, voters)
    await tx.execute_over(
        f"""INSERT INTO voters (table_id, account, votes) SELECT ?, id, 1 FROM {GIVEN_ACCOUNTS}
        WHERE true ON CONFLICT DO UPDATE SET votes = votes + 1""",
        (table, community),
        ((voter.platform, voter.id) for voter in voters),
    )


async def take_votes(tx: Transaction, table: str) -> list[tuple[int, int]]:
    """Each unbarred voter's account and votes, earliest first. All are removed: it is over."""
    rows = await tx.rows(
        f"""SELECT account, votes FROM voters JOIN accounts ON accounts.id = account
        WHERE table_id = ? AND {NOT_BARRED} ORDER BY voters.rowid""",
        (table,),
    )
    await tx.execute("DELETE FROM voters WHERE table_id = ?", (table,))
    return [(account, votes) for account, votes in rows]


def share(pot: int, votes: Sequence[int]) -> list[int]:
    """Whole shares that add up to `pot`. Odd points go by remainder, then to the earliest."""
    total = sum(votes)
    shares = [pot * count // total for count in votes]
    by_remainder = sorted(range(len(votes)), key=lambda n: -(pot * votes[n] % total))
    for n in by_remainder[: pot - sum(shares)]:
        shares[n] += 1
    return shares
