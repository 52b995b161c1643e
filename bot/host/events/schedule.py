"""When an event starts by itself, in which mode, and why one didn't."""

import random
from collections.abc import Mapping
from enum import StrEnum

from bot.host.events.mode import EventMode
from bot.host.overlay.feed import Overlay
from bot.model.community import Community
from bot.model.support import GiftedSubs, Raid, Redemption, Support
from config.settings.barrage import BarrageSettings
from config.text import fold

JITTER = 0.1  # Of the interval, either way.


class Skip(StrEnum):
    """Each is a line of the catalogue."""

    OFFLINE = "offline"
    NO_OVERLAY = "no_overlay"
    HIDDEN = "hidden"
    PANIC = "panic"


class Schedule:
    def __init__(self, community: Community, overlay: Overlay, chance: random.Random) -> None:
        self.due: float | None = None
        self.skipped: Skip | None = None
        self._community = community
        self._overlay = overlay
        self._chance = chance
        self._every = 0.0

    def restart(self, now: float) -> None:
        self._every = self._interval
        wait = self._every * 60 * self._chance.uniform(1 - JITTER, 1 + JITTER)
        self.due = now + wait if self._every else None

    def follow_settings(self, now: float) -> None:
        if self._every != self._interval:
            self.restart(now)

    def take_turn(self, now: float, panic: bool) -> bool:
        """Whether an event should start now."""
        if self.due is None or now < self.due:
            return False
        self.restart(now)
        if self._overlay.screen.in_break:
            return False
        self.skipped = Skip.PANIC if panic else self._obstacle()
        return self.skipped is None

    def pick(
        self, modes: Mapping[str, EventMode], last: str | None, *, is_raid: bool = False
    ) -> EventMode:
        """From `event.modes`, and never the same twice running. The first ever is the first."""
        chosen = self._community.settings.event.modes
        listed = [mode for name, mode in modes.items() if name in chosen] or list(modes.values())
        if is_raid and (fitting := next((mode for mode in listed if mode.for_raids), None)):
            return fitting
        if last is None:
            return listed[0]
        others = [mode for mode in listed if mode.name != last] or listed
        return self._chance.choice(others) if len(others) > 1 else others[0]

    @property
    def _interval(self) -> float:
        settings = self._community.settings.barrage
        is_paused = self._community.settings.event.paused
        return settings.every if settings.channels and not is_paused else 0

    def _obstacle(self) -> Skip | None:
        if is_live(self._community, self._overlay) is False:
            return Skip.OFFLINE
        if not self._overlay.pages:
            return Skip.NO_OVERLAY
        return None if self._overlay.showing else Skip.HIDDEN


def is_live(community: Community, overlay: Overlay) -> bool | None:
    """As its platforms say, or else OBS. None if neither has said."""
    return overlay.streaming if community.live is None else community.live


def sets_off(support: Support, settings: BarrageSettings) -> bool:
    if not settings.channels:
        return False
    match support:
        case Raid(viewers):
            return 0 < settings.on_raid <= viewers
        case GiftedSubs(count):
            return 0 < settings.on_gifted_subs <= count
        case Redemption(title, redeemed):
            wanted = _plain(settings.on_reward)
            return wanted not in ("", "none") and wanted in (_plain(title), _plain(redeemed))
        case _:
            return False


def _plain(title: str) -> str:
    """Without quotes at its ends, since a setting loses those that are typed around it."""
    return fold(title).strip("\"' ") or fold(title)
