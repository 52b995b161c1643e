"""A community's events: starts each, keeps its time, and sees it paid and announced."""

import logging
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from bot.host.clock import Clock
from bot.host.events.announcements import CONNECTING, Announcements, chat_warnings
from bot.host.events.comments import Comments
from bot.host.events.history import EventHistory
from bot.host.events.mode import EventContext, EventMode, EventReport, Phase
from bot.host.events.off_stream import COUNTDOWN, ChannelSchedule, is_off_stream
from bot.host.events.payout import Payout
from bot.host.events.roster import Roster
from bot.host.events.schedule import Schedule, sets_off
from bot.host.events.session import EventSession
from bot.host.events.status import channel_status, event_status, overlay_status, schedule_status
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
        announcements: Announcements,
    ) -> None:
        # Called when a viewer wants to play and there is no real event. It may `begin` one.
        self.on_knock: Callable[[], None] | None = None
        self.eases_in = True  # Whether a mode is told that an event is the community's first.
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
        self._in_channel = ChannelSchedule(community, overlay, clock.monotonic())
        self._announcements = announcements
        self._supporters = Supporters(community, on_air, overlay)
        self._alarm = Alarm(clock)
        self._session: EventSession | None = None  # Until its results leave the screen.
        self.history = EventHistory(community, db, clock, on_air)
        self._closed = False
        for mode in modes:
            overlay.add_scene(mode, partial(self._state, mode))
        on_air.on_withdrawal(self._withdraw)
        on_air.on_panic(self.follow_settings)

    @property
    def session(self) -> EventSession | None:
        return self._session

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
        if self.on_knock and not self.is_unpaid and not self._closed:
            self.on_knock()
        if not ((session := self._session) and session.is_on):
            return None
        session.is_played = True
        return session.presenter.play(player, args)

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
            self.begin(self.next_mode(is_raid=isinstance(support, Raid)))

    def follow_settings(self) -> None:
        self._schedule.follow_settings(self._clock.monotonic())
        self._in_channel.follow_settings(self._clock.monotonic())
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
        """Without a `mode`, the rotation's next. A filler gives way to it."""
        if not self._community.settings.barrage.channels:
            raise Refusal("barrage.start.off")
        await self._check_free()
        self.begin(self._modes[mode] if mode else self.next_mode(), seconds, origin, options)

    async def test(self, mode: str) -> None:
        """Start an event that only the overlay knows of."""
        await self._check_free()
        self.begin(self._modes[mode], is_test=True)

    async def stop(self) -> None:
        """End the event, and pay what was earned."""
        if not self.active:
            raise Refusal("barrage.stop.none")
        self._halt()
        await self._pay()

    async def call_off(self) -> bool:
        """Take a filler off the screen, without its results. False if there is none."""
        if not ((session := self._session) and session.is_filler):
            return False
        session.results_seconds = 0
        self._halt()
        await self._pay()
        return True

    async def close(self) -> None:
        self._closed = True
        self._halt()
        await self._pay()
        self._announcements.close()

    def report(self, mode: str | None = None) -> EventReport | None:
        """The current or the last event, of one mode or of any. Never a test: bots act on it."""
        if (session := self._session) and self.is_unpaid and mode in (None, session.mode.name):
            return session.report()
        return self.history.last(mode)

    def status(self, asked_in: Channel | None = None) -> str:
        """Asked in a chat that has no stream, it tells of that chat's events, and wakes them."""
        words, session, now = self._community.words, self._session, self._clock.monotonic()
        if off_stream := is_off_stream(self._community, self._overlay, asked_in):
            self._in_channel.wake(now)
            self._alarm.ring()
        in_break = self._overlay.screen.in_break
        lines = [words("event.break.status")] * in_break
        is_paused = self._community.settings.event.paused
        if session and session.phase is not Phase.ENDED:
            lines += event_status(session, words)
        else:
            lines.append(words("barrage.status.idle"))
            if (last := self.history.last()) and last.mode in self._modes:
                lines.append(self._modes[last.mode].summary(last, words))
            if off_stream and not (self._community.live or is_paused):
                lines.append(channel_status(self._in_channel, now, words))
            elif not (in_break or is_paused):
                lines += schedule_status(self._schedule, now, words)
        lines += [words("mod.pause.status")] * is_paused
        if self._community.live or not off_stream:
            lines.append(overlay_status(self._overlay, words))
        lines += [words("barrage.status.panic")] * self._on_air.panic
        return " ".join(lines + chat_warnings(self._community))

    async def score(self, player: Player, mode: str) -> EventScore | None:
        """In the mode's current or last event, if they took part."""
        return await self.history.score(self._session, player, mode)

    async def winners(self, count: int) -> list[str]:
        """The best of the current or the last event, by names that may be shown."""
        if (report := self.report()) and report.ending == STOPPED and PRIZE in report.details:
            return []
        return await self.history.winners(self._session, count)

    async def load(self) -> None:
        for event in await self._payout.recover():
            text = self._community.words("event.recovered", count=event.points)
            if PRIZE in event.details and event.ending in (None, STOPPED):
                text += f" {self._community.words('event.no_winner')}"
            self._announcements.hold_line(text, self._clock.monotonic() + CONNECTING)
        await self.history.load(self._modes)
        await self._in_channel.load(self._db, self._clock.monotonic())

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

    def next_mode(self, after: str | None = None, *, is_raid: bool = False) -> EventMode:
        """The rotation's, `after` the last event unless a mode is given."""
        if not after and (last := self.history.last()):
            after = last.mode
        return self._schedule.pick(self._modes, after, is_raid=is_raid)

    def begin(
        self,
        mode: EventMode,
        seconds: float | None = None,
        origin: Channel | None = None,
        options: object = None,
        *,
        is_test: bool = False,
        in_break: bool = False,
        least_countdown: float = 0,
    ) -> None:
        """Only while no event `is_unpaid`."""
        community, on_air, clock = self._community, self._on_air, self._clock
        self._announcements.close()  # Or the last event's would follow this one's opening.
        if self._session:
            self._session.stop()  # Only a test can still be going.
        seed = self._chance.getrandbits(64)
        roster = Roster(community, on_air)
        comments = Comments(community, on_air, clock, random.Random(seed))
        last = self.history.last(mode.name)
        context = EventContext(
            *(community, on_air, roster, comments, seed, seconds, is_test),
            is_first=self.eases_in and not self.history.last(),
            last=last.details if last else {},
            raiders=self._supporters.raiders(clock.monotonic()),
            options=options,
            off_stream=not in_break and is_off_stream(community, self._overlay, origin),
            least_countdown=least_countdown,
        )
        self._session = EventSession(
            mode, context, origin, self._overlay, clock, self._payout, in_break
        )
        self.follow_settings()
        if not is_test:
            self._schedule.skipped = None
            self._announcements.open(self._session)
        self._follow_phase()

    async def _check_free(self) -> None:
        if self.active and not self.testing:
            await self.call_off()
        await self._pay()
        if self.active and not self.testing:
            raise Refusal("barrage.start.already")
        if self.is_unpaid or self._closed:
            raise Refusal("barrage.start.unpaid")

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
                if not session.is_test or session.in_break:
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
                self.history.add(session.report())
                self._schedule.restart(now)
                was_empty = session.off_stream and not session.report().players
                self._in_channel.follow_event(now, was_empty=was_empty)
                if not session.is_filler:
                    waits = self._community.words("event.channel.waiting")
                    self._announcements.hold(session, now, waits * self._in_channel.is_waiting)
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
            self.begin(self.next_mode())
        elif (channel := self._in_channel.take_turn(now)) and self._can_play_in(channel):
            self.begin(self.next_mode(), origin=channel, least_countdown=COUNTDOWN)
        times = (self._announcements.due, clears, self._schedule.due, self._in_channel.due)
        return min((time for time in times if time is not None), default=None)

    def _can_play_in(self, channel: Channel) -> bool:
        return not self._on_air.panic and self._announcements.reaches(channel)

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
