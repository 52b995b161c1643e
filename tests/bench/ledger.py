"""`!rewards` and `!leaders` with 1,000,000 ledger rows and 100,000 players, beside a tenth of that.

All rows are of today, so every leaderboard has every player. One player in fifty is linked. The
picture, which costs the same at any size, is not drawn.
"""

import random
import time
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.accounts import save_accounts
from bot.store.ledger import enter
from bot.store.wallets import link
from tests.bench.figures import hold, run
from tests.chat import DISCORD, TWITCH, Chat

SMALL, LARGE, ROWS_EACH, LINKED = 10_000, 100_000, 10, 50
ROUNDS, CALLS = 5, 200


async def fill(chat, players):
    community, chance = chat.community.id, random.Random(1)
    viewers = [chat.viewer(f"Viewer{n}", channel=TWITCH) for n in range(players)]
    async with chat.host.db.transaction() as tx:
        await save_accounts(tx, community, (viewer.player for viewer in viewers))
        for viewer in viewers[::LINKED]:
            await link(
                tx,
                community,
                (viewer.player, chat.viewer(viewer.player.name, channel=DISCORD).player),
            )
        for event in range(ROWS_EACH):
            await enter(
                tx,
                community,
                chat.clock.now(),
                "SELECT *, ?, 'barrage' FROM given",
                (f"barrage:{event}",),
                ((account, chance.randrange(10, 160, 10)) for account in range(1, players + 1)),
            )
    await chat.restart()
    return viewers


async def milliseconds(viewers, command):
    asking = random.sample(viewers, CALLS)
    began = time.process_time()
    for viewer in asking:
        reply = await viewer.say(command)
        assert "Viewer" in reply.text, reply.text
    return (time.process_time() - began) / CALLS * 1000


async def main():
    async with AsyncExitStack() as stack:
        crowds = []
        for players in (SMALL, LARGE):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            crowds.append(await fill(await stack.enter_async_context(Chat(folder)), players))
        for command in ("!rewards", "!leaders"):
            rounds = [[await milliseconds(c, command) for c in crowds] for _ in range(ROUNDS)]
            small, large = map(min, zip(*rounds, strict=True))
            what = f"{command}, {large:.2f} ms beside {small:.2f} ms"
            hold(what, large / small, "at most", 2, "times")


if __name__ == "__main__":
    run(main)
