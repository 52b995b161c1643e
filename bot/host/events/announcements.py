"""What is said of events in chat, whatever their mode."""

from collections.abc import Callable, Iterator

from bot.host.connections import Connections
from bot.host.events.schedule import Schedule
from bot.host.events.session import EventSession
from bot.host.overlay.feed import MAX_SILENCE, Overlay
from bot.model.community import Community
from bot.model.reply import Reply
from config.words import Words


class Announcements:
    """An event's two messages. The closing one waits for the video to catch up."""

    def __init__(self, community: Community, connections: Connections) -> None:
        self.due: float | None = None  # When to `close`.
        self._community = community
        self._connections = connections
        self._ended: EventSession | None = None

    def open(self, session: EventSession) -> None:
        self._announce(session, session.presenter.opening)

    def hold(self, session: EventSession, now: float) -> None:
        self._ended, self.due = session, now + self._community.settings.stream.delay

    def close(self) -> None:
        """Say the message that is held back, if there is one."""
        if session := self._ended:
            self._ended = self.due = None
            self._announce(session, session.presenter.closing)

    def _announce(self, session: EventSession, message: Callable[[], Reply]) -> None:
        if reply := session.ask(message):
            self._connections.announce(self._community, reply, session.origin)


def chat_warnings(community: Community) -> list[str]:
    modes = [mode for mode in ("emote_only", "slow", "unique") if mode in community.chat_modes]
    return [community.words(f"barrage.warning.{mode}") for mode in modes]


def schedule_status(schedule: Schedule, now: float, words: Words) -> Iterator[str]:
    if schedule.skipped is not None:
        yield words(f"barrage.status.skipped.{schedule.skipped}")
    if schedule.due is None:
        yield words("barrage.status.unscheduled")
    else:
        yield words("barrage.status.next", count=max(1, round((schedule.due - now) / 60)))


def overlay_status(overlay: Overlay, words: Words) -> str:
    if overlay.silence is None:
        return words("barrage.status.overlay.none")
    if overlay.silence >= MAX_SILENCE:
        return words("barrage.status.overlay.silent", seconds=round(overlay.silence))
    return words(f"barrage.status.overlay.{'showing' if overlay.showing else 'hidden'}")
