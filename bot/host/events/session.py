"""One event, from its countdown until its results leave the screen."""

import logging
import math
import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.host.clock import Clock
from bot.host.events.mode import EventContext, EventMode, EventReport, Phase
from bot.host.events.payout import Checkpoints, Payout
from bot.host.events.roster import ALL_LISTED, BEST_LISTED, Placing
from bot.host.overlay.feed import Overlay
from bot.model.players import Channel, Player
from bot.model.reply import Choice, Frame, Reply
from bot.store.events import SavedEvent
from games.events import PRIZE, STOPPED, TICKS, EventScore

log = logging.getLogger(__name__)

T = TypeVar("T")

PAGE, PAGE_SECONDS = 16, 2.5  # Of the results card.
IN_CLOSING = 10
IN_PICTURE = 3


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
        in_break: bool,
    ) -> None:
        self.id = secrets.randbits(52)  # Not from the seed, which may repeat. Exact in JavaScript.
        self.mode = mode
        self.origin = origin
        self.is_test = context.is_test
        self.off_stream = context.off_stream
        self.in_break = in_break  # A break started it.
        self.is_played = False  # By a viewer.
        self.raiders = context.raiders
        self.comments = context.comments
        self.presenter = mode.begin(context)
        self.simulation = self.presenter.simulation
        self.phase = Phase.COUNTDOWN
        self.is_on = True  # In its countdown, or running.
        self._community = context.community
        self._roster = context.roster
        self._overlay = overlay
        self._clock = clock
        self._sets_off = clock.monotonic() - self.simulation.tick / TICKS
        self.results_seconds = 10.0
        self._paid_at = 0.0
        self._is_broken = False
        self._checkpoints = Checkpoints(
            payout, self.id, mode.name, self.simulation, self._roster, in_break, self.off_stream
        )
        self._follow_simulation()

    @property
    def next_tick(self) -> float:
        return self._sets_off + (self.simulation.tick + 1) / TICKS

    @property
    def clears_at(self) -> float:
        """Once it has ended, when the results have had their time on the screen."""
        return self._paid_at + self.results_seconds

    @property
    def is_filler(self) -> bool:
        """A test, or a break's event that nobody has joined. It gives way to any other."""
        return self.is_test or (self.in_break and not self.is_played)

    @property
    def is_unsaved(self) -> bool:
        return self._checkpoints.failing

    @property
    def _listed(self) -> int:
        players = len(self._roster.players)
        return players if players <= ALL_LISTED else BEST_LISTED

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

    def best(self, count: int) -> list[Placing]:
        return self.ask(lambda: self._roster.best(self.simulation, count)) or []

    def choices(self) -> tuple[Choice, ...]:
        """The buttons of its opening message."""
        opening = self.ask(self.presenter.opening)
        return opening.usable if opening else ()

    def live(self) -> Reply | None:
        """Its message as it stands now, for a chat with no stream."""
        return self.ask(self._live) if self.is_on else None

    def closing(self) -> Reply:
        reply = self.presenter.closing(self.report(), self.best(IN_CLOSING))
        if not self._checkpoints.is_capped:
            return reply
        most = self._community.settings.event.break_points
        capped = self._community.words("event.break.capped", count=most)
        return replace(reply, text=f"{reply.text} {capped}")

    def score(self, player: Player) -> EventScore | None:
        number = self._roster.numbers.get(player)
        return None if number is None else self._roster.score(self.simulation, number)

    def earned(self) -> int | None:
        """The points that are due to its players. None if the mode has failed."""
        return self.ask(lambda: int(self._roster.scores(self.simulation)[2].sum()))

    def report(self) -> EventReport:
        name, simulation = self.mode.name, self.simulation
        if self.phase is Phase.ENDED and (saved := self._checkpoints.saved):
            return report_of(saved)
        scores = self.ask(lambda: self._roster.scores(simulation))
        players, _, points, _ = [0] * 4 if scores is None else scores.sum(axis=1).tolist()
        figures, details = simulation.figures(final=False), simulation.details()
        ending, paid = None, 0
        if self.phase is Phase.ENDED:  # A test.
            ending, paid = simulation.ending or STOPPED, points
        return EventReport(name, self.phase, ending, paid, players, figures, details, self.in_break)

    def state(self) -> Frame | None:
        # An event that can't be paid has no results yet, and must not stay frozen on the stream.
        if self._is_broken or (self.phase is Phase.PAYING and self.is_unsaved):
            return None
        return self.ask(self._state)

    def _live(self) -> Reply:
        reply = self.presenter.opening()
        # A giveaway's opening has the hash that viewers check the draw by.
        if self.phase is Phase.RUNNING and PRIZE not in self.simulation.details():
            reply = replace(reply, text=self.presenter.progress())
        return replace(reply, picture=self.presenter.picture(self.best(IN_PICTURE)), live=self.live)

    def _state(self) -> Frame:
        results = self._results() if self.phase is Phase.ENDED else None
        common = {"id": self.id, "test": self.is_test, "ending": self.simulation.ending}
        return {**self.presenter.state(), **common, "results": results}

    def _results(self) -> Frame:
        report = self.report()
        return {
            **self.presenter.results(),
            "ending": report.ending,
            "players": report.players,
            "paid": report.paid,
            "standings": list(map(self._roster.standing, self.best(self._listed))),
            "seconds": self.results_seconds,
            "age": round(self._clock.monotonic() - self._paid_at, 2),
        }

    def _follow_simulation(self) -> None:
        if self.simulation.ending is not None:
            self.phase, self.is_on = Phase.PAYING, False
            pages = math.ceil(self._listed / PAGE)
            self.results_seconds += PAGE_SECONDS * max(0, pages - 2)
        elif self.simulation.tick >= 0:
            self.phase = Phase.RUNNING

    def _send(self, frame: Frame) -> None:
        self._overlay.send(self.mode.name, frame)


def report_of(event: SavedEvent) -> EventReport:
    standing = event.ending, event.points, event.players, event.figures, event.details
    return EventReport(event.mode, Phase.ENDED, *standing, event.in_break)
