"""One event, from its countdown until its results leave the screen."""

import logging
import secrets
from collections.abc import Callable
from typing import TypeVar

from bot.host.clock import Clock
from bot.host.events.mode import EventContext, EventMode, EventReport, Phase
from bot.host.events.payout import Checkpoints, Payout
from bot.host.overlay.feed import Overlay
from bot.model.players import Channel, Player
from bot.model.reply import Frame
from games.events import TICKS, EventScore

log = logging.getLogger(__name__)

T = TypeVar("T")


class EventSession:
    """Its phase only goes forward: countdown, running, paying, ended."""

    def __init__(
        self,
        mode: EventMode,
        context: EventContext,
        origin: Channel | None,
        overlay: Overlay,
        clock: Clock,
        payout: Payout,
    ) -> None:
        self.id = secrets.randbits(52)  # Not from the seed, which may repeat. Exact in JavaScript.
        self.mode = mode
        self.origin = origin
        self.is_test = context.is_test
        self.comments = context.comments
        self.presenter = mode.begin(context)
        self.simulation = self.presenter.simulation
        self.phase = Phase.COUNTDOWN
        self.is_on = True  # In its countdown, or running.
        self._roster = context.roster
        self._overlay = overlay
        self._clock = clock
        self._sets_off = clock.monotonic() - self.simulation.tick / TICKS
        self._paid_at = 0.0
        self._is_broken = False
        self._checkpoints = Checkpoints(
            payout, self.id, mode.name, self.simulation, self._roster.players
        )
        self._follow_simulation()

    @property
    def next_tick(self) -> float:
        return self._sets_off + (self.simulation.tick + 1) / TICKS

    @property
    def clears_at(self) -> float:
        """Once it has ended, when the results have had their time on the screen."""
        return self._paid_at + self.presenter.results_seconds

    @property
    def is_unsaved(self) -> bool:
        return self._checkpoints.failing

    def step(self) -> None:
        if not self._is_broken and (frame := self.ask(self.presenter.step)):
            self._send(frame)
        if self._is_broken:
            self.simulation.stop()
        self._follow_simulation()

    def stop(self) -> None:
        if self.is_on:
            if frame := self.ask(self.presenter.stop):
                self._send(frame)
            self.simulation.stop()
            self._follow_simulation()

    def ask(self, presenter: Callable[[], T]) -> T | None:
        """A mode that fails leaves the screen, and is stopped and paid at its next tick."""
        try:
            return presenter()
        except Exception:
            if not self._is_broken:
                log.exception("The %s broke down. What was earned will be paid.", self.mode.name)
                self._is_broken = True
                self._overlay.refresh()
            return None

    async def save(self) -> bool:
        return self.is_test or await self._checkpoints.save()

    async def pay(self) -> bool:
        """Whether this call was the one that ended it."""
        was_unsaved = self.is_unsaved
        if not await self.save():
            self._overlay.refresh()
        elif self.phase is Phase.PAYING:
            self.phase, self._paid_at = Phase.ENDED, self._clock.monotonic()
            if was_unsaved:
                self._overlay.refresh()
            elif not self._is_broken and (results := self.ask(self._results)):
                self._send({"type": "results", "results": results})
            return True
        return False

    def withdraw(self, banned: Player | None) -> None:
        self.comments.withdraw()
        frame = self.ask(self.presenter.withdraw)
        if banned in self._roster.numbers:
            self._overlay.refresh()
        elif frame:
            self._send(frame)

    def censor(self) -> None:
        self.comments.withdraw()
        self.ask(self.presenter.censor)

    def score(self, player: Player) -> EventScore | None:
        number = self._roster.numbers.get(player)
        return None if number is None else self.simulation.score(number)

    def report(self) -> EventReport:
        if self.phase is Phase.ENDED and (saved := self._checkpoints.saved):
            return EventReport(
                self.mode.name, self.phase, saved.ending, saved.points, saved.figures
            )
        return EventReport(
            self.mode.name, self.phase, None, 0, self.simulation.figures(final=False)
        )

    def state(self) -> Frame | None:
        # An event that can't be paid has no results yet, and must not stay frozen on the stream.
        if self._is_broken or (self.phase is Phase.PAYING and self.is_unsaved):
            return None
        return self.ask(self._state)

    def _state(self) -> Frame:
        results = self._results() if self.phase is Phase.ENDED else None
        return {**self.presenter.state(), "id": self.id, "test": self.is_test, "results": results}

    def _results(self) -> Frame:
        age = round(self._clock.monotonic() - self._paid_at, 2)
        return {**self.presenter.results(), "seconds": self.presenter.results_seconds, "age": age}

    def _follow_simulation(self) -> None:
        if self.simulation.ending is not None:
            self.phase, self.is_on = Phase.PAYING, False
        elif self.simulation.tick >= 0:
            self.phase = Phase.RUNNING

    def _send(self, frame: Frame) -> None:
        self._overlay.send(self.mode.name, frame)
