"""One barrage as it goes on air: chat goes into the simulation, and frames and lines come out."""

from dataclasses import asdict

from bot.features.barrage import announcements
from bot.features.barrage.frames import MAX_STANDINGS, Frames
from bot.features.barrage.test_run import short, stand_in_to_fire
from bot.host.events.comments import Comment
from bot.host.events.mode import EventContext
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Frame, Reply
from games.barrage.event import Barrage, Step
from games.barrage.field import FIELDS
from games.barrage.rockets import Aim, Nudge, Position
from games.barrage.rules import Rules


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


class BarragePresenter:
    def __init__(self, context: EventContext) -> None:
        self._community = community = context.community
        self._roster = context.roster
        self._comments = context.comments
        self._is_test = context.is_test
        rules = rules_of(community, context.seconds)
        self.simulation = Barrage(short(rules) if context.is_test else rules, context.seed)
        self._frames = Frames(
            self.simulation,
            context.roster,
            context.on_air,
            context.seed,
            community.settings.stream.delay,
        )

    @property
    def results_seconds(self) -> int:
        return 10 + 3 * (max(0, min(MAX_STANDINGS, self.simulation.fleet.shooters) - 1) // 10)

    def play(self, player: Player, args: str = "") -> str:  # noqa: ARG002
        fleet, rocket = self.simulation.fleet, self._rocket(player, to_fire=True)
        if rocket is not None and fleet.fire(rocket):
            return "barrage.fire.taken"
        is_spent = rocket is not None and fleet.asked[rocket]
        return "barrage.fire.spent" if is_spent else "barrage.fire.full"

    def order(self, player: Player, order: object) -> None:
        if not isinstance(order, Aim | Position | Nudge):
            return
        if (rocket := self._rocket(player, to_fire=False)) is not None:
            self.simulation.fleet.steer(rocket, order)
            self._frames.steered(rocket)

    def step(self) -> Frame:
        game = self.simulation
        if self._is_test and (stand_in := stand_in_to_fire(game.tick, self._community.words)):
            self.play(stand_in)
        # One a tick at most, so that a flood of unfit comments can't hold a tick up.
        ready = self._comments.has_ready() and game.has_room(for_chat=True)
        if ready and (comment := self._comments.take()):
            self._add_barrier(comment)
        while game.has_room(for_chat=False):
            self._add_barrier(self._comments.stock())
        return self._frames.tick(game.step())

    def stop(self) -> Frame:
        self.simulation.stop()
        return self._frames.tick(Step())

    def withdraw(self) -> Frame | None:
        barriers = self._frames.withdraw()
        for barrier in barriers:
            self.simulation.lanes.remove(barrier)
        return {"type": "remove", "barriers": [each.id for each in barriers]} if barriers else None

    def censor(self) -> None:
        self._frames.wipe()

    def state(self) -> Frame:
        return self._frames.state()

    def results(self) -> Frame:
        game = self.simulation
        standings = self._frames.standings()
        return {"ending": game.ending, "totals": asdict(game.totals), "standings": standings}

    def opening(self) -> Reply:
        return announcements.opening(self._community, self.simulation.rules)

    def progress(self) -> str:
        return announcements.progress(self.simulation, self._community.words)

    def closing(self) -> Reply:
        return announcements.closing(self.simulation, self._roster, self._community.words)

    def _rocket(self, player: Player, to_fire: bool) -> int | None:
        """The player's rocket, which is new if need be. None if the event is full."""
        rocket = self._roster.numbers.get(player)
        if rocket is None and (rocket := self.simulation.fleet.add(to_fire)) is not None:
            self._roster.add(player)
        return rocket

    def _add_barrier(self, comment: Comment) -> None:
        width = comment.width(self.simulation.rules.field.lanes[0].height)
        self._frames.label(self.simulation.add_barrier(width), comment)
