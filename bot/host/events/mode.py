"""The contract of an event mode: a simulation (`games/events.py`), and its presenter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from bot.host.events.comments import Comments
from bot.host.events.roster import Placing, Roster
from bot.host.events.supporters import Raiders
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Frame, Reply
from config.words import Words
from games.events import Details, EventScore, Figures, Simulation
from render.picture import Picture


class Phase(StrEnum):
    IDLE = "idle"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    PAYING = "paying"  # It has its ending, and the pay is not all saved yet.
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class EventReport:
    """How the current or the last real event stands."""

    mode: str
    phase: Phase
    ending: str | None  # Here and in `paid`, nothing until it has `ENDED`.
    paid: int
    players: int
    figures: Figures
    details: Details
    in_break: bool = False  # So its pay is capped.


@dataclass(frozen=True, slots=True)
class EventContext:
    """What the runner gives a new event."""

    community: Community
    on_air: OnAir
    roster: Roster
    comments: Comments
    seed: int  # For all of its luck.
    seconds: float | None  # As a mod asked, or else the mode's own.
    is_test: bool  # A short one in which stand-ins play. It is not paid, kept or announced.
    is_first: bool = False  # The community has had no event of any mode.
    last: Details = field(default_factory=dict)  # Of the mode's last event here.
    raiders: Raiders | None = None  # Of a raid in the last few minutes.
    options: object = None  # From the command that started it, for the mode alone to read.
    off_stream: bool = False  # It plays in a chat message, as its `picture`.
    least_countdown: float = 0  # Seconds, for one that nobody is waiting for.

    @property
    def countdown(self) -> float:
        return max(self.least_countdown, self.community.settings.barrage.countdown)

    @property
    def notice(self) -> float:
        """Seconds ahead to announce whatever asks viewers for an answer. They see it late."""
        return self.community.settings.stream.delay + 8


class Presenter(Protocol):
    """Takes chat into one simulation, and gives its frames and lines. It never waits."""

    @property
    def simulation(self) -> Simulation: ...

    def play(self, player: Player, args: str) -> str:
        """A `!fire` or a `!play`. Gives the key of the line that answers it, if it was a click."""

    def order(self, player: Player, command: str, args: str) -> str | None:
        """From another command, such as "aim". One that the mode doesn't know is ignored.

        If it has a button, this gives the key of the line that answers a click.
        """

    def drop_crate(self) -> bool:
        """A supporter's, for everyone. False if the mode has none, or has enough for now."""

    def step(self) -> Frame:
        """Take the simulation one tick on."""

    def stop(self) -> Frame: ...

    def withdraw(self) -> Frame | None:
        """Drop the comments on screen that a mod has withdrawn. None if there were none."""

    def censor(self) -> None:
        """Follow a panic or a new setting. Pages are sent the whole state afterwards."""

    def state(self) -> Frame:
        """All that a page needs to join now."""

    def results(self) -> Frame:
        """The mode's own. The runner adds the ending, the pay and the standings."""

    def opening(self) -> Reply: ...

    def progress(self) -> str:
        """One line for a status, during the countdown or the event."""

    def picture(self, best: Sequence[Placing]) -> Picture:
        """How it stands, for a chat with no stream. It is drawn later, so it must copy all."""

    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply: ...


# Gives a line for the closing message of the event with this id, or else nothing.
AfterEvent = Callable[[Community, int], str]


@dataclass(frozen=True)
class EventMode:
    name: str  # Also its scene's. It is part of the ledger's keys, so it can never change.
    begin: Callable[[EventContext], Presenter]
    summary: Callable[[EventReport, Words], str]  # One line for a status, on how the last ended.
    mine: Callable[[EventScore, EventReport, Words], str]  # For one who took part and asks.
    seconds: tuple[float, float] = (20, 180)  # The lengths that a mod may choose.
    for_raids: bool = False  # The one that a raid sets off, if it is among `event.modes`.


def mode_title(name: str, words: Words) -> str:
    return words(f"{name}.title") if f"{name}.title" in words.lines else name.title()


def mode_about(name: str, words: Words) -> str:
    return words(f"{name}.about") if f"{name}.about" in words.lines else ""
