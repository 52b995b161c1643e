"""A community's barrage: starts each event, keeps its time, and sees it paid and announced."""

import logging
import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.host.barrage import wording
from bot.host.barrage.alarm import Alarm
from bot.host.barrage.fight import Fight, Shot, Steering, rules_of
from bot.host.barrage.herald import Herald
from bot.host.barrage.panic import Panic
from bot.host.barrage.purse import Purse
from bot.host.barrage.rehearsal import Rehearsal, short
from bot.host.barrage.report import Phase, Report
from bot.host.barrage.schedule import Schedule
from bot.host.barrage.triggers import Trigger, sets_off
from bot.host.community import Community
from bot.host.message import Message
from bot.host.overlay.feed import Frame
from bot.model.players import Channel, Platform, Player
from bot.store import barrages
from games.barrage.event import Totals
from games.barrage.rules import TICKS, Rules
from games.turns import Refusal

if TYPE_CHECKING:
    from bot.host.host import Host

log = logging.getLogger(__name__)

CATCH_UP = 6  # Late ticks made up for at a time. Chat is read in between.
SAVE_EVERY = TICKS // 2  # A write takes time too, and a crash may cost one second at most.
RETRY = 2  # Seconds between tries at a payment that failed.


class BarrageRunner:
    """Commands only change its state and ring its alarm. All waiting is done by `run`."""

    def __init__(self, host: "Host", community: Community) -> None:
        self._host = host
        self._community = community
        self._screen = host.screens[community]
        self._chance = random.Random(host.random.getrandbits(64))
        self._schedule = Schedule(community, self._screen, self._chance)
        self._schedule.restart(host.clock.monotonic())
        self._alarm = Alarm(host.clock)
        self._listeners: list[Callable[[bool], None]] = []
        self._ban_listeners: list[Callable[[Player], None]] = []
        self._panic = Panic(host.db, community.id)
        self._herald = Herald(community, host.announce, self._panic)
        self._last = Report.of(Phase.IDLE, Totals())
        self._fight: Fight | None = None  # Until its results leave the screen.
        self._purse: Purse | Rehearsal | None = None  # Until it is paid.
        self._was_active = self._closed = False
        self._screen.add_scene("barrage", self._state)

    @property
    def active(self) -> bool:
        return self._fight is not None and self._fight.game.ending is None

    @property
    def testing(self) -> bool:
        return self.active and isinstance(self._purse, Rehearsal)

    @property
    def panicking(self) -> bool:
        return self._panic.on

    @property
    def results_seconds(self) -> float:
        """How long the results of the event that has just ended take up the screen."""
        return self._fight.results_seconds if self._fight else 0

    def on_active(self, callback: Callable[[bool], None]) -> None:
        self._listeners.append(callback)

    def on_ban(self, callback: Callable[[Player], None]) -> None:
        self._ban_listeners.append(callback)

    def fire(self, player: Player) -> Shot:
        return self._fight.fire(player) if self._fight and self.active else Shot.NO_EVENT

    def steer(self, player: Player, order: Steering) -> None:
        if self._fight and self.active:
            self._fight.steer(player, order)

    def hear(self, message: Message) -> None:
        if not self._fight or not self.active or self._fight.show.blank:
            return
        if message.channel.platform is Platform.DISCORD:
            named = self._community.settings.discord.barrier_channels
            if message.channel.id not in map(str, named):
                return
        people = self._community.people
        if not (people.bars and people.is_barred(message.player)):
            self._fight.comments.hear(message, self._host.clock.monotonic())

    def retract(self, message_id: str | None = None, player: Player | None = None) -> None:
        """A message was deleted, or a viewer banned or timed out; if neither, chat was cleared."""
        if self._fight:
            self._fight.retract(message_id, player)
        if message_id is None and player is not None:
            self._herald.silence(player)
            for callback in self._ban_listeners:
                callback(player)

    def panic(self, on: bool) -> None:
        self._panic.on = on
        self.follow_settings()

    def follow_settings(self) -> None:
        self._schedule.follow_settings(self._host.clock.monotonic())
        if self._fight:
            self._fight.censor(self._panic.on)
        self._screen.refresh()
        self._alarm.ring()

    def trigger(self, trigger: Trigger) -> None:
        """One that comes during an event is merged with it: its viewers join that event."""
        wanted = sets_off(trigger, self._community.settings.barrage)
        is_free = not isinstance(self._purse, Purse)
        if wanted and is_free and not self._panic.on and not self._closed:
            self._begin(None, None)

    async def start(self, seconds: float | None = None, origin: Channel | None = None) -> None:
        """A test gives way to it."""
        if not self._community.settings.barrage.channels:
            raise Refusal("barrage.start.off")
        await self._check_free()
        self._begin(seconds, origin)

    async def test(self) -> None:
        """Start an event that only the overlay knows of: it is not paid, kept or announced."""
        await self._check_free()
        self._herald.close()  # Or the last real event's would wait for the test to end.
        self._fight = fight = self._new_fight(short(rules_of(self._community, None)), None)
        fight.is_test = True
        self._purse = Rehearsal(fight, self._community.words)
        self.follow_settings()
        self._notify()

    async def stop(self) -> None:
        """End the event, and pay what was earned."""
        if not self.active:
            raise Refusal("barrage.stop.none")
        self._halt()
        await self._settle()

    async def close(self) -> None:
        self._closed = True
        self._halt()
        await self._settle()
        await self._panic.save()
        self._herald.close()

    def report(self) -> Report:
        """Of real events only, since other bots act on it."""
        if self._fight is None or not isinstance(self._purse, Purse):
            return self._last
        game = self._fight.game
        return Report.of(Phase.COUNTDOWN if game.tick < 0 else Phase.RUNNING, game.totals)

    def status(self) -> str:
        words, now = self._community.words, self._host.clock.monotonic()
        if self._fight and self._purse:
            lines = [wording.progress(self._fight, words)]
            lines += [words("barrage.status.test")] * self._fight.is_test
            lines += [words("barrage.status.unsaved")] * self._purse.failing
        else:
            lines = list(wording.between_events(self._last, self._schedule, now, words))
        lines.append(wording.overlay(self._screen, words))
        lines += [words("barrage.status.panic")] * self._panic.on
        return " ".join(lines + wording.warnings(self._community))

    async def score(self, player: Player) -> barrages.EventScore | None:
        """A viewer's hits and points in the current or the last event, if they fired in it."""
        if self._fight and not self._fight.is_test:
            return self._fight.score(player)
        return await barrages.last_score(self._host.db, self._community.id, player)

    async def load(self) -> None:
        await self._panic.load()
        if last := await barrages.last_event(self._host.db, self._community.id):
            self._last = Report.of(Phase.ENDED, last.totals, last.ending)

    async def run(self) -> None:
        while not self._closed:
            try:
                if self._fight and self._purse and self.active:
                    await self._play(self._fight, self._purse)
                await self._settle()
                await self._panic.save()
                if not self._closed:
                    await self._alarm.wait(self._do_what_is_due())
            except Exception:
                log.exception("The barrage broke down. What was earned will be paid.")
                self._halt()
                await self._host.clock.sleep(RETRY)

    async def _check_free(self) -> None:
        if self._purse is not None and not self.active:
            await self._settle()
        if self.active and not self.testing:
            raise Refusal("barrage.start.already")
        if isinstance(self._purse, Purse) or self._closed:
            raise Refusal("barrage.start.unpaid")

    def _new_fight(self, rules: Rules, origin: Channel | None) -> Fight:
        if self._fight:
            self._fight.stop()  # Only a test can still be going.
        seed = self._chance.getrandbits(64)
        return Fight(self._community, self._screen, self._host.clock, rules, seed, origin)

    def _begin(self, seconds: float | None, origin: Channel | None) -> None:
        host, community = self._host, self._community
        self._herald.close()
        self._fight = fight = self._new_fight(rules_of(community, seconds), origin)
        self._purse = Purse(host.db, host.clock, community, fight)
        self._schedule.skipped = None
        self.follow_settings()
        self._herald.open(fight)
        self._notify()

    async def _play(self, fight: Fight, purse: Purse | Rehearsal) -> None:
        clock, game = self._host.clock, fight.game
        saving, saved_at = self._host.spawn(self._checkpoint(purse)), game.tick
        while game.ending is None:
            wait = fight.next_tick - clock.monotonic()
            if wait > 0 or game.tick % CATCH_UP == 0:
                await clock.sleep(max(0, wait))
            if game.ending is None:
                if isinstance(purse, Rehearsal):
                    purse.shoot()
                fight.step()
                self._notify()
            if game.tick >= saved_at + SAVE_EVERY and saving.done():
                saving, saved_at = self._host.spawn(self._checkpoint(purse)), game.tick

    async def _checkpoint(self, purse: Purse | Rehearsal) -> None:
        await purse.save()
        await self._panic.save()

    def _halt(self) -> None:
        if self._fight and self.active:
            self._fight.stop()
        self._notify()
        self._alarm.ring()

    async def _settle(self) -> None:
        fight, purse = self._fight, self._purse
        if fight is None or purse is None or self.active:
            return
        was_failing = purse.failing
        if not await purse.save():
            self._screen.refresh()
        elif self._purse is purse:  # Else another caller got there first.
            now = self._host.clock.monotonic()
            self._purse, fight.paid_at = None, now
            if not fight.is_test:
                self._last = Report.of(Phase.ENDED, fight.game.totals, fight.game.ending)
                self._herald.hold(fight, now)
                self._schedule.restart(now)
            if was_failing:
                self._screen.refresh()
            else:
                self._screen.send(
                    {"scene": "barrage", "type": "results", "results": fight.results()}
                )
            self._alarm.ring()

    def _do_what_is_due(self) -> float | None:
        """Gives the time of the next thing to do."""
        now = self._host.clock.monotonic()
        if self._purse is not None:
            return now if self.active else now + RETRY
        if self._herald.due is not None and self._herald.due <= now:
            self._herald.close()
        clears = self._fight.clears_at if self._fight else None
        if clears is not None and clears <= now:
            self._fight = clears = None
            self._screen.refresh()
        if self._schedule.take_turn(now, self._panic.on):
            self._begin(None, None)
        times = (self._herald.due, clears, self._schedule.due)
        return min((time for time in times if time is not None), default=None)

    def _notify(self) -> None:
        if self._was_active != self.active:
            self._was_active = self.active
            for callback in self._listeners:
                callback(self._was_active)

    def _state(self) -> Frame:
        # An event that can't be paid has no results yet, and must not stay frozen on the stream.
        stuck = self._purse is not None and self._purse.failing and not self.active
        return {
            "scene": "barrage",
            "type": "barrage",
            "event": self._fight.state() if self._fight and not stuck else None,
        }
