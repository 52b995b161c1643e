"""Chat's comments on the course. Their places are fixed beforehand, so they change no odds."""

from collections import deque
from dataclasses import replace

import numpy as np

from bot.host.events.comments import Comment, Comments
from bot.host.events.roster import colour
from bot.host.on_air.moderation import OnAir
from bot.model.reply import Frame
from games.race.course import Hurdle
from games.race.race import Race

_AHEAD = 1.1  # Legs before the leader gets there, when it is not yet on the screen.
_KEPT = 10  # Walls. Any before those are far behind.
_HEIGHT = 100  # For which its width is given.

_Cell = tuple[int, int]  # A leg and a lane.


class Walls:
    def __init__(self, race: Race, comments: Comments, on_air: OnAir) -> None:
        self._race = race
        self._comments = comments
        self._on_air = on_air
        cells = np.argwhere(race.course.hurdles == Hurdle.COMMENT).tolist()
        self._bare: deque[_Cell] = deque((leg, lane) for leg, lane in cells)
        self._standing: dict[_Cell, Comment] = {}

    def put_up(self) -> list[Frame]:
        """One a tick at most, so that a flood of unfit comments can't hold a tick up."""
        race, comments = self._race, self._comments
        if race.tick < -1 or not self._bare or self._bare[0][0] > race.front + _AHEAD:
            return []
        comment = comments.take() if comments.has_ready() else None
        if (
            comment is None
            and comments.has_ready()
            and self._bare[0][0] > race.front + _AHEAD - 0.2
        ):
            return []
        cell = self._bare.popleft()
        self._standing[cell] = comment or comments.stock()
        if len(self._standing) > _KEPT:
            del self._standing[next(iter(self._standing))]
        return [self._wall(cell)]

    def withdraw(self) -> list[Frame]:
        """Take off for good the text that may no longer be shown, and give the walls it was on."""
        on_air, wiped = self._on_air, []
        for cell, comment in self._standing.items():
            message = comment.message
            if not (message and comment.parts):
                continue
            is_fit = not on_air.blank and on_air.is_fit(comment.text)
            if not is_fit or on_air.is_withdrawn(message, comment.since):
                self._standing[cell] = replace(comment, parts=())
                wiped.append(self._wall(cell))
        return wiped

    def all(self) -> list[Frame]:
        return list(map(self._wall, self._standing))

    def _wall(self, cell: _Cell) -> Frame:
        comment = self._standing[cell]
        return {
            "leg": cell[0],
            "lane": cell[1],
            "width": comment.width(_HEIGHT) / _HEIGHT,
            "parts": [] if self._on_air.blank else [part.frame() for part in comment.parts],
            "colour": comment.message and colour(comment.message.player),
        }
