"""What a vote costs beside a shot: `python -m tests.bench.votes`.

50,000 viewers each send one message to the host while a page watches. It fails if a vote takes
more CPU time than a `!fire`. No platform library or socket is involved.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from bot.host.message import Role
from tests.chat import TWITCH, Chat

VIEWERS = 50_000
ROUNDS = 3
GAMES = {
    "!barrage start": ("!fire",),
    "!cota crowd": ("!red", "!black"),
    "!yahtzee crowd": ("!keep none", "!score chance", "!score full house"),
}


async def cost(start, texts):
    """Microseconds a message."""
    with tempfile.TemporaryDirectory() as folder:
        async with Chat(Path(folder)) as chat:
            with chat.host.screens[chat.community].watch():
                await chat.viewer("Mod", Role.MOD).send(start)
                await chat.clock.settle()
                messages = [
                    chat.viewer(f"Viewer{n}", channel=TWITCH).message(texts[n % len(texts)])
                    for n in range(VIEWERS)
                ]
                began = time.thread_time()
                for message in messages:
                    assert chat.host.receive(message) is None
                spent = time.thread_time() - began
                if ballot := chat.host.tables.crowds.ballot(chat.community):
                    assert sum(ballot.counts) == VIEWERS
                else:
                    assert chat.host.barrages[chat.community].active
    return spent / VIEWERS * 1e6


async def main():
    costs = []
    for start, texts in GAMES.items():
        costs.append(min([await cost(start, texts) for _ in range(ROUNDS)]))
        print(f"{texts[0]:12} {costs[-1]:.1f} us a message")
    return max(costs[1:]) > costs[0]


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
