"""The barrage as an event mode. `games/barrage` has its rules."""

from dataclasses import replace

from bot.features.barrage.announcements import summary
from bot.features.barrage.commands import BarrageCommands
from bot.features.barrage.presenter import BarragePresenter
from bot.features.barrage.report import BARRAGE
from bot.host.events.mode import EventMode
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.overlay.feed import Overlays

MODE = EventMode(BARRAGE, BarragePresenter, summary)


def feature(events: Events, overlays: Overlays) -> Feature:
    commands = BarrageCommands(events, overlays).declare()
    return Feature([replace(command, game=BARRAGE) for command in commands], event_mode=MODE)
