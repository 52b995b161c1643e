"""One event as it goes on air: chat goes into the simulation, and frames come out."""

import random
import secrets
from dataclasses import asdict
from enum import StrEnum

from bot.host.barrage.comments import Comment, Comments
from bot.host.barrage.roster import Roster
from bot.host.barrage.show import MAX_STANDINGS, Show
from bot.host.clock import Clock
from bot.host.community import Community
from bot.host.overlay.feed import Frame, Overlay
from bot.model.players import Channel, Player
from bot.store.barrages import EventScore
from games.barrage.event import Barrage, Step
from games.barrage.field import FIELDS
from games.barrage.rockets import Aim, Nudge, Position
from games.barrage.rules import TICKS, Rules

Steering = Aim | Position | Nudge


class Shot(StrEnum):
    """What came of a `!fire`. Each is a line of the catalogue."""

    TAKEN = "taken"
    SPENT = "spent"
    FULL = "full"
    NO_EVENT = "no_event"


def rules_of(community: Community, seconds: float | None) -> Rules:
    """An event keeps the settings that it began with."""
    chosen = community.settings.barrage
    return Rules(
        duration=seconds or chosen.duration,
        countdown=chosen.countdown,
        reload=chosen.reload,
        volleys=chosen.volleys,
        reward=chosen.reward,
        bonus=chosen.bonus,
        hits=chosen.hits,
        field=FIELDS[community.settings.overlay.layout],
    )


class Fight:
    def __init__(
        self,
        community: Community,
        screen: Overlay,
        clock: Clock,
        rules: Rules,
        seed: int,
        origin: Channel | None,
    ) -> None:
        self.id = secrets.randbits(52)  # Not from the seed, which may repeat. Exact in JavaScript.
        self.origin = origin
        self.game = Barrage(rules, seed)
        self.roster = Roster(community, self.game.fleet)
        self.show = Show(self.game, self.roster, seed, community.settings.stream.delay)
        self.comments = Comments(community, random.Random(seed))
        self._sets_off = clock.monotonic() - self.game.time
        self.paid_at: float | None = None
        self.is_test = False
        self._community = community
        self._screen = screen
        self._clock = clock

    @property
    def next_tick(self) -> float:
        return self._sets_off + (self.game.tick + 1) / TICKS

    @property
    def clears_at(self) -> float | None:
        """When the results have had their time on the screen."""
        return None if self.paid_at is None else self.paid_at + self.results_seconds

    @property
    def results_seconds(self) -> int:
        return 10 + 3 * (max(0, min(MAX_STANDINGS, self.game.fleet.shooters) - 1) // 10)

    def fire(self, player: Player) -> Shot:
        fleet, rocket = self.game.fleet, self.roster.enrol(player, to_fire=True)
        if rocket is not None and fleet.fire(rocket):
            return Shot.TAKEN
        return Shot.SPENT if rocket is not None and fleet.asked[rocket] else Shot.FULL

    def steer(self, player: Player, order: Steering) -> None:
        if (rocket := self.roster.enrol(player, to_fire=False)) is not None:
            self.game.fleet.steer(rocket, order)
            self.show.steered(rocket)

    def retract(self, message_id: str | None, player: Player | None) -> None:
        self.comments.retract(message_id, player)
        barriers = self.show.retract(message_id, player)
        for barrier in barriers:
            self.game.lanes.remove(barrier)
        if message_id is None and player is not None and self.roster.silence(player):
            self._screen.refresh()
        elif barriers:
            self._screen.send(
                {
                    "scene": "barrage",
                    "type": "remove",
                    "barriers": [barrier.id for barrier in barriers],
                }
            )

    def censor(self, panic: bool) -> None:
        """Follow the panic switch and the settings. The screen needs a refresh afterwards."""
        settings = self._community.settings
        self.show.blank = panic or settings.overlay.comments == "shapes"
        if self.show.blank:
            self.comments.retract(None, None)
        self.show.wipe(settings.barrage.blocked_words)

    def score(self, player: Player) -> EventScore | None:
        fleet, rocket = self.game.fleet, self.roster.find(player)
        if rocket is None or not fleet.asked[rocket]:
            return None
        return EventScore(int(fleet.hits[rocket]), int(fleet.points[rocket]))

    def step(self) -> None:
        self._add_barriers()
        self._screen.send(self.show.tick(self.game.step()))

    def stop(self) -> None:
        if self.game.ending is None:
            self.game.stop()
            self._screen.send(self.show.tick(Step()))

    def state(self) -> Frame:
        return {**self.show.state(), "id": self.id, "test": self.is_test, "results": self.results()}

    def results(self) -> Frame | None:
        if self.paid_at is None:
            return None
        return {
            "ending": self.game.ending,
            "totals": asdict(self.game.totals),
            "standings": self.show.standings(),
            "seconds": self.results_seconds,
            "age": round(self._clock.monotonic() - self.paid_at, 2),
        }

    def _add_barriers(self) -> None:
        now = self._clock.monotonic()
        # One a tick at most, so that a flood of unfit comments can't hold a tick up.
        ready = self.comments.has_ready(now) and self.game.has_room(for_chat=True)
        if ready and (comment := self.comments.take()):
            self._add(comment)
        while self.game.has_room(for_chat=False):
            self._add(self.comments.stock())

    def _add(self, comment: Comment) -> None:
        width = comment.width(self.game.rules.field.lanes[0].height)
        self.show.label(self.game.add_barrier(width), comment)
