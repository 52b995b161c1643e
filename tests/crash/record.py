"""What players asked for and were told, kept outside the process that is killed."""

import re
from collections import Counter
from dataclasses import dataclass, field

_EARNED = re.compile(r"You earn ([\d,]+) point")
_TOTAL = re.compile(r"Total for (\w+): (\d+) \(.*?\), earning (\d+) point")
_SHARED = re.compile(r"The voters share ([\d,]+) point")
_PURCHASE = re.compile(r"It is purchase (\d+)")


@dataclass(frozen=True)
class Board:
    """A table as it was announced."""

    user: str | None  # None for the crowd's.
    game: str
    revision: int
    over: bool
    text: str
    alt: str | None
    commands: tuple[str, ...]

    @classmethod
    def of(cls, reply, user, game):
        table, commands = reply["table"], tuple(c["command"] for c in reply["choices"])
        text, alt = reply["text"], reply["alt"]
        return cls(user, game, table["revision"], table["over"], text, alt, commands)

    @property
    def pay(self):
        """Each name's points, where the text gives them."""
        if earned := _EARNED.search(self.text):
            return {self.user: _number(earned[1])}
        return {name: int(points) for name, _, points in _TOTAL.findall(self.text)}

    @property
    def scores(self):
        return {name: int(total) for name, total, _ in _TOTAL.findall(self.text)}

    @property
    def pot(self):
        return _number(shared[1]) if (shared := _SHARED.search(self.text)) else 0


@dataclass
class Event:
    """As the overlay showed it."""

    stage: str
    mode: str
    now: float = 0  # On the event's own clock, which a busy machine doesn't stretch.
    # When each total was first shown: of hits, or of a race's points.
    earned: dict[int, float] = field(default_factory=dict)
    racers: int = 0
    giveaway: dict | None = None
    results: dict | None = None

    def lost_seconds(self, saved):
        """How long before the last frame the first total was shown that is above the saved one."""
        return max((self.now - t for total, t in self.earned.items() if total > saved), default=0)


@dataclass
class Import:
    file: str
    names: list[str]
    known: list[str] = field(default_factory=list)  # Who has played, or was told of their points.
    told: str | None = None  # "done", then "undoing" once that is asked for, then "undone".


@dataclass
class Record:
    boards: dict[str, Board] = field(default_factory=dict)  # The latest of each table.
    events: dict[int, Event] = field(default_factory=dict)
    clicks: dict[str, str] = field(default_factory=dict)  # Every Buy button pressed, and by whom.
    sold: dict[int, str] = field(default_factory=dict)  # The button of each purchase announced.
    closed: dict[int, str] = field(default_factory=dict)  # What mods were told became of each.
    gifts_asked: Counter = field(default_factory=Counter)
    gifts_told: Counter = field(default_factory=Counter)
    moves: Counter = field(default_factory=Counter)  # By game.
    break_is_on: bool | None = None  # None while a mod waits for the answer.
    passed_on: list[tuple[str, str]] = field(default_factory=list)  # To whom, and which prize.
    imports: list[Import] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def see_board(self, reply, user, game):
        table, board = reply["table"]["id"], Board.of(reply, user, game)
        if table not in self.boards or board.revision > self.boards[table].revision:
            self.boards[table] = board
            self.moves[game] += 1

    def see_sale(self, reply, click):
        if found := _PURCHASE.search(reply["text"]):
            if click in self.sold.values():
                self.faults.append(f"one button bought twice: {click}")
            self.sold[int(found[1])] = click


def _number(text):
    return int(text.replace(",", ""))
