"""The barrage as an event mode. `games/barrage` has its rules."""

from bot.features.barrage.announcements import summary
from bot.features.barrage.presenter import begin
from bot.features.barrage.report import BARRAGE
from bot.features.events.commands import EventCommands
from bot.features.shooting.announcements import mine
from bot.host.events.mode import EventMode
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.overlay.feed import Overlays

MODE = EventMode(BARRAGE, begin, summary, mine, seconds=(1, 600))


def feature(events: Events, overlays: Overlays) -> Feature:
    about = "The event in which all of chat shoots down a gift."
    return Feature([EventCommands(events, overlays, BARRAGE).declare(about)], event_mode=MODE)
