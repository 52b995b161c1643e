"""Starts a break's games one after another. A room in which nobody plays is shown demos."""

import asyncio
import logging
from contextlib import suppress

from bot.host.breaks.card import BreakCard, Round
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events.mode import EventMode
from bot.host.events.runner import EventRunner
from bot.host.events.schedule import is_live
from bot.host.overlay.feed import Overlay
from bot.host.overlay.screen import Claim
from bot.host.tables.crowds import Crowds
from bot.host.tables.payout import IN_BREAK
from bot.host.tasks import Alarm
from bot.model.community import Community
from bot.model.players import Channel
from bot.model.reply import Choice, Look, Reply
from bot.store.breaks import keep_break, last_seen
from bot.store.database import Database, StoreError
from games.events import TICKS
from games.turns import Refusal

log = logging.getLogger(__name__)

LOOK_EVERY = 0.5  # Seconds, like the next four.
JOIN_WITHIN = 10  # After an event's countdown, besides the stream's delay.
SAVE_EVERY = 600
OFFLINE_ENDS_IT = 600  # A stream that drops for a moment keeps its break.
FORGOTTEN_AFTER = 2 * 3600  # Without Chatcade running. The next stream mustn't open with it.
EVENTS_IN_A_ROW = 3  # Before a crowd game.


