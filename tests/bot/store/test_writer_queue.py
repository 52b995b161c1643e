import asyncio

import pytest

from bot.store.writer_queue import MOST_PASSES, Priority, WriterQueue


async def order_of(*priorities):
    """They all come while another is writing."""
    queue, order = WriterQueue(), []

    async def write(number, priority):
        async with queue.turn(priority):
            order.append(number)
            await asyncio.sleep(0)

    await asyncio.gather(write("first", Priority.BULK), *map(write, range(999), priorities))
    assert not queue.busy
    return order[1:]


async def test_it_goes_by_priority_and_then_by_who_came_first():
    order = await order_of(Priority.BULK, Priority.NORMAL, Priority.URGENT, Priority.NORMAL)
    assert order == [2, 1, 3, 0]


async def test_bulk_work_is_passed_only_so_often():
    order = await order_of(Priority.BULK, Priority.BULK, *[Priority.NORMAL] * 100)
    assert (order.index(0), order.index(1)) == (MOST_PASSES, 2 * MOST_PASSES + 1)


async def test_its_holder_may_take_it_again():
    queue = WriterQueue()
    async with queue.turn():
        async with queue.turn(Priority.URGENT):
            pass
        assert queue.busy
    assert not queue.busy


async def test_one_who_gives_up_before_or_just_as_their_turn_comes_blocks_nobody():
    queue = WriterQueue()

    async def write():
        async with queue.turn():
            return "written"

    async with queue.turn():
        early, late, patient = (asyncio.create_task(write()) for _ in range(3))
        await asyncio.sleep(0)
        early.cancel()
    late.cancel()
    assert await patient == "written"
    assert (early.cancelled(), late.cancelled(), queue.busy) == (True, True, False)


async def test_a_transaction_inside_another_is_refused_and_spoils_nothing(chat):
    db = chat.host.db
    async with db.transaction() as tx:
        await tx.execute("INSERT INTO adapter_state VALUES ('a', 'b', NULL)")
        with pytest.raises(RuntimeError, match="inside another"):
            await db.transaction().__aenter__()
    assert len(await db.rows("SELECT * FROM adapter_state")) == 1
