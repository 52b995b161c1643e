"""The tug as an event mode. `games/tug` has its rules."""

from bot.features.tug.announcements import mine, summary
from bot.features.tug.presenter import TugPresenter
from bot.host.events.mode import EventMode
from bot.host.feature import Feature

MODE = EventMode("tug", TugPresenter, summary, mine, for_raids=True)


def feature() -> Feature:
    return Feature([], event_mode=MODE)
