import asyncio

from bot.store import barrages
from games.barrage.event import Totals


async def test_a_checkpoint_goes_ahead_of_the_writes_that_wait(chat):
    db, seen = chat.host.db, []

    async def write():
        async with db.transaction() as tx:
            seen.append(len(await tx.rows("SELECT 1 FROM barrages")))

    event = barrages.Event(1, chat.community.id, Totals(), None)
    await asyncio.gather(write(), write(), write(), barrages.save(db, event, (), (), 0))
    assert seen == [0, 1, 1]
