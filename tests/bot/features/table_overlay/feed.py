"""What an overlay page is told of table games, and a crowd that knows the deck."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import replace

from games.cota import right_answer

PATIENCE = 60


class Feed:
    def __init__(self, client):
        self._watcher = client
        self.frames = []

    async def next(self, kind, wanted=lambda _frame: True):
        async with asyncio.timeout(PATIENCE):
            async for text in self._watcher:
                self.frames.append(frame := json.loads(text))
                if frame["type"] == kind and wanted(frame):
                    return frame
        return None

    async def table(self, wanted=lambda _table: True):
        frame = await self.next("table", lambda frame: frame["table"] and wanted(frame["table"]))
        return frame["table"]

    async def blank(self):
        return await self.next("table", lambda frame: frame["table"] is None)


@asynccontextmanager
async def watch(chat):
    with chat.host.overlays[chat.community].connect() as client:
        feed = Feed(client)
        await feed.next("look")
        yield feed


def crowd(chat):
    return chat.host.crowds.table(chat.community)


def answer(chat, *, right):
    """A Cota answer. When ranks tie, every answer is wrong."""
    table = crowd(chat)
    best = right_answer(table.state.row, table.state.deck[table.state.turned])
    answers = table.game.rules.legal_moves(table.state)
    return next((a for a in answers if (a is best) == right), answers[0]).value


async def rig_crowd_dice(chat, *dice):
    table = crowd(chat)
    state = replace(table.state, board=replace(table.state.board, dice=dice))
    await chat.host.tables.commit(replace(table, state=state, move=table.move + 1))


async def vote(chat, *commands):
    for number, command in enumerate(commands):
        assert await chat.viewer(f"Voter{number}").send(command) == []


async def close_vote(chat):
    await chat.clock.advance(crowd(chat).deadline - chat.clock.monotonic() + 0.01)


async def decide(chat, command):
    await vote(chat, command)
    await close_vote(chat)
