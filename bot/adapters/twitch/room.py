"""One channel's chat as the host hears it, whether it comes by EventSub or by IRC."""

import logging
import math
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from bot.adapters.twitch.backlog import mark
from bot.host.barrage.triggers import Redemption, Trigger
from bot.host.community import Community
from bot.host.host import Host
from bot.host.message import TYPED, Emote, Message, Role
from bot.host.parse import read_command
from bot.host.reply import Reply
from bot.host.router import Job
from bot.model.players import Channel, Platform, Player

log = logging.getLogger(__name__)

REMEMBERED_IDS = 30_000  # At least; Twitch repeats itself within seconds.
MAX_BUSY_VIEWERS = 1000
MAX_WAITING_COMMANDS = 100  # Of one viewer.


@dataclass(frozen=True, slots=True)
class Standing:
    """What a chatter's badges say of them."""

    role: Role
    is_trusted: bool  # Twitch lets the streamer, mods and VIPs say more, and faster.


_ADMIN, _MOD = Standing(Role.ADMIN, True), Standing(Role.MOD, True)
_VIP, _VIEWER = Standing(Role.VIEWER, True), Standing(Role.VIEWER, False)


def standing_of(badges: Collection[str]) -> Standing:
    if "broadcaster" in badges:
        return _ADMIN
    if "moderator" in badges or "lead_moderator" in badges:
        return _MOD
    return _VIP if "vip" in badges else _VIEWER


class Room:
    def __init__(
        self, host: Host, community: Community, answer: Callable[["Room", Reply], None]
    ) -> None:
        self.community = community
        self.login = community.twitch_channel or ""
        self.channel = Channel(Platform.TWITCH, self.login)
        self.id: str | None = None  # Known once Helix has been asked.
        self.speaker: str | None = None  # The id of the account that answers here.
        self.has_role = False  # Whether that account is the streamer, a mod or a VIP.
        self.slow = 0.0  # Seconds of slow mode.
        self.live_told = self.modes_told = -math.inf  # When an event last said so.
        self._host = host
        self._answer = answer
        self._seen: set[str] = set()
        self._seen_before: set[str] = set()
        self._busy: dict[str, deque[Message]] = {}
        self._overrun = False

    def is_new(self, message_id: str) -> bool:
        """Twitch may send a message twice, and so may two sockets during a handover."""
        if message_id in self._seen or message_id in self._seen_before:
            return False
        if len(self._seen) >= REMEMBERED_IDS:
            self._seen_before, self._seen = self._seen, set()
        self._seen.add(message_id)
        return True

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
        if message_id and not self.is_new(message_id):
            return False
        community = self.community
        role = Role.VIEWER if from_partner else standing.role
        if player.id == self.speaker:
            if not from_partner:
                self.has_role = player.id == self.id or standing.is_trusted
            # Known by its mark and not its id, since the echo can come before Helix names the id.
            if text.startswith(mark(community.words)):
                return False
        if from_partner and not community.settings.twitch.shared_chat:
            return False
        can_reply = self.speaker is not None
        message = Message(
            community, self.channel, player, role, text, TYPED, None, message_id, emotes, can_reply
        )
        waiting = self._busy.get(player.id)
        if waiting is not None and read_command(text, community.words.prefix):
            if len(waiting) < MAX_WAITING_COMMANDS:
                waiting.append(message)
            return False
        job = self._receive(message)
        return job is not None and self._start(message, job)

    def retract(self, message_id: str | None = None, user_id: str | None = None) -> None:
        """A deletion, or a ban or time-out. With neither, chat was cleared."""
        player = Player(Platform.TWITCH, user_id, "") if user_id else None
        self._host.barrages[self.community].retract(message_id, player)

    def trigger(self, trigger: Trigger) -> None:
        self._host.barrages[self.community].trigger(trigger)

    def redeem(self, message_id: str, reward_id: str) -> None:
        """A reward that came with a chat message, which is all a reader without the scope sees."""
        if self.is_new(f"reward:{message_id}"):
            self.trigger(Redemption("", reward_id))

    def set_modes(
        self, emote_only: bool | None = None, slow: float | None = None, unique: bool | None = None
    ) -> None:
        """None leaves a mode as it is."""
        modes = set(self.community.chat_modes)
        for name, value in (("emote_only", emote_only), ("slow", slow), ("unique", unique)):
            if value:
                modes.add(name)
            elif value is not None:
                modes.discard(name)
        self.community.chat_modes = frozenset(modes)
        self.slow = self.slow if slow is None else slow

    def _receive(self, message: Message) -> Job | None:
        try:
            return self._host.receive(message)
        except Exception:
            log.exception("A message in Twitch chat could not be handled")
            return None

    def _start(self, message: Message, job: Job) -> bool:
        if len(self._busy) >= MAX_BUSY_VIEWERS and message.role is Role.VIEWER:
            job.close()
            if not self._overrun:
                log.warning("Too many commands at once in %s's chat: some are skipped", self.login)
            self._overrun = True
            return False
        self._busy[message.player.id] = deque()
        task = self._host.spawn(self._serve(message.player.id, message.role, job))
        task.add_done_callback(lambda _: job.close())  # In case it was cancelled before it began.
        return True

    async def _serve(self, viewer: str, role: Role, job: Job | None) -> None:
        """Run one viewer's commands in the order they were typed."""
        waiting = self._busy[viewer]
        try:
            while job or waiting:
                for reply in await job if job else ():
                    # The outbox thins out private replies, but a mod must get every answer.
                    self._answer(self, replace(reply, private=False) if role else reply)
                job = self._receive(waiting.popleft()) if waiting else None
        finally:
            del self._busy[viewer]
            self._overrun = self._overrun and bool(self._busy)
