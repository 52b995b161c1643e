"""An event's two messages in chat. The closing one waits for the video to catch up."""

from collections.abc import Callable

from bot.host.barrage import wording
from bot.host.barrage.fight import Fight
from bot.host.barrage.panic import Panic
from bot.host.community import Community
from bot.host.reply import Reply
from bot.model.players import Channel, Player

Announce = Callable[[Community, Reply, Channel | None], None]


class Herald:
    def __init__(self, community: Community, announce: Announce, panic: Panic) -> None:
        self.due: float | None = None  # When to `close`.
        self._community = community
        self._announce = announce
        self._panic = panic
        self._ended: Fight | None = None

    def open(self, fight: Fight) -> None:
        opening = wording.opening(self._community, fight.game.rules)
        self._announce(self._community, opening, fight.origin)

    def hold(self, fight: Fight, now: float) -> None:
        self._ended, self.due = fight, now + self._community.settings.stream.delay

    def silence(self, player: Player) -> None:
        """A long stream delay holds the message back past the results on the screen."""
        if self._ended:
            self._ended.roster.silence(player)

    def close(self) -> None:
        """Say the message that is held back, if there is one."""
        if fight := self._ended:
            self._ended = self.due = None
            fight.censor(self._panic.on)
            closing = wording.closing(fight, self._community.words)
            self._announce(self._community, closing, fight.origin)
