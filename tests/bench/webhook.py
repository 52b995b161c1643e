"""A barrage of 50,000 shooters, paid with and without a webhook, and delivered over loopback."""

import asyncio
import gc
import tempfile
import time

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.adapters.webhook import run_webhooks
from bot.app import open_app
from bot.model.players import Player
from config.model import CommunityConfig, Config
from games.events import TICKS
from tests.bench.figures import hold, run
from tests.events import save_barrage

SHOOTERS = 50_000


async def watch(stalls):
    while True:
        before = time.perf_counter(), time.thread_time()
        await asyncio.sleep(0.001)
        stalls.append((time.perf_counter() - before[0], time.thread_time() - before[1]))


async def pay(url, sizes):
    config = Config((CommunityConfig("main", webhook_url=url, webhook_secret="a" * 32),))
    with tempfile.TemporaryDirectory() as folder:
        async with open_app(folder, config=config) as app:
            db, community, stalls = app.host.db, app.host.communities.main, []
            joined = [Player("twitch", str(n), f"V{n}", f"v{n}") for n in range(SHOOTERS)]
            await save_barrage(app.host, community, 1, joined, ending=None)
            gc.freeze()  # As `chatcade run` does once it has started.
            tasks = [
                asyncio.create_task(watch(stalls)),
                asyncio.create_task(run_webhooks([community], app.host.webhooks, app.host.clock)),
            ]
            began = time.perf_counter()
            await save_barrage(app.host, community, 1, [], shooters=SHOOTERS)
            paid = time.perf_counter()
            while await db.rows("SELECT 1 FROM deliveries LIMIT 1"):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            print(
                f"webhook {'on' if url else 'off'}: paid in {paid - began:.2f} s, {len(sizes)} "
                f"requests in {time.perf_counter() - paid:.1f} s, largest "
                f"{max(sizes, default=0) / 1000:.0f} kB, "
                f"longest stall {max(stalls)[0] * 1000:.0f} ms"
            )
            work = max(work for _, work in stalls) * 1000
            hold("The longest work on the loop", work, "under", 1000 // TICKS, "ms")
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def main():
    sizes = []

    async def receive(request):
        sizes.append(len(await request.read()))
        return web.Response(status=204)

    receiver = web.Application()
    receiver.router.add_post("/", receive)
    async with TestServer(receiver, host="127.0.0.1") as server:
        for url in (None, str(server.make_url("/"))):
            await pay(url, sizes)


if __name__ == "__main__":
    run(main)
