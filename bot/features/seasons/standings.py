"""A community's season as it is shown: its own OBS source, the podium and the closing message."""

import math
from collections.abc import Sequence

from bot.features.seasons.calendar import Season
from bot.host.clock import Clock
from bot.host.events.roster import Roster
from bot.host.on_air.moderation import OnAir
from bot.host.overlay.feed import Overlay
from bot.host.tasks import Alarm
from bot.model.community import Community
from bot.model.names import told_apart
from bot.model.players import Player
from bot.model.reply import Frame, Reply
from bot.store import ranks
from bot.store.database import Database
from bot.store.ladders import ladder_of
from bot.store.periods import Period
from bot.store.ranks import OwnPlace
from bot.store.seasons import MEDALS, ClosedSeason
from render.season import season_podium
from render.tunes import Tune

SHOWN = 5
PODIUM, STANDINGS = "podium", "standings"  # Scenes.
_REST = 2  # Seconds between readings, while a large event is paid in parts.
_LONGEST_SLEEP = 3600  # The days that are left change by themselves.

Best = Sequence[tuple[Player, OwnPlace]]


def days_left(season: Season, now: float) -> int:
    return max(1, math.ceil((season.ends - now) / 86_400))


class Standings:
    def __init__(
        self,
        community: Community,
        db: Database,
        clock: Clock,
        on_air: OnAir,
        overlay: Overlay,
        source: Overlay,
    ) -> None:
        self._community = community
        self._db = db
        self._clock = clock
        self._on_air = on_air
        self._overlay = overlay
        self._source = source
        self._alarm = Alarm(clock)
        self._best: Best = ()
        self._podium: tuple[ClosedSeason, float, float] | None = None  # Since when, and how long.
        overlay.add_scene(PODIUM, self._podium_state)
        source.add_scene(STANDINGS, self._state)
        source.on_connect.append(self.changed)
        on_air.on_panic(source.refresh)
        on_air.on_withdrawal(self._withdraw)

    def changed(self) -> None:
        self._alarm.ring()

    async def run(self) -> None:
        community, clock = self._community, self._clock
        while community.is_served:
            period = Season.at(community, clock.now()).period
            self._best = await ranks.top(self._db, community, period, SHOWN)
            self._source.refresh()
            for asked_for in (period, Period.ALL):  # So that whoever asks next needn't wait.
                await ladder_of(self._db, community.id, asked_for)
            await clock.sleep(_REST)
            await self._alarm.wait(
                clock.monotonic() + _LONGEST_SLEEP if self._source.pages else None
            )

    def show_podium(self, season: ClosedSeason | None, seconds: float) -> None:
        self._podium = (season, self._clock.monotonic(), seconds) if season else None
        self._overlay.send_state(PODIUM)

    def closing(self, season: ClosedSeason) -> Reply:
        words, roster = self._community.words, self._roster(season.best)
        title = Season.named(season.period).title(words)
        best = [(roster.marked(n), own) for n, (_, own) in enumerate(season.best)]
        places = (
            words("season.entry", place=own.place, name=name, points=own.points)
            for name, (_, own) in zip(told_apart([name for name, _ in best]), best, strict=True)
            if own.place <= MEDALS
        )
        return Reply(
            words("season.closed", season=title, places=", ".join(places)),
            picture=season_podium(
                title, [(name, own.points) for name, own in best], words, is_over=True
            ),
            sound=Tune.HAPPY,
        )

    def _withdraw(self, banned: Player | None) -> None:
        if banned:
            self._source.refresh()
            if self._podium:
                self._overlay.refresh()

    def _roster(self, best: Best) -> Roster:
        roster = Roster(self._community, self._on_air, since=0)
        for player, _ in best:
            roster.add(player)
        return roster

    def _rows(self, best: Best) -> list[Frame]:
        roster = self._roster(best)
        return [
            roster.viewer(n) | {"id": n, "place": own.place, "score": 0, "points": own.points}
            for n, (_, own) in enumerate(best)
        ]

    def _state(self) -> Frame:
        now = self._clock.now()
        season = Season.at(self._community, now)
        title = season.title(self._community.words)
        return {"title": title, "days": days_left(season, now), "rows": self._rows(self._best)}

    def _podium_state(self) -> Frame:
        if not self._podium:
            return {"podium": None}
        season, since, seconds = self._podium
        title = Season.named(season.period).title(self._community.words)
        time = {"age": round(self._clock.monotonic() - since, 2), "seconds": seconds}
        return {"podium": {"title": title, "standings": self._rows(season.best), **time}}
