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
    """A barrage as the overlay showed it."""

    now: float = 0  # On the event's own clock, which a busy machine doesn't stretch.
    hits: dict[int, float] = field(default_factory=dict)  # When each total was first shown.
    results: dict | None = None

    def lost_seconds(self, saved_hits):
        """How long before the last frame the first hit was shown that is not among those saved."""
        return max((self.now - t for hits, t in self.hits.items() if hits > saved_hits), default=0)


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
