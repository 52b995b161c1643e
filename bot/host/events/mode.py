"""The contract of an event mode: a simulation (`games/events.py`), and its presenter."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from bot.host.events.comments import Comments
from bot.host.events.roster import Roster
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Frame, Reply
from config.words import Words
from games.events import Figures, Simulation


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
    figures: Figures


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


class Presenter(Protocol):
    """Takes chat into one simulation, and gives its frames and lines. It never waits."""

    @property
    def simulation(self) -> Simulation: ...

    @property
    def results_seconds(self) -> float:
        """How long the results stay on the screen."""

    def play(self, player: Player, args: str) -> str:
        """A `!fire`. Gives the key of the line that answers it, if it was a click."""

    def order(self, player: Player, order: object) -> None:
        """From another command, such as `!aim`. One that the mode doesn't know is ignored."""

    def step(self) -> Frame:
        """Take the simulation one tick on."""

    def stop(self) -> Frame: ...

    def withdraw(self) -> Frame | None:
        """Drop the comments on screen that a mod has withdrawn. None if there were none."""

    def censor(self) -> None:
        """Follow a panic or a new setting. Pages are sent the whole state afterwards."""

    def state(self) -> Frame:
        """All that a page needs to join now."""

    def results(self) -> Frame: ...

    def opening(self) -> Reply: ...

    def progress(self) -> str:
        """One line for a status, during the countdown or the event."""

    def closing(self) -> Reply: ...


@dataclass(frozen=True)
class EventMode:
    name: str  # Also its scene's. It is part of the ledger's keys, so it can never change.
    begin: Callable[[EventContext], Presenter]
    summary: Callable[[EventReport, Words], str]  # One line for a status, on how the last ended.
