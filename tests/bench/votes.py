"""What a vote costs beside a shot: `python -m tests.bench.votes`.

50,000 viewers each send one message to the host while a page watches. It fails if a vote takes
more CPU time than a `!fire`, or much more with a tail than without. No platform library or socket
is involved.
"""

import gc
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from statistics import mean

from bot.features.barrage.report import barrage_report
from bot.features.yahtzee.solver_cache import load_or_build
from bot.model.message import Role
from tests.bench.figures import hold, run
from tests.chat import TWITCH, Chat

VIEWERS = 50_000
ROUNDS = 3
TURN = 500  # Messages. The games take short turns, since a shared machine's speed comes and goes.
PLAIN = (
    ("!barrage start", ("!fire",)),
    ("!cota crowd", ("!red", "!black")),
    ("!yahtzee crowd", ("!keep none", "!score chance", "!score full house")),
)
# Viewers add something of their own, since Twitch refuses the same message twice.
GAMES = (*PLAIN, *((start, [f"{text} {{}}" for text in texts]) for start, texts in PLAIN[1:]))


async def crowd(stack, start, texts):
    """A host with that game on, and its viewers' messages."""
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    chat = await stack.enter_async_context(Chat(folder))
    stack.enter_context(chat.host.overlays[chat.community].connect())
    await chat.viewer("Mod", Role.MOD).send(start)
    await chat.clock.settle()
    viewers = (chat.viewer(f"Viewer{n}", channel=TWITCH) for n in range(VIEWERS))
    return chat, [
        v.message(text.format(n)) for n, (v, text) in enumerate(zip(viewers, cycle(texts)))
    ]


async def costs():
    """Microseconds a message, in each game."""
    async with AsyncExitStack() as stack:
        crowds = [await crowd(stack, *game) for game in GAMES]
        gc.collect()
        spent = [0] * len(crowds)
        for first in range(0, VIEWERS, TURN):
            for number, (chat, messages) in enumerate(crowds):
                began = time.thread_time()
                for message in messages[first : first + TURN]:
                    assert chat.app.router.receive(message) is None
                spent[number] += time.thread_time() - began
        for chat, _ in crowds:
            ballot = chat.host.crowds.ballot(chat.community)
            shooters = barrage_report(chat.host.events[chat.community]).shooters
            assert (sum(ballot.counts) if ballot else shooters) == VIEWERS
    return [seconds / VIEWERS * 1e6 for seconds in spent]


async def main():
    with tempfile.TemporaryDirectory() as folder:
        load_or_build(Path(folder))  # Or a thread would be at it while votes are timed.
    shot, *votes = map(mean, zip(*[await costs() for _ in range(ROUNDS)], strict=True))
    for (start, _), vote, tailed in zip(PLAIN[1:], votes[:2], votes[2:], strict=True):
        hold(f"{start}, {vote:.1f} us beside {shot:.1f} us", vote / shot, "at most", 1, "times")
        hold(f"{start} with tails, {tailed:.1f} us", tailed / vote, "at most", 1.5, "times")


if __name__ == "__main__":
    run(main)
