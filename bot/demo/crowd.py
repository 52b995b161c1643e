"""Simulated viewers. They type into the host as real ones do, and it can't tell them apart."""

import heapq
import itertools
from collections import deque
from dataclasses import dataclass
from random import Random

from bot.host.clock import Clock
from bot.host.events.runner import EventRunner
from bot.host.inbox import Inbox
from bot.host.overlay.screen import Claim, Screen
from bot.host.tables.ballot import Ballot
from bot.host.tables.crowds import Crowds
from bot.model.community import Community
from bot.model.message import Message, Role
from bot.model.players import API, API_CHANNEL, Player

MAX_CROWD = 99_000  # Leaves room in an event for real players.
MAX_LINES = 60

_BEAT = 0.1  # Seconds.
_MOST_IN_A_BEAT = 2000  # Shots: past this a huge crowd falls behind, and the game doesn't.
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
        screen: Screen,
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
        self._shots: list[tuple[float, int, int]] = []  # A heap: when, who, and volleys left.
        self._mood = "idle"
        self._mood_ends = self._next_remark = self._sets_off = 0.0
        self._ballot: Ballot | None = None
        self._leanings: list[int] = []  # Options of that ballot; the likelier ones more often.
        self._recent: deque[str] = deque(maxlen=8)
        screen.on_change(Claim.EVENT, self._event_changed)

    async def run(self) -> None:
        while self.size:
            now = self._clock.monotonic()
            self._shoot(now)
            self._vote()
            if now >= self._next_remark:
                self._remark(now)
            await self._clock.sleep(_BEAT)

    def _event_changed(self, active: bool) -> None:
        now, rules = self._clock.monotonic(), self._community.settings.barrage
        self._shots = []
        self._next_remark = now
        if not active:
            self._mood, self._mood_ends = "after", now + 8
            return
        self._mood, self._mood_ends = "fight", float("inf")
        self._sets_off = now + rules.countdown
        # Like real viewers, most join in the countdown and some only once they see the gift.
        latest = rules.countdown + min(rules.reload, rules.duration / 4) * 1.5
        for viewer in range(self.size):
            self._shots.append((now + self._chance.uniform(0, latest), viewer, rules.volleys))
        heapq.heapify(self._shots)

    def _shoot(self, now: float) -> None:
        words, reload = self._community.words, self._community.settings.barrage.reload
        for count in range(_MOST_IN_A_BEAT):
            if not self._shots or self._shots[0][0] > now:
                return
            _, viewer, volleys = heapq.heappop(self._shots)
            shown = count == 0 and self._chance.random() < 0.3  # Else the pane is only shots.
            self._type(viewer, words.prefix + words.renamed("fire"), shown=shown)
            if volleys > 1:
                # A little after the reload: queued volleys would all leave together, in waves.
                again = max(now, self._sets_off) + reload * self._chance.uniform(1, 1.5)
                heapq.heappush(self._shots, (again, viewer, volleys - 1))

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
        if mood == "after":
            ending = report.ending if (report := self._runner.report()) else None
            if ending is None:  # Not paid yet.
                return
            mood = "won" if ending == "down" else "lost"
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
