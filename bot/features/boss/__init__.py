"""The boss as an event mode. `games/boss` has its rules."""

from dataclasses import replace

from bot.features.boss.announcements import summary
from bot.features.boss.presenter import BossPresenter
from bot.features.events import order_command
from bot.features.shooting.announcements import mine
from bot.host.events.mode import EventMode
from bot.host.events.runners import Events
from bot.host.feature import Feature

MODE = EventMode("boss", BossPresenter, summary, mine)


def feature(events: Events) -> Feature:
    shield = order_command(events, "shield", "Block the strike that the boss has marked.")
    return Feature([replace(shield, yields=True)], event_mode=MODE)
