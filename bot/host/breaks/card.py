"""What a break shows between its games: the one that is next, and the standings."""

from itertools import cycle, islice

from bot.host.clock import Clock
from bot.host.events.mode import EventMode, mode_about, mode_title
from bot.host.events.roster import Roster
from bot.host.on_air.moderation import OnAir
from bot.host.overlay.feed import Overlay
from bot.host.overlay.screen import Claim
from bot.host.tables.table import AnyGame
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Frame
from bot.store.database import Database
from bot.store.periods import Period
from bot.store.ranks import top

SCENE = "break"
SECONDS = 8  # That it is shown before each game.
PLACES = 5

Round = EventMode | AnyGame


class BreakCard:
    """A page has it all through a break, and draws it whenever it has nothing else to draw."""

    def __init__(
        self, community: Community, db: Database, clock: Clock, on_air: OnAir, overlay: Overlay
    ) -> None:
        self.next: Round | None = None
        self.due: float | None = None  # When that starts. None until the card has the screen.
        self.is_waiting = False  # For a viewer. Until one joins, the games are demos.
        self._community = community
        self._db = db
        self._clock = clock
        self._on_air = on_air
        self._overlay = overlay
        self._periods = cycle(Period)
        self._period = Period.TODAY
        self._leaders: list[tuple[Player, int]] = []
        overlay.add_scene(SCENE, self._state)
        for claim in (Claim.TABLE, Claim.CROWD_GAME):
            overlay.screen.on_change(claim, lambda _: self._send())
        on_air.on_withdrawal(self._withdraw)

    def show(self, game: Round | None, *, counting: bool = False) -> None:
        due = self._clock.monotonic() + SECONDS if counting else None
        if (self.next, self.due) != (game, due):
            self.next, self.due = game, due
            self._send()

    async def read_standings(self) -> None:
        """Today's, while chat plays. An empty room is shown each period's in turn."""
        for period in islice(self._periods, len(Period)) if self.is_waiting else Period:
            if rows := await top(self._db, self._community, period.key(self._clock.now()), PLACES):
                self._period, self._leaders = period, [(who, own.points) for who, own in rows]
                return
        self._period, self._leaders = Period.TODAY, []

    def _send(self) -> None:
        if self._overlay.screen.in_break:
            self._overlay.send_state(SCENE)

    def _withdraw(self, banned: Player | None) -> None:
        if self._overlay.screen.in_break and banned in dict(self._leaders):
            self._overlay.refresh()

    def _state(self) -> Frame:
        screen = self._overlay.screen
        if not screen.in_break:
            return {"card": None}
        roster = Roster(self._community, self._on_air, since=0)
        for player, _ in self._leaders:
            roster.add(player)
        places = enumerate(self._leaders)
        card = {
            "next": self.next and self._describe(self.next),
            "seconds": SECONDS,
            "left": self.due and round(self.due - self._clock.monotonic(), 2),
            "invites": self.is_waiting and self._community.works("fire"),
            "period": self._period,
            "standings": [roster.viewer(n) | {"points": points} for n, (_, points) in places],
            "covered": any(map(screen.is_claimed, (Claim.TABLE, Claim.CROWD_GAME))),
        }
        return {"card": card}

    def _describe(self, game: Round) -> Frame:
        words = self._community.words
        if isinstance(game, EventMode):
            return {"title": mode_title(game.name, words), "about": mode_about(game.name, words)}
        return {"title": words(f"{game.name}.title"), "about": words("event.break.crowd")}
