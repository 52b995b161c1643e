import asyncio

from tests.events import save_barrage


async def test_a_checkpoint_goes_ahead_of_the_writes_that_wait(chat):
    db, seen = chat.host.db, []

    async def write():
        async with db.transaction() as tx:
            seen.append(len(await tx.rows("SELECT 1 FROM events")))

    checkpoint = save_barrage(chat.host, chat.community, 1, [], ending=None)
    await asyncio.gather(write(), write(), write(), checkpoint)
    assert seen == [0, 1, 1]
