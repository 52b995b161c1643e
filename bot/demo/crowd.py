"""Simulated viewers. They type into the host as real ones do, and it can't tell them apart."""

import heapq
import itertools
from collections import deque
from dataclasses import dataclass
from random import Random

from bot.host.clock import Clock
from bot.host.events.runner import EventRunner
from bot.host.events.session import EventSession
from bot.host.inbox import Inbox
from bot.host.tables.ballot import Ballot
from bot.host.tables.crowds import Crowds
from bot.model.community import Community
from bot.model.message import Message, Role
from bot.model.players import API, API_CHANNEL, Player
from games.events import TICKS

MAX_CROWD = 99_000  # Leaves room in an event for real players.
MAX_LINES = 60

_BEAT = 0.1  # Seconds.
_MOST_IN_A_BEAT = 2000  # Shots: past this a huge crowd falls behind, and the game doesn't.
_RAIDERS = 25
_EXPERTS = 5  # One viewer in so many uses an event's other buttons too.
_COLOURS = ("#ff8a5c", "#5cc8ff", "#b58cff", "#7ee081", "#ff7ab8", "#ffd966", "#4fe3d0", "#ff6b6b")
_FIRST = ("Pixel", "Turbo", "Sleepy", "Neon", "Lucky", "Cosmic", "Tiny", "Mango", "Salty", "Disco")
_SECOND = ("Otter", "Fox", "Waffle", "Moth", "Yeti", "Panda", "Gecko", "Noodle", "Owl", "Comet")


@dataclass(frozen=True, slots=True)
class SimulatedLine:
    id: int
    name: str
    colour: str | None
    text: str


class Crowd:
    def __init__(
        self,
        community: Community,
        inbox: Inbox,
        clock: Clock,
        runner: EventRunner,
        crowds: Crowds,
        size: int,
        chance: Random,
    ) -> None:
        self.size = size
        self.lines: deque[SimulatedLine] = deque(maxlen=MAX_LINES)
        self._community = community
        self._inbox = inbox
        self._clock = clock
        self._runner = runner
        self._crowds = crowds
        self._chance = chance
        self._names = [first + second for first in _FIRST for second in _SECOND]
        chance.shuffle(self._names)
        self._ids = itertools.count(1)
        self._event: EventSession | None = None
        self._shots: list[tuple[float, int, str]] = []  # A heap: when, who, and their command.
        self._orders: list[str] = []  # The event's buttons that are not for joining it.
        self._raids = 0
        self._mood = "idle"
        self._mood_ends = self._next_remark = self._sets_off = 0.0
        self._ballot: Ballot | None = None
        self._leanings: list[int] = []  # Options of that ballot; the likelier ones more often.
        self._recent: deque[str] = deque(maxlen=8)

    async def run(self) -> None:
        while self.size:
            now = self._clock.monotonic()
            self._follow_event(now)
            self._shoot(now)
            self._vote()
            if now >= self._next_remark:
                self._remark(now)
            await self._clock.sleep(_BEAT)

    def _follow_event(self, now: float) -> None:
        event = self._runner.session if self._runner.active else None
        if event is self._event:
            return
        last, self._event = self._event, event
        self._shots, self._next_remark = [], now
        if event:
            self._mood, self._mood_ends = "fight", float("inf")
            self._join(event, now)
        elif last:
            *_, won = last.simulation.scores()
            self._mood, self._mood_ends = "won" if won.any() else "lost", now + 8

    def _join(self, event: EventSession, now: float) -> None:
        """Each viewer keeps to one of its buttons: mostly the plain one, if it has that."""
        commands = [choice.command for choice in event.choices()]
        ways = [each for each in commands if each.split()[0] in ("fire", "play")] or ["fire"]
        self._orders = [each for each in commands if each not in ways]
        weights = [1 if " " in each else 6 for each in ways]
        viewers = list(range(self.size))
        if event.raiders:  # They must be new to the host.
            self._raids += 1
            viewers += (self.size + self._raids * _RAIDERS + n for n in range(_RAIDERS))
        self._sets_off = now - event.simulation.tick / TICKS
        # Like real viewers, most join in the countdown and some only once it is over.
        late = min(self._community.settings.barrage.reload, 5)
        for viewer, way in zip(
            viewers, self._chance.choices(ways, weights, k=len(viewers)), strict=True
        ):
            self._shots.append((self._chance.uniform(now, self._sets_off + late), viewer, way))
        heapq.heapify(self._shots)

    def _shoot(self, now: float) -> None:
        words, reload = self._community.words, self._community.settings.barrage.reload
        for count in range(_MOST_IN_A_BEAT):
            if not self._shots or self._shots[0][0] > now:
                return
            _, viewer, way = heapq.heappop(self._shots)
            shown = count == 0 and self._chance.random() < 0.3  # Else the pane is only shots.
            self._type(viewer, words.prefix + words.renamed(way), shown=shown)
            if self._orders and viewer % _EXPERTS == 0:
                order = self._chance.choice(self._orders)
                self._type(viewer, words.prefix + words.renamed(order), shown=count == 0)
            if way != "play":  # That is typed once.
                # A little after the reload: queued volleys would all leave together, in waves.
                again = max(now, self._sets_off) + reload * self._chance.uniform(1, 1.3)
                heapq.heappush(self._shots, (again, viewer, way))

    def _vote(self) -> None:
        """In a crowd game, about every viewer votes once in ten seconds."""
        crowds, words = self._crowds, self._community.words
        table, ballot = crowds.table(self._community), crowds.ballot(self._community)
        if table is None or ballot is None or self._mood == "fight":
            return
        if ballot is not self._ballot:
            options = range(len(ballot.moves))
            self._ballot, self._leanings = ballot, self._chance.choices(options, k=5)
            if table.game.rival:
                sensible = table.game.rival("normal", table.game.rules.view(table.state))
                self._leanings += [n for n in options if ballot.moves[n] == sensible] * 6
        for count in range(int(self.size * _BEAT / 10 + self._chance.random())):
            command = ballot.choices[self._chance.choice(self._leanings)].command
            viewer = self._chance.randrange(self.size)
            self._type(viewer, words.prefix + words.renamed(command), shown=count == 0)

    def _remark(self, now: float) -> None:
        mood = self._mood if now < self._mood_ends else "idle"
        phrases = self._community.words.under(f"playground.{mood}").values()
        text = self._chance.choice([p for p in phrases if p not in self._recent] or list(phrases))
        self._recent.append(text)
        self._type(self._chance.randrange(self.size), text, shown=True)
        pause = (4 if mood == "idle" else 1) * max(1, 8 / self.size)
        self._next_remark = now + pause * self._chance.uniform(0.4, 1.6)

    def _type(self, viewer: int, text: str, *, shown: bool) -> None:
        lap, place = divmod(viewer, len(self._names))
        name = f"{self._names[place]}{lap or ''}"
        colour = _COLOURS[viewer % len(_COLOURS)]
        player = Player(API, f"simulated-{viewer}", name, name.lower(), colour)
        message = Message(self._community, API_CHANNEL, player, Role.VIEWER, text)
        if job := self._inbox.receive(message):
            job.close()  # A phrase reworded into a command: the crowd only chats, shoots and votes.
        if shown:
            self.lines.append(SimulatedLine(next(self._ids), name, colour, text))
