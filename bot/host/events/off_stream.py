"""Events that play in a chat message: when one does, and the schedule of a channel for them."""

from bot.host.events.schedule import is_live
from bot.host.overlay.feed import Overlay
from bot.model.community import Community
from bot.model.players import Channel
from bot.store import events
from bot.store.database import Database
from games.events import OFF_STREAM

COUNTDOWN = 60  # Seconds. Members have to notice the message first.
MOST_UNPLAYED = 3  # In a row. Then the schedule waits for a sign of life.


def is_off_stream(community: Community, overlay: Overlay, channel: Channel | None) -> bool:
    """Whether an event that is started in this channel has to be shown there."""
    if channel is None or not community.traits(channel.platform).shows_events:
        return False
    return not overlay.showing or is_live(community, overlay) is False


class ChannelSchedule:
    def __init__(self, community: Community, overlay: Overlay, now: float) -> None:
        self.due: float | None = None
        self._community = community
        self._overlay = overlay
        self._unplayed = 0
        self._plan = self._read_plan()
        self._restart(now)

    @property
    def is_waiting(self) -> bool:
        return self._plan is not None and self._unplayed >= MOST_UNPLAYED

    async def load(self, db: Database, now: float) -> None:
        """A restart is no sign of life."""
        for event in await events.latest(db, self._community.id, None, MOST_UNPLAYED):
            if event.players or OFF_STREAM not in event.details:
                break
            self._unplayed += 1
        self._restart(now)

    def follow_settings(self, now: float) -> None:
        if (plan := self._read_plan()) != self._plan:
            self._plan, self._unplayed = plan, 0
            self._restart(now)

    def follow_event(self, now: float, *, was_empty: bool) -> None:
        self._unplayed = self._unplayed + 1 if was_empty else 0
        self._restart(now)

    def wake(self, now: float) -> None:
        if self.is_waiting:
            self.follow_event(now, was_empty=False)

    def take_turn(self, now: float) -> Channel | None:
        """Where an event should start now, if anywhere."""
        if self._plan is None or self.due is None or now < self.due:
            return None
        self._restart(now)
        live = is_live(self._community, self._overlay)
        has_stream = self._overlay.showing if live is None else live
        return None if has_stream or self._overlay.screen.in_break else self._plan[0]

    def _restart(self, now: float) -> None:
        self.due = now + 60 * self._plan[1] if self._plan and not self.is_waiting else None

    def _read_plan(self) -> tuple[Channel, float] | None:
        community = self._community
        if community.settings.event.paused:
            return None
        for platform, traits in community.platforms.items():
            if plan := traits.event_channel(community.settings):
                channel = Channel(platform, plan[0])
                return (channel, plan[1]) if community.plays("barrage", channel) else None
        return None
