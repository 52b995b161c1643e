"""A stream's chat in which the bot never speaks."""

from dataclasses import replace

from bot.adapters.stream_chat.bots import KNOWN_BOTS
from bot.adapters.stream_chat.reader import ChatReader
from bot.host.inbox import Inbox
from bot.host.tasks import Tasks
from bot.model.community import Connection, Place, PlaceStatus
from bot.model.message import MAX_TEXT, TYPED, Emote, Message, Role
from bot.model.moderation import Moderation
from bot.model.players import Player
from bot.model.support import Support


class ReadOnlyChat(ChatReader):
    def __init__(self, place: Place, inbox: Inbox, tasks: Tasks) -> None:
        super().__init__(place, inbox, tasks, lambda _message, _reply: None)
        self.status = PlaceStatus()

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

    def moderate(self, act: Moderation) -> None:
        self._inbox.moderate(self.place, act)

    def support(self, event_id: str | None, support: Support) -> None:
        if not event_id or self.is_new(f"support:{event_id}"):
            self._inbox.support(self.place, support)

    def set_state(self, state: Connection, detail: str = "") -> None:
        self._report(replace(self.status, state=state, detail=detail))

    def set_live(self, live: bool | None) -> None:
        self._report(replace(self.status, live=live))

    def _report(self, status: PlaceStatus) -> None:
        self.status = status
        self._inbox.report(self.place, status)
