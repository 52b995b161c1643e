"""A community's events: starts each, keeps its time, and sees it paid and announced."""

import logging
import random
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events import announcements
from bot.host.events.announcements import CONNECTING, Announcements
from bot.host.events.comments import Comments
from bot.host.events.mode import EventContext, EventMode, EventReport, Phase
from bot.host.events.payout import Payout
from bot.host.events.roster import Roster
from bot.host.events.schedule import Schedule, sets_off
from bot.host.events.session import EventSession, report_of
from bot.host.events.supporters import Supporters
from bot.host.on_air.moderation import OnAir
from bot.host.overlay.feed import Overlay
from bot.host.overlay.screen import Claim
from bot.host.tasks import Alarm, Tasks
from bot.model.community import Community
from bot.model.message import Message
from bot.model.players import Channel, Player
from bot.model.reply import Frame
from bot.model.support import Raid, Support
from bot.store import events
from bot.store.communities import take_notice
from bot.store.database import Database, StoreError
from games.events import PRIZE, STOPPED, TICKS, EventScore
from games.turns import Refusal

log = logging.getLogger(__name__)

CATCH_UP = 6  # Late ticks made up for at a time. Chat is read in between.
SAVE_EVERY = TICKS // 2  # A write takes time too, and a crash may cost one second at most.
RETRY = 2  # Seconds between tries at a payment that failed.


