"""A shooting event as it goes on air: chat goes into the simulation, and frames come out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Generic, TypeVar

from bot.features.shooting.frames import Frames
from bot.features.shooting.test_run import stand_in_to_fire
from bot.features.shooting.typed import read_aim, read_move
from bot.host.events.comments import Comment
from bot.host.events.mode import EventContext, EventReport
from bot.host.events.roster import Placing
from bot.model.players import Player
from bot.model.reply import Frame, Reply
from games.shooting.field import FIELDS
from games.shooting.rockets import Aim, Nudge, Position
from games.shooting.rules import MAX_VOLLEYS
from games.shooting.shootout import Shootout, Step
from games.shooting.weapons import Weapon
from render.live_event import LiveCard, Stage, live_picture
from render.picture import Picture
from render.podium import Finisher

Game = TypeVar("Game", bound=Shootout)

_TAUGHT = ("fire", "play", "aim", "move")


def chosen_rules(context: EventContext, usual_seconds: float | None = None) -> dict[str, Any]:
    """The `ShootingRules` that the settings give. An event keeps those that it began with.

    A chosen `barrage.volleys` is for an event of `barrage.duration`, and a longer one has more.
    """
    settings = context.community.settings
    chosen = settings.barrage
    duration, volleys = context.seconds or usual_seconds or chosen.duration, 0
    if "volleys" in chosen.model_fields_set:
        volleys = min(MAX_VOLLEYS, round(chosen.volleys * max(1, duration / chosen.duration)))
    return {
        "duration": duration,
        "countdown": context.countdown,
        "reload": chosen.reload,
        "volleys": volleys,
        "reward": chosen.reward,
        "bonus": chosen.bonus,
        "field": FIELDS[settings.overlay.layout],
        "notice": context.notice,
    }


class ShootingPresenter(ABC, Generic[Game]):
    """A mode says its lines, and tells the page of its own parts in `setup`, `facts` and `pose`."""

    def __init__(self, context: EventContext, game: Game) -> None:
        self.simulation = game
        self.context = context
        self.community = context.community
        self.roster = context.roster
        self._frames = Frames(game, context.roster, context.on_air, context.seed, self.viewer)
        self._facts: Frame = {}
        self._stream_delay = context.community.settings.stream.delay

    @abstractmethod
    def opening(self) -> Reply: ...

    @abstractmethod
    def progress(self) -> str: ...

    @abstractmethod
    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply: ...

    @abstractmethod
    def picture(self, best: Sequence[Placing]) -> Picture: ...

    @property
    def viewers(self) -> int:
        return self.simulation.fleet.shooters

    def live_picture(self, title: str, stage: Stage, cue: str, best: Sequence[Placing]) -> Picture:
        """`cue` is what players should do at this moment, if there is more than to fire."""
        game, words = self.simulation, self.community.words
        leaders = [
            Finisher(each.name, words("picture.barrage.hits", count=each.score), each.points)
            for each in best
            if each.score or each.points
        ]
        crowd = words("picture.barrage.shooters", count=self.viewers)
        card = LiveCard(title, game.time, game.rules.duration, crowd, stage, leaders, cue)
        return live_picture(card, words)

    def setup(self) -> Frame:
        """What is the same all through the event."""
        return {}

    def facts(self) -> Frame:
        """What changes now and then. Each key is sent when its value changes."""
        return {}

    def pose(self) -> dict[str, float]:
        """What moves. It is sent with each tick, and the page draws the way between."""
        return {}

    def viewer(self, rocket: int) -> dict[str, object]:
        """Whose a rocket or a bullet is."""
        return self.roster.viewer(rocket)

    def weapon(self, args: str) -> Weapon:  # noqa: ARG002
        return Weapon.VOLLEY

    def play(self, player: Player, args: str = "") -> str:
        rocket = self.rocket(player, to_fire=True)
        return "barrage.fire.full" if rocket is None else self.fire(rocket, args)

    def fire(self, rocket: int, args: str) -> str:
        fleet = self.simulation.fleet
        if fleet.fire(rocket, self.weapon(args) if args else 0):
            return "barrage.fire.taken"
        return "barrage.fire.spent" if fleet.asked[rocket] else "barrage.fire.full"

    def order(self, player: Player, command: str, args: str) -> str | None:
        read = {"aim": read_aim, "move": read_move}.get(command)
        if read and (order := read(args)):
            self.steer(player, order)
        return None

    def steer(self, player: Player, order: Aim | Position | Nudge) -> None:
        if (rocket := self.rocket(player, to_fire=False)) is not None:
            self.simulation.fleet.steer(rocket, order)
            self._frames.steered(rocket)

    def rocket(self, player: Player, to_fire: bool) -> int | None:
        """The player's rocket, which is new if need be. None if the event is full."""
        rocket = self.roster.numbers.get(player)
        if rocket is None and (rocket := self.simulation.fleet.add(to_fire)) is not None:
            self.roster.add(player)
        return rocket

    def drop_crate(self) -> bool:
        return self.simulation.crates.drop(is_gift=True)

    def step(self) -> Frame:
        game, comments = self.simulation, self.context.comments
        if self.context.is_test and (who := stand_in_to_fire(game.tick, self.community.words)):
            self.play(who)
        # One a tick at most, so that a flood of unfit comments can't hold a tick up.
        if comments.has_ready() and game.has_room(for_chat=True) and (comment := comments.take()):
            self._add_barrier(comment)
        while game.has_room(for_chat=False):
            self._add_barrier(comments.stock())
        return self._tick(game.step())

    def stop(self) -> Frame:
        self.simulation.stop()
        return self._tick(Step())

    def withdraw(self) -> Frame | None:
        barriers = self._frames.withdraw()
        for barrier in barriers:
            self.simulation.lanes.remove(barrier)
        return {"type": "remove", "barriers": [each.id for each in barriers]} if barriers else None

    def censor(self) -> None:
        self._frames.wipe()

    def state(self) -> Frame:
        rules = self.simulation.rules
        return {
            **self._frames.state(),
            "lastShots": max(0, rules.duration - rules.flight - self._stream_delay - 4),
            "works": [command for command in self.taught if self.community.works(command)],
            "setup": self.setup(),
            "facts": self._all_facts(),
            "pose": self._all_pose(),
        }

    @property
    def taught(self) -> Sequence[str]:
        """The commands that the scene may teach. It is told which of them work here."""
        return (*_TAUGHT, "event me")

    def results(self) -> Frame:
        return {"totals": asdict(self._frames.totals)}

    def _tick(self, step: Step) -> Frame:
        before, self._facts = self._facts, self._all_facts()
        facts = {k: v for k, v in self._facts.items() if k not in before or before[k] != v}
        own = {"facts": facts, "pose": self._all_pose()}
        return {**self._frames.tick(step), **{key: value for key, value in own.items() if value}}

    def _all_facts(self) -> Frame:
        crates = self.simulation.crates
        crate, power, until = crates.crate, crates.power, round(crates.power_until, 2)
        return {
            "crate": crate and {"power": crate.power, "since": round(crate.since, 2)},
            "power": power and {"kind": power, "until": until, "seconds": crates.lasts},
            **self.facts(),
        }

    def _all_pose(self) -> Frame:
        crate = self.simulation.crates.crate
        pose = self.pose() | ({"crate": crate.x} if crate else {})
        return {name: round(value, 2) for name, value in pose.items()}

    def _add_barrier(self, comment: Comment) -> None:
        width = comment.width(self.simulation.rules.field.lanes[0].height)
        self._frames.label(self.simulation.add_barrier(width), comment)
