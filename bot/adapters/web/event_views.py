"""What the control page and the playground are told of events. `common/events.d.ts` has it."""

from collections.abc import Mapping

from bot.adapters.web.replies import Json
from bot.host.events.mode import EventMode, mode_about, mode_title
from bot.host.events.runner import EventRunner
from bot.host.events.session import report_of
from bot.host.overlay.screen import Screen
from bot.store.events import SavedEvent
from config.words import Words


def events_view(
    modes: Mapping[str, EventMode], runner: EventRunner, screen: Screen, words: Words
) -> Json:
    session = runner.session if runner.active else None
    return {
        "modes": [
            {
                "name": name,
                "title": mode_title(name, words),
                "about": mode_about(name, words),
                "seconds": mode.seconds,
                "for_raids": mode.for_raids,
            }
            for name, mode in modes.items()
        ],
        "on": session
        and {"mode": session.mode.name, "test": session.is_test, "filler": session.is_filler},
        "in_break": screen.in_break,
    }


def ending_line(event: SavedEvent, mode: EventMode, words: Words) -> str:
    """In a few words. A mode that has none for this ending says what it would in a status."""
    keys = (f"{area}.log.{event.ending}" for area in (mode.name, "event"))
    key = next((key for key in keys if key in words.lines), None)
    return words(key) if key else mode.summary(report_of(event), words)
