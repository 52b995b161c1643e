"""A stream's chat in which the bot never speaks."""

from bot.adapters.stream_chat.bots import KNOWN_BOTS
from bot.adapters.stream_chat.reader import ChatReader
from bot.host.inbox import Inbox
from bot.host.tasks import Tasks
from bot.model.community import Place
from bot.model.message import MAX_TEXT, TYPED, Emote, Message, Role
from bot.model.players import Player


class ReadOnlyChat(ChatReader):
    def __init__(self, place: Place, inbox: Inbox, tasks: Tasks) -> None:
        super().__init__(place, inbox, tasks, lambda _message, _reply: None)

    def hear(
        self,
        message_id: str,
        player: Player,
        role: Role,
        text: str,
        emotes: tuple[Emote, ...] = (),
        *,
        is_bot: bool = False,
    ) -> bool:
        """Whether it started a command, which the caller should then let run."""
        if not text or len(text) > MAX_TEXT:
            return False
        message = Message(
            self.community, self.channel, player, role, text, TYPED, None, message_id, emotes, False
        )
        # A bot's timer may start an event, but a bot is no viewer.
        if (is_bot or player.login in KNOWN_BOTS) and not self._inbox.is_request(message):
            return False
        return self.receive(message)
