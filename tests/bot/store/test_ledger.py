import asyncio
import sqlite3

import pytest

from bot.store.ledger import Payment, pay


async def test_a_payment_is_made_once_however_often_it_is_sent(chat):
    ann = chat.viewer("Ann")

    async def send(key):
        async with chat.host.db.transaction() as tx:
            await pay(tx, chat.community.id, [Payment(ann.player, 10, "test", key)], 0)

    await asyncio.gather(*(send(key) for key in "abab"))
    assert await ann.points() == 20
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        async with chat.host.db.transaction() as tx:
            await tx.execute("UPDATE ledger SET amount = 99")


async def test_half_done_work_is_neither_read_nor_committed_by_others(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")

    async def fail_half_way():
        async with chat.host.db.transaction() as tx:
            await pay(tx, chat.community.id, [Payment(ann.player, 10, "test", "a")], 0)
            assert await ann.points() == 0
            raise OSError

    failed, _ = await asyncio.gather(fail_half_way(), bob.say("!cota play"), return_exceptions=True)
    assert isinstance(failed, OSError)
    assert await ann.points() == 0
    assert bob.table("cota")


async def test_closing_waits_for_a_write_that_has_begun(chat):
    ann, begun = chat.viewer("Ann"), asyncio.Event()

    async def write():
        async with chat.host.db.transaction() as tx:
            begun.set()
            await asyncio.sleep(0.1)
            await pay(tx, chat.community.id, [Payment(ann.player, 10, "test", "a")], 0)

    writing = asyncio.create_task(write())
    await begun.wait()
    await chat.restart()
    await writing
    assert await ann.points() == 10
