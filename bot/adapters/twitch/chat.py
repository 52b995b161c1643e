"""One channel's chat as the host hears it, whether it comes by EventSub or by IRC."""

import logging
import math
from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.adapters.stream_chat.backlog import mark
from bot.adapters.stream_chat.bots import KNOWN_BOTS
from bot.adapters.stream_chat.reader import Answer, ChatReader
from bot.host.inbox import Inbox
from bot.host.tasks import Tasks
from bot.model.community import Place
from bot.model.message import TYPED, Emote, Message, Role
from bot.model.players import Player

log = logging.getLogger(__name__)

_ANONYMOUS = ("ananonymouscheerer", "ananonymousgifter")


@dataclass(frozen=True, slots=True)
class Standing:
    """What a chatter's badges say of them."""

    role: Role
    is_trusted: bool  # Twitch lets the streamer, mods and VIPs say more, and faster.
    is_bot: bool = False


_ADMIN, _MOD = Standing(Role.ADMIN, True), Standing(Role.MOD, True)
_VIP, _VIEWER = Standing(Role.VIEWER, True), Standing(Role.VIEWER, False)


def standing_of(badges: Collection[str]) -> Standing:
    if "broadcaster" in badges:
        return _ADMIN
    if "moderator" in badges or "lead_moderator" in badges:
        standing = _MOD
    else:
        standing = _VIP if "vip" in badges else _VIEWER
    return replace(standing, is_bot=True) if "bot-badge" in badges else standing


def supporter(player: Player | None) -> Player | None:
    """Twitch has accounts of its own that stand in for whoever gives anonymously."""
    return None if player is None or player.login in _ANONYMOUS else player


class TwitchChat(ChatReader):
    def __init__(self, place: Place, inbox: Inbox, tasks: Tasks, answer: Answer) -> None:
        super().__init__(place, inbox, tasks, answer)
        self.login = place.id
        self.id: str | None = None  # Known once Helix has been asked.
        self.speaker: str | None = None  # The id of the account that answers here.
        self.has_role = False  # Whether that account is the streamer, a mod or a VIP.
        self.slow = 0.0  # Seconds of slow mode.
        self.live_told = self.modes_told = -math.inf  # When an event last said so.

    def hear(
        self,
        message_id: str | None,
        player: Player,
        standing: Standing,
        text: str,
        emotes: tuple[Emote, ...],
        from_partner: bool,
    ) -> bool:
        """Whether it started a command, which the reader should then let run."""
        community = self.community
        role = Role.VIEWER if from_partner else standing.role
        if player.id == self.speaker:
            if not from_partner:
                self.has_role = player.id == self.id or standing.is_trusted
            # Known by its mark and not its id, since the echo can come before Helix names the id.
            if text.startswith(mark(community.words)):
                return False
        if not text or (from_partner and not community.settings.twitch.shared_chat):
            return False
        can_reply = self.speaker is not None
        message = Message(
            community, self.channel, player, role, text, TYPED, None, message_id, emotes, can_reply
        )
        # A bot's timer may start an event or ask for the leaders, but a bot is no viewer.
        if standing.is_bot or player.login in KNOWN_BOTS:
            if not (self.status.other_bot or from_partner or player.id == self.speaker):
                self._note_bot(player)
            if not self._inbox.is_request(message):
                return False
        return self.receive(message)

    def set_modes(
        self, emote_only: bool | None = None, slow: float | None = None, unique: bool | None = None
    ) -> None:
        """None leaves a mode as it is."""
        modes = set(self.status.chat_modes)
        for name, value in (("emote_only", emote_only), ("slow", slow), ("unique", unique)):
            if value:
                modes.add(name)
            elif value is not None:
                modes.discard(name)
        self._report(replace(self.status, chat_modes=frozenset(modes)))
        self.slow = self.slow if slow is None else slow

    def _note_bot(self, bot: Player) -> None:
        self._report(replace(self.status, other_bot=bot.login))
        for warning in self.community.bot_warnings():
            log.info("%s", warning)
