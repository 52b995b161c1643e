"""How many of a crowd game's votes each viewer took part in, and their share of its reward."""

from collections.abc import Collection, Sequence

from bot.model.players import Player
from bot.store.accounts import GIVEN_ACCOUNTS, save_accounts
from bot.store.database import Transaction
from bot.store.ledger import enter


async def add_vote(tx: Transaction, community: int, table: str, voters: Collection[Player]) -> None:
    await save_accounts(tx, community, voters)
    await tx.execute_over(
        f"""INSERT INTO voters (table_id, account, votes) SELECT ?, id, 1 FROM {GIVEN_ACCOUNTS}
        WHERE true ON CONFLICT DO UPDATE SET votes = votes + 1""",
        (table, community),
        ((str(voter.platform), voter.id) for voter in voters),
    )


async def count_voters(tx: Transaction, table: str) -> int:
    (row,) = await tx.rows("SELECT COUNT(*) FROM voters WHERE table_id = ?", (table,))
    return int(row[0])


async def pay_voters(tx: Transaction, community: int, table: str, pot: int, now: float) -> None:
    rows = await tx.rows(
        "SELECT account, votes FROM voters WHERE table_id = ? ORDER BY rowid", (table,)
    )
    shares = share(pot, [row["votes"] for row in rows])
    paid = [(row["account"], amount) for row, amount in zip(rows, shares, strict=True) if amount]
    await enter(tx, community, now, "SELECT *, ?, 'crowd' FROM given", (f"table:{table}",), paid)
    await tx.execute("DELETE FROM voters WHERE table_id = ?", (table,))


def share(pot: int, votes: Sequence[int]) -> list[int]:
    """Whole shares that add up to `pot`. Odd points go by remainder, then to the earliest."""
    total = sum(votes)
    shares = [pot * count // total for count in votes]
    by_remainder = sorted(range(len(votes)), key=lambda n: -(pot * votes[n] % total))
    for n in by_remainder[: pot - sum(shares)]:
        shares[n] += 1
    return shares
