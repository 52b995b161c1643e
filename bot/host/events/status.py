"""The sentences that say how a community's events stand."""

from collections.abc import Iterator

from bot.host.events.off_stream import ChannelSchedule
from bot.host.events.schedule import Schedule
from bot.host.events.session import EventSession
from bot.host.overlay.feed import MAX_SILENCE, Overlay
from config.words import Words


def event_status(session: EventSession, words: Words) -> Iterator[str]:
    progress = session.ask(session.presenter.progress) if session.is_on else None
    yield progress or words("barrage.status.paying")
    if session.is_test:
        yield words("barrage.status.test")
    if session.is_unsaved:
        yield words("barrage.status.unsaved")


def schedule_status(schedule: Schedule, now: float, words: Words) -> Iterator[str]:
    if schedule.skipped is not None:
        yield words(f"barrage.status.skipped.{schedule.skipped}")
    if schedule.due is None:
        yield words("barrage.status.unscheduled")
    else:
        yield words("barrage.status.next", count=max(1, round((schedule.due - now) / 60)))


def channel_status(schedule: ChannelSchedule, now: float, words: Words) -> str:
    if schedule.due is None:
        return words("event.channel.unscheduled")
    return words("event.channel.next", count=max(1, round((schedule.due - now) / 60)))


def overlay_status(overlay: Overlay, words: Words) -> str:
    if overlay.silence is None:
        return words("barrage.status.overlay.none")
    if overlay.silence >= MAX_SILENCE:
        return words("barrage.status.overlay.silent", seconds=round(overlay.silence))
    return words(f"barrage.status.overlay.{'showing' if overlay.showing else 'hidden'}")
