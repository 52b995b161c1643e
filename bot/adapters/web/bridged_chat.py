"""A bridge's messages, heard as a stream's chat is, each with a caller who waits for replies."""

import asyncio
from dataclasses import dataclass, field

from bot.adapters.stream_chat.bots import KNOWN_BOTS
from bot.adapters.stream_chat.reader import MAX_BUSY_VIEWERS, MAX_WAITING_COMMANDS, ChatReader
from bot.adapters.web.errors import Rejection
from bot.host.inbox import Inbox
from bot.host.tasks import Tasks
from bot.model.community import Community, Place
from bot.model.message import Message
from bot.model.players import API
from bot.model.reply import Reply


@dataclass(slots=True)
class _Call:
    key: str | None
    replies: list[Reply] = field(default_factory=list)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    is_skipped: bool = False


def repeat_key(*parts: object) -> str:
    """Not the id alone: some relays count from 1 again each time that they start."""
    return f"{hash(parts):x}"


class BridgedChat(ChatReader):
    def __init__(self, place: Place, inbox: Inbox, tasks: Tasks) -> None:
        super().__init__(place, inbox, tasks, self._keep)
        self._calls: dict[int, _Call] = {}  # By the `id()` of the message.

    async def ask(self, message: Message) -> list[Reply]:
        """A command that has begun is finished, whatever becomes of the caller."""
        player = message.player
        key = message.id and repeat_key(player.source, message.id, player, message.text)
        if key and not self.is_new(key):
            return []
        # A bot's timer may ask for the leaders, but a bot is no viewer.
        if player.name.lstrip("@").lower() in KNOWN_BOTS and not self._inbox.is_request(message):
            return []
        call = self._calls[id(message)] = _Call(key)
        self._take(message)
        await call.ended.wait()
        if call.is_skipped:
            raise Rejection(
                429,
                f"Too many commands are waiting: the most is {MAX_WAITING_COMMANDS} of one user, "
                f"and those of {MAX_BUSY_VIEWERS:,} users. This one was not run.",
            )
        return call.replies

    def _keep(self, message: Message, reply: Reply) -> None:
        self._calls[id(message)].replies.append(reply)

    def _ended(self, message: Message, *, is_skipped: bool = False) -> None:
        call = self._calls.pop(id(message))
        call.is_skipped = is_skipped
        if is_skipped and call.key:
            self._seen.discard(call.key)  # So that it can be sent again.
        call.ended.set()


class BridgedChats:
    """Each community's."""

    def __init__(self, inbox: Inbox, tasks: Tasks) -> None:
        self._inbox = inbox
        self._tasks = tasks
        self._chats: dict[Community, BridgedChat] = {}

    def __getitem__(self, community: Community) -> BridgedChat:
        if community not in self._chats:
            self._chats[community] = BridgedChat(community.places[API], self._inbox, self._tasks)
        return self._chats[community]
