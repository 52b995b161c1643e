"""Our count of the units that one key has spent today. Google keeps the one that decides."""

import hashlib
import json
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.adapters.youtube.config import YOUTUBE
from bot.host.clock import Clock
from bot.store.adapter_state import AdapterState
from bot.store.database import StoreError

DAILY = 10_000
READ, LOOK = 5, 1  # What a read of chat costs, and any other call.
FOR_LOOKING = 1500  # Past this, a stream is looked for slowly.

_KEY = f"{YOUTUBE}.quota"


class Quota:
    def __init__(self, state: AdapterState, clock: Clock, api_key: str) -> None:
        self.is_used_up = False  # Google has said so.
        self._state = state
        self._clock = clock
        self._zone = ZoneInfo("America/Los_Angeles")  # Google's day.
        self._owner = hashlib.sha256(api_key.encode()).hexdigest()[:12]
        self._day, self._spent, self._looked = self._today(), 0, 0
        self._saved = ""

    @property
    def left(self) -> int:
        self._follow_the_day()
        return 0 if self.is_used_up else max(0, DAILY - self._spent)

    @property
    def may_look_often(self) -> bool:
        self._follow_the_day()
        return self._looked < FOR_LOOKING

    @property
    def renewed_at(self) -> float:
        return datetime.combine(self._today() + timedelta(1), time(), self._zone).timestamp()

    def spend(self, units: int) -> None:
        self._follow_the_day()
        self._spent += units
        self._looked += units == LOOK

    async def load(self) -> None:
        with suppress(StoreError):
            owner, day, *counts = json.loads(await self._state.read(_KEY) or "[0, 0]")
            if (owner, day) == (self._owner, str(self._day)):
                self._spent, self._looked = counts

    async def save(self) -> None:
        text = json.dumps([self._owner, str(self._day), self._spent, self._looked])
        if text != self._saved:
            with suppress(StoreError):
                await self._state.write(_KEY, text)
                self._saved = text

    def _today(self) -> date:
        return datetime.fromtimestamp(self._clock.now(), self._zone).date()

    def _follow_the_day(self) -> None:
        if (today := self._today()) != self._day:
            self._day, self._spent, self._looked, self.is_used_up = today, 0, 0, False
