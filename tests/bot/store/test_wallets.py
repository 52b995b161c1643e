import random

from bot.store import wallets
from bot.store.accounts import erase_account
from bot.store.ledger import Payment, pay
from bot.store.periods import Period
from bot.store.wallets import richest, spend
from tests.bot.store.folders import DAY, NOW
from tests.chat import DISCORD, TWITCH

WON = "amount > 0 AND reason NOT IN ('admin', 'refund')"


async def by_the_ledger(db, counts):
    rows = await db.rows(
        f"""SELECT platform, user_id, won FROM accounts JOIN (
            SELECT IFNULL(wallet, account) AS holder, sum(amount) AS won
            FROM ledger LEFT JOIN wallets USING (account) WHERE {counts} GROUP BY holder
        ) ON id = holder WHERE won > 0 ORDER BY won DESC, id LIMIT 3"""
    )
    return list(map(tuple, rows))


async def check_boards(chat, now):
    for period, counts in (
        (Period.ALL, "true"),
        (Period.MONTH, WON),
        (Period.TODAY, f"{WON} AND at = {now}"),
    ):
        board = await richest(chat.host.db, chat.community.id, period.key(now), 3)
        shown = [(player.platform, player.id, points) for player, points in board]
        assert shown == await by_the_ledger(chat.host.db, counts)


async def test_the_boards_follow_the_ledger_through_links_spending_and_erasure(chat):
    chance, community = random.Random(1), chat.community.id
    for step in range(200):
        now, name = NOW + step // 80 * DAY, chance.choice("abcde")
        pair = [chat.viewer(name, channel=channel).player for channel in (TWITCH, DISCORD)]
        reason = chance.choice(("cota", "cota", "admin", "refund"))
        payment = Payment(chance.choice(pair), chance.randint(1, 9), reason, str(step))
        async with chat.host.db.transaction() as tx:
            match chance.randrange(12):
                case 0:
                    await wallets.unlink(tx, community, payment.player)
                    await erase_account(tx, community, payment.player)
                case 1:
                    await wallets.unlink(tx, community, payment.player)
                case 2 | 3 | 4:
                    await wallets.unlink(tx, community, payment.player)
                    await wallets.link(tx, community, pair)
                case 5:
                    await spend(tx, community, payment, now)
                case _:
                    await pay(tx, community, [payment], now)
        await check_boards(chat, now)
