"""What a vote costs beside a shot: `python -m tests.bench.votes`.

50,000 viewers each send one message to the host while a page watches. It fails if a vote takes
more CPU time than a `!fire`. No platform library or socket is involved.
"""

import gc
import tempfile
import time
from pathlib import Path

from bot.host.message import Role
from bot.store.almanac import load_or_build
from tests.bench.figures import hold, run
from tests.chat import TWITCH, Chat

VIEWERS = 50_000
ROUNDS = 7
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
                gc.collect()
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
    with tempfile.TemporaryDirectory() as folder:
        load_or_build(Path(folder))  # Or a thread would be at it while votes are timed.
    rounds = [[await cost(*game) for game in GAMES.items()] for _ in range(ROUNDS)]
    shot, *votes = map(min, zip(*rounds, strict=True))
    for start, vote in zip(list(GAMES)[1:], votes, strict=True):
        hold(f"{start}, {vote:.1f} us beside {shot:.1f} us", vote / shot, "at most", 1, "times")


if __name__ == "__main__":
    run(main)
