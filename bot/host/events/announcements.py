"""What is said of events in chat, whatever their mode."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.host.connections import Connections
from bot.host.events.mode import AfterEvent, EventReport
from bot.host.events.roster import Placing
from bot.host.events.session import EventSession
from bot.model.community import Community, Connection
from bot.model.names import told_apart
from bot.model.players import Channel
from bot.model.reply import Reply
from config.words import Words

_NAMED = 3
CONNECTING = 20  # Seconds after a start by which the platforms can be spoken on.


class Announcements:
    """An event's two messages. The closing one waits for the video to catch up."""

    def __init__(
        self, community: Community, connections: Connections, after_event: Sequence[AfterEvent]
    ) -> None:
        self.due: float | None = None  # When to `close`.
        self._community = community
        self._connections = connections
        self._after_event = after_event
        self._held: list[Callable[[], None]] = []

    def open(self, session: EventSession) -> None:
        reply = session.live() if session.off_stream else session.ask(session.presenter.opening)
        self._announce(reply, session.origin)

    def reaches(self, channel: Channel) -> bool:
        status = self._connections.status(self._community).get(channel.platform)
        return status is not None and status.state is Connection.CONNECTED

    def hold(self, session: EventSession, now: float, last_line: str = "") -> None:
        def closing() -> Reply:
            reply = session.ask(session.closing) or Reply(self._community.words("event.broken"))
            more = (line(self._community, session.id) for line in self._after_event)
            live = session.live if session.off_stream else None
            return replace(reply, text="\n".join([reply.text, *more, last_line]), live=live)

        self._held.append(lambda: self._announce(closing(), session.origin))
        self.due = now + (0 if session.off_stream else self._community.settings.stream.delay)

    def hold_line(self, text: str, due: float) -> None:
        """It follows what is held already."""
        self._held.append(lambda: self._announce(Reply(text), None))
        self.due = due if self.due is None else self.due

    def close(self) -> None:
        """Say all that is held back."""
        held, self._held, self.due = self._held, [], None
        for announce in held:
            announce()

    def _announce(self, reply: Reply | None, origin: Channel | None) -> None:
        if reply:
            self._connections.announce(self._community, reply, origin)


def pay_lines(report: EventReport, best: Sequence[Placing], words: Words) -> list[str]:
    """For a closing message: what was paid, and to whom most."""
    if not report.paid:
        return []
    named = [each for each in best if each.points or each.is_capped][:_NAMED]
    places = (
        words("barrage.closing.place", name=name, points=each.points)
        for each, name in zip(named, told_apart([each.name for each in named]), strict=True)
    )
    return [
        words("barrage.closing.paid", count=report.players, points=report.paid),
        *[words("barrage.closing.best", places=", ".join(places))] * bool(named),
    ]


def chat_warnings(community: Community) -> list[str]:
    modes = [mode for mode in ("emote_only", "slow", "unique") if mode in community.chat_modes]
    return [community.words(f"barrage.warning.{mode}") for mode in modes]
