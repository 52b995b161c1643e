"""A table that only its player sees. Its message is edited by each click's own token.

So nothing is kept between clicks: its buttons outlast any token, and a restart.
"""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.adapters.discord.responders import InteractionResponder
from bot.host.platform import Tools
from bot.model.reply import Board, Reply
from config.words import Words


@dataclass(eq=False)
class _Edits:
    newest: Reply
    revision: int
    drawn: int = -1
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class PrivateBoards:
    def __init__(self, tools: Tools) -> None:
        self._tools = tools
        self._under_way: WeakValueDictionary[int, _Edits] = WeakValueDictionary()  # By message.

    async def edit(
        self, words: Words, responder: InteractionResponder, board: Board, reply: Reply
    ) -> bool:
        """The message that was clicked. False if that can't be done, and a new one is needed."""
        if responder.clicked_in_private is None:
            return False
        edits = self._under_way.setdefault(responder.clicked_in_private, _Edits(reply, -1))
        if board.revision > edits.revision:
            edits.newest, edits.revision = reply, board.revision
        # Whoever gets the lock draws the newest state, so quick clicks can't leave an older one.
        async with edits.lock:
            if edits.drawn < (revision := edits.revision):
                if not await responder.edit_clicked(
                    responder.draft(self._tools, words, edits.newest)
                ):
                    return False
                edits.drawn = revision
        return True