class BreakRunner:
    """One community's. `start` and `stop` are all that a command, a page or OBS needs."""

    def __init__(
        self,
        community: Community,
        db: Database,
        clock: Clock,
        card: BreakCard,
        overlay: Overlay,
        connections: Connections,
        events: EventRunner,
        crowds: Crowds,
    ) -> None:
        self._community = community
        self._db = db
        self._clock = clock
        self._card = card
        self._overlay = overlay
        self._connections = connections
        self._events = events
        self._crowds = crowds
        self._alarm = Alarm(clock)
        self._switching = asyncio.Lock()
        self._origin: Channel | None = None
        self._last_mode: str | None = None  # Also of a demo.
        self._events_played = self._crowd_games = 0
        self._saved_at = 0.0
        self._closed = False
        self._live_at: float | None = None  # When the stream was last on air during this break.

    @property
    def is_on(self) -> bool:
        return self._overlay.screen.in_break

    @property
    def has_game(self) -> bool:
        """Whether a real event or a crowd game is on."""
        return self._events.is_unpaid or self._crowds.table(self._community) is not None

    async def start(self, origin: Channel | None = None) -> bool:
        """False if it is on already. May raise `Refusal` or `StoreError`."""
        async with self._switching:
            if self.is_on:
                return False
            if not self._community.settings.barrage.channels:
                raise Refusal("barrage.start.off")
            await keep_break(self._db, self._community.id, self._clock.now())
            self._switch_on(origin, is_waiting=False)
            return True

    async def stop(self) -> bool:
        """False if none is on. A game that viewers are playing goes on to its end."""
        async with self._switching:
            if not self.is_on:
                return False
            self._events.on_knock = None
            self._overlay.screen.release(Claim.BREAK)
            self._overlay.refresh()
            is_unanswered = self._card.is_waiting and not self._events.is_unpaid
            if await self._events.call_off() or is_unanswered:
                self._connections.announce(self._community, Reply(""))  # Takes its button away.
            try:
                await keep_break(self._db, self._community.id, None)
            except StoreError as error:  # The streamer is back, whatever the disk says.
                log.error("The end of the break can't be saved (%s).", error)
            return True

    async def load(self) -> None:
        """A break that a restart cut goes on with the first viewer who wants to play."""
        seen = await last_seen(self._db, self._community.id)
        if seen is not None and self._clock.now() - seen < FORGOTTEN_AFTER:
            self._switch_on(None, is_waiting=True)
            self._saved_at = seen

    async def close(self) -> None:
        """For a shutdown: no more games start, and the break stays saved."""
        async with self._switching:
            self._closed = True
            self._alarm.ring()

    async def run(self) -> None:
        while not self._closed:
            try:
                async with self._switching:
                    if self.is_on and not self._closed:
                        await self._look()
                if self.is_on and self._has_gone_offline():
                    log.info("The stream has gone offline, so its break is over.")
                    await self.stop()
            except Exception:
                log.exception("A game of the break could not be started. The next one follows.")
            await self._alarm.wait(self._clock.monotonic() + LOOK_EVERY if self.is_on else None)

    def _switch_on(self, origin: Channel | None, *, is_waiting: bool) -> None:
        self._origin, self._card.is_waiting = origin, is_waiting
        self._events_played, self._saved_at = 0, self._clock.now()
        self._last_mode = self._live_at = None
        self._card.show(None)
        self._events.on_knock = self._knock
        self._overlay.screen.claim(Claim.BREAK)
        self._overlay.refresh()
        self._alarm.ring()

    async def _look(self) -> None:
        card = self._card
        await self._watch_event()
        await self._watch_crowd_game()
        if self.has_game or self._events.active:
            card.show(None)
            return
        if not (game := card.next):
            with suppress(StoreError):
                await card.read_standings()
                await self._keep()
            game = self._choose()
        # The last game's results come first.
        if self._events.session or self._overlay.screen.is_claimed(Claim.CROWD_GAME):
            card.show(game)
        elif card.due is None:
            card.show(game, counting=True)
        elif card.due <= self._clock.monotonic():
            try:
                await self._begin(game)
            finally:
                card.show(None)

    async def _watch_event(self) -> None:
        """Also a mod's or a raid's: whoever plays that is there for the next."""
        community, card, session = self._community, self._card, self._events.session
        if not session:
            return
        self._last_mode = session.mode.name
        if session.is_test:
            if session.in_break and self._crowds.table(community):
                await self._events.call_off()
        elif session.is_played:
            card.is_waiting = False
        elif session.in_break and not card.is_waiting:
            is_late = (
                session.simulation.tick > (community.settings.stream.delay + JOIN_WITHIN) * TICKS
            )
            if is_late or not session.is_on:
                await self._events.call_off()
                self._wait_for_a_viewer()

    async def _watch_crowd_game(self) -> None:
        """Three empty votes would take a minute."""
        table = self._crowds.table(self._community)
        if table and table.channel == IN_BREAK and table.seats[0].missed and table.move == 1:
            with suppress(StoreError):
                await self._crowds.end(table, self._community.words("event.break.no_votes"))

    def _wait_for_a_viewer(self) -> None:
        """This is the last that chat hears until somebody plays."""
        community, words = self._community, self._community.words
        if self._events.is_unpaid:  # Another has begun meanwhile.
            return
        self._card.is_waiting = True
        button = Choice(words("event.break.button"), "fire", Look.MAIN)
        reply = Reply(words("event.break.waiting"), choices=(button,))
        self._connections.announce(community, reply, self._origin)

    def _knock(self) -> None:
        """The demo or the card that they see gives way at once to the real thing."""
        card, session = self._card, self._events.session
        is_demo = session is not None and session.is_test and session.is_on
        if (card.is_waiting or is_demo) and not self._crowds.table(self._community):
            game = session.mode if session and is_demo else card.next
            card.is_waiting = False
            self._begin_event(game if isinstance(game, EventMode) else self._next_mode())

    def _choose(self) -> Round:
        community = self._community
        games = [
            game
            for game in self._crowds.games
            if community.settings.game(game.name).channels and not community.words.is_off(game.name)
        ]
        if games and self._events_played >= EVENTS_IN_A_ROW and not self._card.is_waiting:
            return games[self._crowd_games % len(games)]
        return self._next_mode()

    def _next_mode(self) -> EventMode:
        return self._events.next_mode(self._last_mode)

    async def _begin(self, game: Round) -> None:
        if not isinstance(game, EventMode):
            self._events_played, self._crowd_games = 0, self._crowd_games + 1
            with suppress(Refusal):  # A mod has just opened one.
                await self._crowds.open(self._community, game, IN_BREAK)
        elif self._community.settings.barrage.channels and not self._card.is_waiting:
            self._begin_event(game)
        else:
            self._card.is_waiting, self._last_mode = True, game.name
            if self._overlay.showing:
                self._events.begin(game, is_test=True, in_break=True)

    def _begin_event(self, mode: EventMode) -> None:
        self._events_played += 1
        self._last_mode = mode.name
        self._events.begin(mode, origin=self._origin, in_break=True)

    async def _keep(self) -> None:
        if abs((now := self._clock.now()) - self._saved_at) >= SAVE_EVERY:
            self._saved_at = now
            await keep_break(self._db, self._community.id, now)

    def _has_gone_offline(self) -> bool:
        """One that was started before the stream waits for it."""
        now, live = self._clock.monotonic(), is_live(self._community, self._overlay)
        if live:
            self._live_at = now
        return (
            live is False and self._live_at is not None and now >= self._live_at + OFFLINE_ENDS_IT
        )