class EventRunner:
    """Commands only change its state and ring its alarm. All waiting is done by `run`."""

    def __init__(
        self,
        community: Community,
        modes: Mapping[str, EventMode],
        db: Database,
        clock: Clock,
        tasks: Tasks,
        chance: random.Random,
        payout: Payout,
        on_air: OnAir,
        overlay: Overlay,
        connections: Connections,
    ) -> None:
        self._community = community
        self._modes = modes
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._chance = chance
        self._payout = payout
        self._on_air = on_air
        self._overlay = overlay
        self._schedule = Schedule(community, overlay, chance)
        self._schedule.restart(clock.monotonic())
        self._announcements = Announcements(community, connections)
        self._supporters = Supporters(community, on_air, overlay)
        self._alarm = Alarm(clock)
        self._session: EventSession | None = None  # Until its results leave the screen.
        self._last: dict[str | None, EventReport] = {}  # Of each mode, and under None of any.
        self._closed = False
        for mode in modes:
            overlay.add_scene(mode, partial(self._state, mode))
        on_air.on_withdrawal(self._withdraw)
        on_air.on_panic(self.follow_settings)

    @property
    def phase(self) -> Phase:
        """Of what is on the screen, which may be a test."""
        return self._session.phase if self._session else Phase.IDLE

    @property
    def active(self) -> bool:
        return self._session is not None and self._session.is_on

    @property
    def testing(self) -> bool:
        return self._session is not None and self._session.is_on and self._session.is_test

    @property
    def is_unpaid(self) -> bool:
        """Whether a real event is on, or waits for its pay."""
        session = self._session
        return session is not None and not session.is_test and session.phase is not Phase.ENDED

    @property
    def unpaid(self) -> EventSession | None:
        return self._session if self.is_unpaid else None

    def play(self, player: Player, args: str = "") -> str | None:
        """A `!fire`, for the mode that is on. Gives the key of its answer, or None if none is."""
        session = self._session
        return session.presenter.play(player, args) if session and session.is_on else None

    def order(self, player: Player, command: str, args: str) -> str | None:
        session = self._session
        return session.presenter.order(player, command, args) if session and session.is_on else None

    def hear(self, message: Message) -> None:
        if self._session and self._session.is_on:
            self._session.comments.hear(message)

    def support(self, support: Support) -> None:
        """What would set one off during an event is merged with it: its viewers join that."""
        session, drop_crate = self._session, None
        if session and session.phase is Phase.RUNNING and not session.is_test:
            drop_crate = partial(session.ask, session.presenter.drop_crate)
        self._supporters.add(support, self._clock.monotonic(), drop_crate)
        wanted = sets_off(support, self._community.settings.barrage)
        if wanted and not (self.is_unpaid or self._on_air.panic or self._closed):
            self._begin(self._next_mode(is_raid=isinstance(support, Raid)))

    def follow_settings(self) -> None:
        self._schedule.follow_settings(self._clock.monotonic())
        if self._session:
            self._session.censor()
        self._overlay.refresh()
        self._alarm.ring()

    async def start(
        self,
        mode: str | None,
        seconds: float | None = None,
        origin: Channel | None = None,
        options: object = None,
    ) -> None:
        """Without a `mode`, the rotation's next. A test gives way to it."""
        if not self._community.settings.barrage.channels:
            raise Refusal("barrage.start.off")
        await self._check_free()
        self._begin(self._modes[mode] if mode else self._next_mode(), seconds, origin, options)

    async def test(self, mode: str) -> None:
        """Start an event that only the overlay knows of."""
        await self._check_free()
        self._begin(self._modes[mode], is_test=True)

    async def stop(self) -> None:
        """End the event, and pay what was earned."""
        if not self.active:
            raise Refusal("barrage.stop.none")
        self._halt()
        await self._pay()

    async def close(self) -> None:
        self._closed = True
        self._halt()
        await self._pay()
        self._announcements.close()

    def report(self, mode: str | None = None) -> EventReport | None:
        """The current or the last event, of one mode or of any. Never a test: bots act on it."""
        if (session := self._session) and self.is_unpaid and mode in (None, session.mode.name):
            return session.report()
        return self._last.get(mode)

    def status(self) -> str:
        words, session = self._community.words, self._session
        if session and session.phase is not Phase.ENDED:
            progress = session.ask(session.presenter.progress) if session.is_on else None
            lines = [progress or words("barrage.status.paying")]
            lines += [words("barrage.status.test")] * session.is_test
            lines += [words("barrage.status.unsaved")] * session.is_unsaved
        else:
            lines = [words("barrage.status.idle")]
            if (last := self._last.get(None)) and last.mode in self._modes:
                lines.append(self._modes[last.mode].summary(last, words))
            lines += announcements.schedule_status(self._schedule, self._clock.monotonic(), words)
        lines.append(announcements.overlay_status(self._overlay, words))
        lines += [words("barrage.status.panic")] * self._on_air.panic
        return " ".join(lines + announcements.chat_warnings(self._community))

    async def score(self, player: Player, mode: str) -> EventScore | None:
        """In the mode's current or last event, if they took part."""
        if (session := self._session) and not session.is_test and session.mode.name == mode:
            return session.score(player)
        return await events.last_score(self._db, self._community.id, mode, player)

    async def winners(self, count: int) -> list[str]:
        """The best of the current or the last event, by names that may be shown."""
        if (report := self.report()) and report.ending == STOPPED and PRIZE in report.details:
            return []
        if (session := self._session) and not session.is_test:
            return [each.name.display for each in session.best(count) if each.score or each.points]
        if not (last := self._last.get(None)):
            return []
        roster = Roster(self._community, self._on_air, since=0)
        for player, mine in await events.best_of_last(
            self._db, self._community.id, last.mode, count
        ):
            if mine.score or mine.points:
                roster.add(player)
        return [roster.name(number) for number in range(len(roster.players))]

    async def load(self) -> None:
        for event in await self._payout.recover():
            text = self._community.words("event.recovered", count=event.points)
            if PRIZE in event.details and event.ending in (None, STOPPED):
                text += f" {self._community.words('event.no_winner')}"
            self._announcements.hold_line(text, self._clock.monotonic() + CONNECTING)
        for mode in (None, *self._modes):
            for last in await events.latest(self._db, self._community.id, mode, 1):
                self._last[mode] = report_of(last)

    async def run(self) -> None:
        while not self._closed:
            try:
                if self._session and self.active:
                    await self._play(self._session)
                await self._pay()
                if not self._closed:
                    await self._alarm.wait(self._do_what_is_due())
            except Exception:
                log.exception("An event broke down. What was earned will be paid.")
                self._halt()
                await self._clock.sleep(RETRY)

    def _next_mode(self, *, is_raid: bool = False) -> EventMode:
        last = self._last.get(None)
        return self._schedule.pick(self._modes, last.mode if last else None, is_raid=is_raid)

    async def _check_free(self) -> None:
        await self._pay()
        if self.active and not self.testing:
            raise Refusal("barrage.start.already")
        if self.is_unpaid or self._closed:
            raise Refusal("barrage.start.unpaid")

    def _begin(
        self,
        mode: EventMode,
        seconds: float | None = None,
        origin: Channel | None = None,
        options: object = None,
        *,
        is_test: bool = False,
    ) -> None:
        community, on_air, clock = self._community, self._on_air, self._clock
        self._announcements.close()  # Or the last event's would follow this one's opening.
        if self._session:
            self._session.stop()  # Only a test can still be going.
        seed = self._chance.getrandbits(64)
        roster = Roster(community, on_air)
        comments = Comments(community, on_air, clock, random.Random(seed))
        last = self._last.get(mode.name)
        context = EventContext(
            *(community, on_air, roster, comments, seed, seconds, is_test),
            is_first=not self._last,
            last=last.details if last else {},
            raiders=self._supporters.raiders(clock.monotonic()),
            options=options,
        )
        self._session = EventSession(mode, context, origin, self._overlay, clock, self._payout)
        self.follow_settings()
        if not is_test:
            self._schedule.skipped = None
            self._announcements.open(self._session)
        self._follow_phase()

    async def _play(self, session: EventSession) -> None:
        clock, simulation = self._clock, session.simulation

        async def save() -> None:
            await session.save()

        saving, saved_at = self._tasks.spawn(save()), simulation.tick
        while session.is_on:
            wait = session.next_tick - clock.monotonic()
            if wait > 0 or simulation.tick % CATCH_UP == 0:
                await clock.sleep(max(0, wait))
            if session.is_on:
                session.step()
                if not session.is_test:
                    self._supporters.show(clock.monotonic())
            if simulation.tick >= saved_at + SAVE_EVERY and saving.done():
                saving, saved_at = self._tasks.spawn(save()), simulation.tick
        self._follow_phase()

    def _halt(self) -> None:
        if self._session:
            self._session.stop()
        self._follow_phase()
        self._alarm.ring()

    async def _pay(self) -> None:
        session = self._session
        if session and session.phase is Phase.PAYING and await session.pay():
            if not session.is_test:
                now = self._clock.monotonic()
                self._last[None] = self._last[session.mode.name] = session.report()
                self._announcements.hold(session, now)
                self._schedule.restart(now)
                await self._tell_of_modes()
            self._alarm.ring()

    async def _tell_of_modes(self) -> None:
        """An upgraded community hears once that there is more than the barrage."""
        community = self._community
        with suppress(StoreError):
            is_due = not self._closed and await take_notice(self._db, community.id, "event_modes")
            if is_due and len(community.settings.event.modes) == 1:
                text = community.words("event.more_modes")
                log.info("%s", text)
                self._announcements.hold_line(text, self._clock.monotonic())

    def _do_what_is_due(self) -> float | None:
        """Gives the time of the next thing to do."""
        now = self._clock.monotonic()
        if self.phase not in (Phase.IDLE, Phase.ENDED):
            return now if self.active else now + RETRY
        if self._announcements.due is not None and self._announcements.due <= now:
            self._announcements.close()
        clears = self._session.clears_at if self._session else None
        if clears is not None and clears <= now:
            self._session = clears = None
            self._overlay.refresh()
        if self._schedule.take_turn(now, self._on_air.panic):
            self._begin(self._next_mode())
        times = (self._announcements.due, clears, self._schedule.due)
        return min((time for time in times if time is not None), default=None)

    def _follow_phase(self) -> None:
        if self.active:
            self._overlay.screen.claim(Claim.EVENT)
        elif self._session:
            self._supporters.hide()
            self._overlay.screen.release(Claim.EVENT, self._session.results_seconds)

    def _withdraw(self, banned: Player | None) -> None:
        self._supporters.withdraw(banned)
        if self._session:
            self._session.withdraw(banned)

    def _state(self, mode: str) -> Frame:
        session = self._session
        return {"event": session.state() if session and session.mode.name == mode else None}
